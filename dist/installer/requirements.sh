# shellcheck shell=bash
# The checks that the rows of plan/requirements ask for. Each prints a line for each problem.

check_requirements() {
  local weight check a b c d e f finding
  while IFS=$'\t' read -r weight check a b c d e f <&3; do
    "needs_$check" "$a" "$b" "$c" "$d" "$e" "$f" | while read -r finding; do
      case $weight:$YES in
        refusal:*) printf '%s\n' "$finding" ;;
        doubt:) printf '%s To install all the same, add --yes.\n' "$finding" ;;
        *) say "Warning: $finding" >&2 ;;
      esac
    done
  done 3<requirements
}

# blame MESSAGE: on the objects that standard input names, if any.
blame() {
  MESSAGE=$1 rows '{ note("found", $0) } END { if (NR) print some("found") ": " ENVIRON["MESSAGE"] }'
}

# Leaves the object's JSON in `picked`, or nothing if it does not exist.
pick_object() {
  persist 'read the kinds of the cluster' learn_kinds "$1"
  persist "read $1" on_named "$1" kube get --ignore-not-found -o json >picked
}

# needs_text KEY TEXT MESSAGE: the object must exist, and the text stand somewhere in it.
needs_text() {
  pick_object "$1"
  grep -qF -e "$2" picked || printf '%s\n' "$3"
}

# needs_pod NAMESPACE|- LABELS FIELDS MESSAGE: a pod must match both selectors.
needs_pod() {
  local scope=--namespace=$1
  if [ "$1" = - ]; then scope=--all-namespaces; fi
  persist 'list pods' kube get pods "$scope" "--selector=$2" "--field-selector=$3" -o name >picked
  if [ ! -s picked ]; then printf '%s\n' "$4"; fi
}

# needs_none GROUP/KIND NAME|- KEY|- TEXT|- CONDITION MESSAGE: no stored object of the kind may meet the condition, which
# is a Go template's. With a key, that is asked only while the text stands in that object.
needs_none() {
  local resource selector=''
  if [ "$2" != - ]; then selector=metadata.name=$2; fi
  if [ "$3" != - ]; then
    pick_object "$3"
    grep -qF -e "$4" picked || return 0
  fi
  resource=$(rows '$1 == wanted { print resource($1) }' "wanted=$1" kinds)
  if [ -z "$resource" ]; then return; fi
  persist "list $resource" kube get "$resource" -A "--field-selector=$selector" -o "go-template={{range .items}}{{if $5}}"'
    {{- .kind}}/{{with .metadata.namespace}}{{.}}/{{end}}{{.metadata.name}}{{"\n"}}{{end}}{{end}}' | blame "$6"
}

# needs_no_node FIELD PATTERN LABELS|- all|part|- MESSAGE: the field may match on none of the nodes that have the
# labels. With "all" or "part", it is a problem only if so many do.
needs_no_node() {
  PATTERN=$2 LABELS=$3 rows matching-nodes.awk "wanted=$1" "share=$4" nodes | blame "$5"
}

# needs_kubelets with|without TEXT MESSAGE: every kubelet's version must have the text, or lack it.
needs_kubelets() {
  TEXT=$2 ADVICE=$3 rows kubelets.awk "wanted=$1" nodes
}
