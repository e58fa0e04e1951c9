# shellcheck shell=bash
# Can what exists become what the bundle says? The server is asked in a dry run, since only it knows the defaults,
# who owns which field, and whether a claim can grow.

# dry_run TABLE [FLAG...]: applies the table's objects in a server-side dry run.
dry_run() {
  local table=$1
  shift
  documents "$table" | become_apply --dry-run=server "$@" || ended_with $?
}

# refusals TABLE: prints rows for `refused`. It fails only when the server is away.
refusals() {
  local key
  if [ ! -s "$1" ] || dry_run "$1" -o name >jobs/trial.output 2>jobs/trial.errors; then return; fi
  if server_away jobs/trial.errors; then cat jobs/trial.errors >&2 && return 1; fi
  # The server's messages do not name the namespace, and some name no object, so each suspect is tried alone.
  for key in $(unapplied jobs/trial.output <"$1" | cut -d ' ' -f 1); do
    echo "$key" >jobs/trial
    if dry_run jobs/trial >/dev/null 2>jobs/trial.errors; then continue; fi
    if server_away jobs/trial.errors; then cat jobs/trial.errors >&2 && return 1; fi
    printf '%s %s\n' "$key" "$(grep -v '^Warning:' jobs/trial.errors | tr '\n' ' ')"
  done
}

# Also fills `replaced`. Another refusal, as by a webhook that is down or out of date, may end with this install.
check_updates() {
  rows doubtful-updates.awk "adopting=$ADOPT" "kinds=$(setting immutable | tr '\n' ' ')" objects >picked
  persist 'try the updates' refusals picked >refused
  rows refused-updates.awk "adopting=$ADOPT" refused
  among objects <live | rows 'type($1) == "batch/Job" && is_ours($0) && has($0, "Failed") { print $1 }' >>replaced
}

# replace_objects FILE: one that cannot change, such as a Job, goes with its pods just before the new one comes.
replace_objects() {
  local GRACE=$((TIMEOUT + 60))
  if [ ! -s replaced ]; then return; fi
  objects_in "$1" | among replaced >picked
  delete_and_wait "$(cat picked)" --cascade=foreground
  strike replaced picked
}
