# shellcheck shell=bash
# What install.sh does. Start reading at `main`, at the end.

usage() {
  cat <<'END'
Usage: install.sh [--diff | --status | --dry-run | --secrets-only | --renew NAME | --backup | --restore [NAME]]
                  [--adopt] [--yes] [--no-wait] [--timeout SECONDS] [--context NAME]

Installs or upgrades this bundle, in the cluster of kubectl's current context.
Running it again is safe: it resumes, and removes what an earlier bundle had and this one lacks.

  --diff             List what would be created, changed and pruned, and what the preflight would
                     refuse. Writes nothing. Exits with 0 if nothing would change, else 1.
  --status           Show which bundle is installed, each component's health, the backups and the address.
                     Writes nothing. Exits with 0 if all is well, else 1.
  --dry-run          Print the plan and stop. Needs no cluster.
  --secrets-only     Only create the credentials and their namespaces.
  --renew NAME       Give a Secret of plan/credentials, or one user's password, new random values,
                     and restart what reads them. NAME is the Secret's name, or the user's address.
  --backup           Make a backup now, with the setting backup.
  --restore [NAME]   Check that backup, say what it replaces, ask, and restore it. Without a terminal
                     it needs --yes. Without NAME, list the backups in the store.
  --adopt            Take over an install of upstream's manifests in place. With --diff, only show the move.
                     It asks whether there is a backup, and without a terminal needs --yes.
  --yes              Do not ask before pruning a workload or overwriting someone's object, replace even a
                     bundle that shares no workload with this one, and install in spite of Cilium,
                     IPv6 or arm64. Without a terminal nothing asks, and someone's object needs this flag.
  --no-wait          Skip the last wait, for all workloads. Nothing is pruned unless they are available.
  --timeout SECONDS  The limit of each wait (900).
  --context NAME     Use this kubectl context.

If the bundle has users, KUBEFLOW_PASSWORD in the environment sets or replaces the first one's password.
END
}

# Succeeds for a flag that only this script has.
own_flag() {
  case $1:$MODE in
    --no-wait:*) NO_WAIT=yes ;;
    --adopt:*) ADOPT=yes ;;
    --job=preflight: | --job=credentials: | --job=finish:) MODE=--job JOB=$(cut -d = -f 2 <<<"$1") ;;
    --renew: | --renew=*:) take_value "$@" && MODE=--renew NAMED=$VALUE ;;
    --restore: | --restore=*:)
      take_value "$@" && MODE=--restore NAMED=$VALUE
      case $1:$NAMED in --restore:-*) NAMED='' TAKEN=1 ;; *:*[!0-9a-z-]*) misuse '--restore takes the name of a backup.' ;; esac
      ;;
    --renew:* | --renew=* | --restore:* | --restore=*) misuse "$(cut -d = -f 1 <<<"$1") cannot go with $MODE." ;;
    --dry-run:--secrets-only | --secrets-only:--dry-run) MODE=--dry-run ;;
    --diff: | --status: | --dry-run: | --secrets-only: | --backup: | "$MODE:$MODE") MODE=$1 ;;
    --diff:* | --status:* | --dry-run:* | --secrets-only:* | --backup:*) misuse "$1 cannot go with $MODE." ;;
    *) return 1 ;;
  esac
}

# tell_takeovers VERB
tell_takeovers() {
  if [ -z "$(taken_over)" ]; then return; fi
  echo "This bundle $1 these objects, which it did not make. They then belong to $INSTANCE, and go when it does:"
  taken_over | rows '{ print shown($1) }' | indent
}

# Says what the run will take from someone, while nothing has been changed yet.
confirm_losses() {
  choose_stale
  tell_takeovers overwrites >&2
  if [ -n "$(taken_over)" ] && [ -z "$YES" ] && ! can_ask; then
    fail 'nothing was changed, because nobody can be asked whether to overwrite them.' 'To allow it, add --yes.'
  fi
  if [ -n "$(stale_workloads)" ]; then
    echo 'This bundle lacks these workloads, so they are pruned once its own are available:'
    stale_workloads | indent
  fi
  if [ -n "$(taken_over)$(stale_workloads)" ]; then confirm 'Go on?'; fi
}

# Before anything is applied, so that an interrupted run leaves nothing unlisted.
record_objects() {
  local pending=$BUNDLE
  STEP='writing the inventory'
  adopted_namespaces <objects | awk '{ print $1, $2, "keep" }' >picked
  if [ "$MODE" = --secrets-only ]; then
    { cat credentials && credential_namespaces; } >seen
    write_inventory "$(union objects picked | among seen | union inventory -)" "$INSTALLED" "$SINCE" "$PENDING"
    return
  fi
  if [ "$INSTALLED" = "$BUNDLE" ] && [ -z "$PENDING" ]; then pending=''; fi
  if [ -n "$ADOPT" ]; then pending=$ADOPTED; fi
  write_inventory "$(union objects picked inventory stale)" "$INSTALLED" "$SINCE" "$pending"
}

# record_bundle TABLE: that of the objects that stay beside the bundle's own.
record_bundle() {
  local since=$SINCE
  STEP='writing the inventory'
  if [ "$INSTALLED" != "$BUNDLE" ]; then since=$(now); fi
  write_inventory "$(among objects <inventory && sort "$1" | cut -d ' ' -f 1-3)" "$BUNDLE" "$since" ''
}

# All that comes before the credentials.
begin_install() {
  connect Installing
  preflight
  refuse_on_problems
  if [ "$MODE" != --secrets-only ]; then
    warn_of_capacity
    if [ -n "$ADOPT" ]; then confirm_adoption; else confirm_losses; fi
  fi
  take_lock install.sh
  record_objects
  adopt_namespaces
  if [ -n "$ADOPT" ]; then take_upstream_over; fi
}

install_bundle() {
  local stage stages idle
  prepare_stages
  prune_members
  prune_orphaned_webhooks /dev/null
  stages=$(cut -d ' ' -f 1 files | uniq)
  for stage in $stages; do run_stage "$stage"; done
  release_former_managers
  prune_orphaned_webhooks objects
  drop_stale_values
  if [ -z "$NO_WAIT" ]; then await_everything; elif [ -s doomed ]; then try_gates last; fi
  if [ -s doomed ] && ! is_in last "$OPEN"; then
    pruning_postponed
    echo 'Run this script again to prune it.'
    record_bundle stale
  else
    prune
    record_bundle kept
  fi
  idle=$(rows 'has($0, "replicas=0")' objects | census)
  if [ -n "$NO_WAIT" ]; then
    say "Applied $INSTANCE. Its workloads may still be starting."
  elif [ -n "$idle" ]; then
    say "Installed $INSTANCE. The bundle scales to zero: $idle. All other workloads are available."
  else
    say "Installed $INSTANCE. Every workload is available."
  fi
  print_address || true
  print_names
}

main() {
  TIMEOUT=900 MODE='' NO_WAIT='' NAMED=''
  read_flags "$@"
  case $ADOPT:$MODE:$NO_WAIT in yes:: | yes:--diff: | :*) ;; *) misuse '--adopt goes only with --diff, and always waits.' ;; esac
  case $MODE:$NO_WAIT:$NAMED in --renew:: | --renew::-* | --renew:yes:*) misuse '--renew takes a Secret or a user, and always waits.' ;; esac
  case $MODE:$NO_WAIT in --backup:yes | --restore:yes) misuse "$MODE always waits." ;; esac
  clean_up_at_exit
  create_tables
  BUNDLE=$(setting title)
  STEP='checking the cluster'
  case $MODE in
    --dry-run) print_plan ;;
    --status)
      connect 'Looking at'
      show_status
      ;;
    --diff)
      connect Comparing
      preflight
      if [ -n "$ADOPT" ] && [ -z "$ADOPTED" ]; then refuse_on_problems; fi
      show_diff
      ;;
    --renew) renew_credential ;;
    --backup) back_up ;;
    --restore) restore_backup ;;
    --job) "job_$JOB" ;;
    *)
      begin_install
      make_credentials
      if [ -z "$MODE" ]; then install_bundle; else say 'The credentials are in place.'; fi
      print_logins <logins
      ;;
  esac
}
