# shellcheck shell=bash
# The inventory: a ConfigMap in kube-system that lists what is installed, so that a later run can remove it.

# Format 1 is the same without `version`. Its scripts know of no such key, but they refuse any other format.
INVENTORY_FORMAT=2

# INSTALLED is the bundle whose install last came to its end, at the time SINCE. PENDING is one whose install has not.
INSTALLED='' SINCE='' PENDING='' INVENTORY_CREATED=''
WRITER='' # The version of kubeflow-cdk8s whose script last wrote the inventory.

inventory_name() {
  echo "kubeflow-cdk8s-$INSTANCE"
}

get_inventory() {
  kube get configmap "$(inventory_name)" -n kube-system --ignore-not-found -o "$1"
}

# is_newer VERSION OTHER
is_newer() {
  [ "$(printf '%s\n' "$1" "$2" | sort -t . -k1,1n -k2,2n -k3,3n | sed 1d)" != "$2" ]
}

# The table is empty before the first installation.
read_inventory() {
  local stored format packed
  stored=$(persist 'read the inventory' get_inventory "go-template-file=$TEMPLATES/inventory.gotmpl")
  if [ -z "$stored" ]; then return; fi
  IFS='|' read -r INVENTORY_CREATED format WRITER INSTALLED SINCE PENDING packed <<<"$stored"
  case $format in '' | 0* | *[!0-9]*) damaged_inventory 'it names no format' ;; esac
  if [ "$format" -gt "$INVENTORY_FORMAT" ] || is_newer "$WRITER" "$(setting version)"; then
    fail "a newer kubeflow-cdk8s ($WRITER) has installed $INSTANCE, and this script is of $(setting version). Nothing was changed." \
      'Older servers may not open what newer ones have stored. Use a bundle from that version or a later one.'
  fi
  sed 1d <<<"$stored" | awk NF >inventory
  if [ ! -s inventory ] && [ -n "$packed" ]; then
    persist 'read the inventory' unpack_inventory >inventory
  fi
  if [ ! -s inventory ]; then damaged_inventory 'it has no list of objects that can be read'; fi
  stored=$(awk '
    NF != 3 || $1 !~ "^[^/]*/[^/]+/[^/]*/[^/]+$" || $3 !~ /^(-|keep|credential|system)$/ ||
    $2 !~ /^(admission|entrance|custom|workload|other|namespace|crd|guard)$/ { print NR; exit }' inventory)
  if [ -n "$stored" ]; then damaged_inventory "line $stored of its objects is not KEY PHASE MARK"; fi
}

# Fails only if kubectl does.
unpack_inventory() {
  get_inventory 'go-template={{or (index .binaryData "objects.gz") "" | base64decode}}' >picked || return
  if gzip -t <picked; then gzip -dc <picked; fi
}

damaged_inventory() {
  fail "the inventory ConfigMap/kube-system/$(inventory_name) is damaged: $1. Nothing was changed." \
    "Restore it from a backup, or delete it: kubectl delete configmap $(inventory_name) -n kube-system$IN_CONTEXT" \
    'Then the install.sh of the installed bundle writes it anew, and its uninstall.sh works without it.'
}

# union TABLE...: see awk/union.awk.
union() {
  rows union.awk "$@"
}

# inventory_manifest ROWS INSTALLED SINCE PENDING
inventory_manifest() {
  printf 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: %s\n  namespace: kube-system\n' "$(inventory_name)"
  printf '  labels: {kubeflow-cdk8s/instance: "%s"}\ndata:\n  format: "%s"\n' "$INSTANCE" "$INVENTORY_FORMAT"
  printf '  %s: "%s"\n' version "$(setting version)" bundle "$2" since "$3" pending "$4" | sed '/""$/d'
  # A ConfigMap holds 1 MiB.
  if [ $(($(wc -c <<<"$1"))) -lt 500000 ]; then
    echo '  objects: |'
    indent <<<"$1"
  else
    printf 'binaryData:\n  objects.gz: %s\n' "$(gzip -nc <<<"$1" | base64 | tr -d '\n')"
  fi
}

# write_inventory ROWS INSTALLED SINCE PENDING: without rows, it is deleted.
write_inventory() {
  if [ "$* $(setting version)" = "$(cat inventory) $INSTALLED $SINCE $PENDING $WRITER" ] || [ -z "$1$(cat inventory)" ]; then
    return
  fi
  if [ -n "$1" ]; then
    persist 'write the inventory' apply_text "$(inventory_manifest "$@")" --field-manager kubeflow-cdk8s >/dev/null
  else
    delete_and_wait "/ConfigMap/kube-system/$(inventory_name)"
  fi
  awk NF <<<"$1" >inventory
  INSTALLED=$2 SINCE=$3 PENDING=$4 WRITER=$(setting version)
}

# check_same_application TABLE: that of what is installed. The name alone makes two bundles one instance, so another
# application under that name would remove all of this one.
check_same_application() {
  if [ -n "$YES" ]; then return; fi
  rows same-application.awk "$1"
}

# The rows of standard input for namespaces that were there before this instance.
adopted_namespaces() {
  rows adopted-namespaces.awk "recorded=$INVENTORY_CREATED" -
}
