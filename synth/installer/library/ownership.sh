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
  persist 'mark the adopted namespaces' on_named "$adopted" kube patch --type merge --field-manager kubeflow-cdk8s \
    -p '{"metadata":{"annotations":{"kubeflow-cdk8s/adopted":"true","kubectl.kubernetes.io/last-applied-configuration":null}}}' >/dev/null
  rows '{ print shown($1) }' <<<"$adopted" | while read -r adopted; do
    say "Adopted $adopted, which was there before. Not even a purge deletes it."
  done
}

former_managers() {
  rows former-managers.awk "manager=$MANAGER" objects
}

# A field stays for as long as any manager claims it, so a former one would keep what a later bundle drops. Applying
# nothing in its name ends its claims.
release_former_managers() {
  local former
  STEP='taking the objects over from their former field manager'
  former_managers >picked
  cut -d ' ' -f 2 picked | sort -u | while read -r former; do
    persist 'apply nothing' on_named "$(grep " $former\$" picked)" \
      kube apply --server-side --field-manager "$former" --validate=false >/dev/null
    say "Handed the objects of the field manager $former to $MANAGER"
  done
}

# A Job may not write to them. An earlier --secrets-only has applied namespaces, which are never pruned anyway.
check_handed_over() {
  former_managers | rows '$1 !~ "^/Namespace/" && !told[$1]++ { print shown($1) }' |
    blame "another field manager has applied them, so no commit could remove a field. Run this bundle's install.sh once, which hands them over."
}
