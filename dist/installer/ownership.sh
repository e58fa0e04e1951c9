# shellcheck shell=bash
# Whose are the objects that exist already?

# The keys of the namespaces that the bundle's Profiles stand for.
profile_namespaces() {
  rows 'type($1) == "kubeflow.org/Profile" { print "/Namespace//" part($1, 4) }' objects
}

# What is there without a label, and is not refused. A credential is used as it is, a namespace is adopted, and what a
# Profile owns goes by that.
taken_over() {
  rows 'BEGIN { load("live", live) } !($1 in live) || $2 == "namespace" { next }
    value(live[$1], "instance") value(live[$1], "profile") value($0, "sole") == "" && value($0, "file") != ""' objects
}

unmarked_namespaces() {
  adopted_namespaces <objects | rows 'BEGIN { load("live", live) } !has(live[$1], "adopted")'
}

# Before the namespace gets our label. The mark outlives the inventory. kubectl would take the labels of an earlier
# `kubectl apply` for ours, and remove them, if the note of that apply stayed.
adopt_namespaces() {
  local adopted
  adopted=$(unmarked_namespaces)
  if [ -z "$adopted" ]; then return; fi
  persist 'mark the adopted namespaces' on_named "$adopted" kube patch --type merge -p '{"metadata":{"annotations":
    {"kubeflow-cdk8s/adopted":"true","kubectl.kubernetes.io/last-applied-configuration":null}}}' >/dev/null
  rows '{ print shown($1) }' <<<"$adopted" | while read -r adopted; do
    say "Adopted $adopted, which was there before. Not even a purge deletes it."
  done
}
