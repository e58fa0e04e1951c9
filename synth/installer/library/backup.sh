# shellcheck shell=bash
# --backup and --restore. Both run the pod of the backup's CronJob, which tells its findings in a ConfigMap.

BACKUP=kubeflow-backup

has_backups() {
  grep -q "^batch/CronJob/kubeflow/$BACKUP " objects
}

# told KEY: what the last pod wrote there.
told() {
  persist 'read the list of backups' kube get configmap "$BACKUP"s -n kubeflow --ignore-not-found -o "jsonpath={.data.$1}"
}

print_backups() {
  local found
  found=$(told list)
  if [ -z "$found" ]; then found='none that this cluster has seen'; fi
  sed '1s/^/Backups:  /; 2,$s/^/          /' <<<"$found"
}

# start_task JOB TASK NAME
start_task() {
  local changes
  changes=$(printf '{"op":"add","path":"/spec/template/spec/containers/0/args","value":["%s","%s"]}' "$2" "$3")
  changes=$changes',{"op":"add","path":"/spec/ttlSecondsAfterFinished","value":86400}'
  # The CronJob takes the success of any Job that it owns for a backup's.
  if [ "$2" != backup ]; then changes=$changes',{"op":"remove","path":"/metadata/ownerReferences"}'; fi
  kube create job "$1" "--from=cronjob/$BACKUP" -n kubeflow --dry-run=client -o json >jobs/task.json || return
  apply_text "$(kube patch --local -f "$WORK/jobs/task.json" --type json -p "[$changes]" -o json)" -n kubeflow
}

# run_task TASK NAME: --timeout limits the wait for its start. After that it takes as long as the data needs.
run_task() {
  local job=$BACKUP-$1-$RANDOM$RANDOM since=$SECONDS state=''
  local of_pod='jsonpath={.items[*].status.containerStatuses[?(@.name=="backup")].state'
  persist 'start the Job' start_task "$job" "$1" "$2" >/dev/null
  say "Started the Job kubeflow/$job"
  until grep -qE 'Complete|Failed' <<<"$state"; do
    pause "$since"
    if lasted "$since" "$TIMEOUT" && ! persist 'read the pod' kube get pods -n kubeflow -l "job-name=$job" -o "$of_pod}" | grep startedAt >/dev/null; then
      state=$(causes_in kubeflow | grep -F "/$job " | cut -d ' ' -f 3- || true)
      persist 'delete the Job' kube delete job "$job" -n kubeflow >/dev/null
      fail "the Job did not start within $TIMEOUT s, and was deleted." "$state"
    fi
    state=$(persist 'read the Job' kube get job "$job" -n kubeflow -o 'jsonpath={.status.conditions[*].type}')
  done
  if grep -q Failed <<<"$state"; then
    fail 'the Job failed.' "$(persist 'read the pod' kube get pods -n kubeflow -l "job-name=$job" -o "$of_pod.terminated.message}")"
  fi
  if [ "$1" != backup ]; then persist 'delete the Job' kube delete job "$job" -n kubeflow >/dev/null; fi
}

# A Job outlives a script that was killed, and the schedule takes no lock.
await_other_tasks() {
  local since=$SECONDS running
  while :; do
    running=$(persist 'read the Jobs' kube get jobs -n kubeflow -l "app=$BACKUP" -o 'jsonpath={.items[?(@.status.active)].metadata.name}')
    if [ -z "$running" ]; then return; fi
    if lasted "$since" "$TIMEOUT"; then fail "nothing was changed, because the Job kubeflow/$running still runs."; fi
    sleep 2
  done
}

begin_task() {
  has_backups || fail 'this bundle has no backups.' 'Add the setting backup, synthesize, and install.'
  connect "$1"
  await_lock
  read_inventory
  check_installed >problems
  refuse_on_problems
  take_lock install.sh
  await_other_tasks
}

back_up() {
  begin_task 'Backing up'
  STEP='backing up'
  run_task backup ''
  print_backups
}

# With no name in NAMED, it only lists what the store has.
restore_backup() {
  local reader faults
  begin_task Restoring
  STEP='reading the backup, before anything was changed'
  run_task check "$NAMED"
  if [ -z "$NAMED" ]; then print_backups && return; fi
  echo "The backup $NAMED is whole. Restoring it:"
  told plan | indent
  if [ -z "$YES" ] && ! can_ask; then fail 'nobody can be asked whether to go on.' 'To allow it, add --yes.'; fi
  confirm 'Go on?'
  STEP="restoring $NAMED, which is safe to do again"
  run_task restore "$NAMED"
  persist 'read the CronJob' kube get cronjob "$BACKUP" -n kubeflow \
    -o 'go-template={{index .metadata.annotations "kubeflow-cdk8s/restart-after-restore"}}' | tr ' ' '\n' >restarted
  observe <restarted >live
  while read -r reader _; do persist "restart $(shown "$reader")" restart "$reader" </dev/null; done <live
  await_workloads restarted
  faults=$(told faults)
  if [ -n "$faults" ]; then fail 'all is restored but these:' "$faults"; fi
  say "Restored $NAMED."
}
