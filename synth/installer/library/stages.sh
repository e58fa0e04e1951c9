# shellcheck shell=bash
# Applying the files of plan/stages.

SIDE_BY_SIDE=4
APPLIED=''

# Notes which gates have a probe, and puts the files in the order in which they start.
prepare_stages() {
  PROBED=$(awk '{ printf " %s", $1 }' probes)
  rows starting-order.awk objects stages | sort -k3,3 -k1,1nr -k2,2nr -k4,4 | cut -d ' ' -f 3- >files
  # One API server of several may list the kinds of the bundle's CRDs later than another, so that fault passes.
  KINDS_TO_COME="no matches for kind .($(rows 'value($0, "kind") != "" { printf "%s|", value($0, "kind") }' objects)-). in"
}

# documents TABLE: the YAML of those objects, in the order of `objects`.
documents() {
  rows documents.awk "table=$1" "$1" objects manifests/*
}

# unapplied OUTPUT: the rows of standard input that this output of kubectl lacks.
unapplied() {
  rows unapplied.awk "output=$1" "$1" -
}

objects_in() {
  rows 'has($0, "file=" file)' "file=$1" objects
}

# give_up_on_file FILE WHAT_HAPPENED ADVICE
give_up_on_file() {
  fail "$1 $2." "$(objects_in "$1" | unapplied "jobs/$1.output" |
    rows '{ note("all", shown($1)) } END { if (NR) print "Not applied: " some("all") }')" \
    "$(complaints "jobs/$1.errors")" "$3" 'Mend the cause and run this script again. It resumes.'
}

# finish_file FILE PROCESS STARTED: waits for its kubectl. After a fault that may pass, the file is left to be tried again.
finish_file() {
  local job=jobs/$1
  if await_job "$1" "$2"; then
    APPLIED="$APPLIED $1"
    say "  Applied $1 ($(awk 'END { print NR (NR == 1 ? " object" : " objects") }' "$job.output"))"
    if [ -s "$job.errors" ]; then awk '/^Warning:/ && !seen[$0]++' "$job.errors" | indent >&2; fi
    return
  fi
  passing_fault "$job.errors" "$KINDS_TO_COME" || give_up_on_file "$1" 'was refused' "Look at $FOLDER/manifests/$1."
  if [ ! -f "$job.since" ]; then
    # A server that does not answer has used up the time that the try took.
    if server_away "$job.errors"; then echo "$3"; else echo "$SECONDS"; fi >"$job.since"
    say "  Will try $1 again: $(complaints "$job.errors" | sed -n 1p)"
  fi
  if lasted "$(cat "$job.since")" "$TIMEOUT"; then
    give_up_on_file "$1" "could not be applied within $TIMEOUT s" \
      "Look at the server, or the pods of the webhook, named above: kubectl get pods -A$IN_CONTEXT"
  fi
}

# Applies the files in READY, a few at a time. The arguments hold the queue of running jobs.
apply_ready() {
  local file
  set --
  for file in $READY; do
    if [ $# -ge $((3 * SIDE_BY_SIDE)) ]; then
      finish_file "$1" "$2" "$3"
      shift 3
    fi
    replace_objects "$file"
    become_apply <"manifests/$file" >"jobs/$file.output" 2>"jobs/$file.errors" &
    set -- "$@" "$file" $! "$SECONDS"
  done
  while [ $# -gt 0 ]; do
    finish_file "$1" "$2" "$3"
    shift 3
  done
}

# sort_files STAGE: puts its unapplied files into READY, or else their gates into CLOSED.
sort_files() {
  local stage file gates gate blocked
  READY='' CLOSED=''
  while read -r stage file _ gates; do
    if [ "$stage" != "$1" ] || is_in "$file" "$APPLIED"; then continue; fi
    blocked=''
    for gate in $gates; do
      if is_in "$gate" "$OPEN"; then continue; fi
      blocked=yes
      is_in "$gate" "$CLOSED" || CLOSED="$CLOSED $gate"
    done
    if [ -z "$blocked" ]; then READY="$READY $file"; fi
  done <files
}

# Files of one stage do not need each other, so each starts when its own gates are open.
run_stage() {
  local since=$SECONDS told='' told_at=0 began
  STEP="applying stage $1"
  say "Stage $1"
  sort_files "$1"
  while [ -n "$READY$CLOSED" ]; do
    if [ -n "$CLOSED" ]; then
      if [ "$CLOSED" != "$told" ] || lasted "$told_at" 30; then
        told=$CLOSED told_at=$SECONDS
        say "  Waiting for $(awaited "$CLOSED")"
      fi
      try_gates "$CLOSED"
      sort_files "$1"
      if [ -n "$CLOSED" ] && lasted "$since" "$TIMEOUT"; then give_up_on "$CLOSED"; fi
    fi
    began=$SECONDS
    apply_ready
    since=$((since + SECONDS - began))
    if [ -z "$READY" ]; then pause "$since"; fi
    sort_files "$1"
    if [ -n "$READY$CLOSED" ]; then tell_causes "$since"; fi
    if [ -n "$READY" ]; then sleep 2; fi
  done
}

print_plan() {
  echo "Plan for $INSTANCE, on Kubernetes 1.$(setting kubernetes) or newer. Nothing is changed, and no cluster is asked."
  rows '{ print "Create " shown($1) ", if absent" }' credentials
  rows plan.awk gates objects stages
}
