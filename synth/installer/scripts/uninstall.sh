# shellcheck shell=bash
# What uninstall.sh does. Start reading at `main`, at the end.

PROFILE_CRD=apiextensions.k8s.io/CustomResourceDefinition//profiles.kubeflow.org

usage() {
  cat <<'END'
Usage: uninstall.sh [--purge] [--dry-run] [--yes] [--timeout SECONDS] [--context NAME]

Removes the installation from the cluster of kubectl's current context. It needs no other file.
Claims, credentials, Profiles, users' namespaces and the CRDs of users' objects stay.

  --purge            Remove those too, with every Profile and all data in its namespace. A namespace
                     that was there before, and a CRD that has objects in other namespaces, still stay.
  --dry-run          List the installation's objects and their fate; change nothing.
  --yes              Do not ask before a purge, and remove the instance even if it shares no workload
                     with this script's bundle. Without a terminal, nothing asks.
  --timeout SECONDS  How long to wait for each group of objects to go (300).
  --context NAME     Use this kubectl context.
END
}

own_flag() {
  case $1 in
    --purge) PURGE=yes ;;
    --dry-run) DRY_RUN=yes ;;
    *) return 1 ;;
  esac
}

# The state of what carries the instance's label, among the kinds of the bundle. Where there is an inventory, the reader
# need not be allowed to list them. Objects behind a dead conversion webhook are found later, by stop_converting.
get_labelled() {
  local types harmless='^Warning:|conversion webhook for'
  if [ -s inventory ]; then harmless="$harmless|Forbidden"; fi
  learn_kinds "$(cat phases)" || return
  types=$(among kinds <phases | rows '{ printf "%s%s", (NR > 1 ? "," : ""), resource($1) }')
  if [ -z "$types" ] || get_state --all-namespaces -l "kubeflow-cdk8s/instance=$INSTANCE" "$types"; then return; fi
  [ -s errors ] && ! grep -qvE "$harmless" errors
}

# Fills `doomed` and `kept`. The label serves when the inventory is lost, or a GitOps tool has applied the bundle.
choose_all() {
  persist 'look for labelled objects' get_labelled | rows labelled.awk | except inventory | except objects >picked
  union inventory objects picked >stale
  take_stock stale
  if [ -z "$PURGE" ]; then
    choose stale 'keep credential system'
  else
    choose stale system
    choose_tenants
  fi
}

# Users' data goes too: every Profile, if the kind is ours, and the namespaces that those Profiles own.
choose_tenants() {
  : >picked
  if [ -n "$(rows '$1 == crd && is_ours($0)' "crd=$PROFILE_CRD" live)" ]; then survey profiles.kubeflow.org >picked; fi
  survey namespaces >>picked
  rows tenants.awk picked >>doomed
}

# Once its webhook is dead, a CRD's objects can be neither listed nor deleted. Those that were hidden are chosen too.
stop_converting() {
  local crd changed=''
  for crd in $(rows 'is_ours($0) && has($0, "converts") { print part($1, 4) }' live); do
    # Objects that will stay are converted properly for as long as that works.
    if [ -z "$PURGE" ] && kube get "$crd" --all-namespaces >/dev/null 2>&1; then continue; fi
    say "Switching off the conversion webhook of $crd"
    persist "switch off the conversion webhook of $crd" kube patch customresourcedefinition "$crd" --type merge \
      --field-manager kubeflow-cdk8s -p '{"spec":{"conversion":{"strategy":"None","webhook":null}}}' >/dev/null
    changed=yes
  done
  if [ -n "$changed" ]; then choose_all; fi
}

confirm_purge() {
  local data
  if [ -z "$PURGE" ] || [ ! -s doomed ]; then return; fi
  data=$(rows 'kind($1) ~ /^(Namespace|PersistentVolume(Claim)?)$/ { print shown($1) }' doomed | sort)
  if [ -n "$data" ]; then say 'The purge deletes these for good, with all that is in them:' && indent <<<"$data"; fi
  confirm "Purge $INSTANCE from $SERVER?"
}

print_fates() {
  foresee_removal
  rows '{ print (FILENAME == "doomed" ? "remove " : "keep   ") shown($1) (NF > 3 ? " (" from($0, 4) ")" : "") }' doomed kept
}

main() {
  TIMEOUT=300 DRY_RUN=''
  read_flags "$@"
  clean_up_at_exit
  create_tables
  STEP="removing $INSTANCE"
  if [ -n "$DRY_RUN" ]; then connect 'Looking at'; else connect Removing; fi
  if [ -z "$DRY_RUN" ]; then await_lock; fi
  read_inventory
  choose_all
  check_same_application stale >problems
  if [ -n "$DRY_RUN" ]; then print_fates; fi
  refuse_on_problems
  if [ -n "$DRY_RUN" ]; then return; fi
  confirm_purge
  take_lock uninstall.sh
  stop_converting
  if [ -n "$INSTALLED$PENDING" ]; then write_inventory "$(cat inventory)" '' '' uninstall.sh; fi
  remove_doomed
  # After a purge, what is spared is there for someone else.
  if [ -n "$PURGE" ]; then write_inventory '' '' '' ''; else write_inventory "$(cut -d ' ' -f 1-3 kept)" '' '' ''; fi
  if [ ! -s kept ]; then
    say "Nothing of $INSTANCE is left."
    return
  fi
  say "Removed $INSTANCE. Kept:"
  list_kept
  if [ -z "$PURGE" ]; then
    echo "Users' namespaces stay with their Profiles."
    echo "install.sh takes all this up again; uninstall.sh --purge deletes it, but no namespace that was there before."
  fi
}
