# shellcheck shell=bash
# Messages, questions, flags, and cleaning up.

TEMPLATES=$WORK/installer/templates
CONTEXT='' YES=''
STEP='reading the arguments' # Completes "Stopped while".

say() {
  printf '[%4ds] %s\n' "$SECONDS" "$*"
}

indent() {
  sed 's/^/    /'
}

now() {
  date -u +%Y-%m-%dT%H:%M:%SZ
}

# lasted SINCE SECONDS: whether that many seconds have passed since $SECONDS had the value SINCE.
lasted() {
  [ $((SECONDS - $1)) -ge "$2" ]
}

# Polls quickly at first, and gently once a wait has proved long.
pause() {
  if lasted "$1" 30; then sleep 2; else sleep 0.4; fi
}

# fail MESSAGE [DETAIL...]
fail() {
  say "Stopped while $STEP: $1" >&2
  shift
  printf '%s\n' "$@" | awk NF | indent >&2
  exit 1
}

misuse() {
  printf '%s\nTry --help.\n' "$1" >&2
  exit 2
}

# Stops if the checks have found anything.
refuse_on_problems() {
  if [ -s problems ]; then fail 'nothing was changed, because:' "$(sed 's/^/- /' problems)"; fi
}

can_ask() {
  [ -z "$YES" ] && [ -t 0 ]
}

# Without a terminal the answer is yes, so that nothing hangs in a pipeline or a Job.
confirm() {
  local answer=''
  can_ask || return 0
  # The question must be seen though the output goes to a log.
  { printf '%s [y/N] ' "$1" >/dev/tty; } 2>/dev/null || printf '%s [y/N] ' "$1" >&2
  read -r answer || true
  case $answer in [yY] | [yY][eE][sS]) ;; *) fail 'nothing was changed, because the answer was not yes.' ;; esac
}

# Takes a flag that both scripts have, and leaves in TAKEN how many arguments that was.
common_flag() {
  local flag=$1 value=''
  case $flag in
    --timeout=* | --context=*)
      value=$(printf '%s' "$flag" | cut -d= -f2-)
      flag=$(printf '%s' "$flag" | cut -d= -f1)
      ;;
    --timeout | --context) if [ $# -gt 1 ]; then value=$2 TAKEN=2; fi ;;
    --yes) YES=yes && return ;;
    --help | -h) usage && exit ;;
    *) misuse "Unknown argument: $flag" ;;
  esac
  case $flag:$value in
    --context: | --context:--*) misuse '--context takes the name of a kubectl context.' ;;
    --context:*) CONTEXT=$value ;;
    --timeout: | --timeout:0* | --timeout:*[!0-9]* | --timeout:??????????*)
      misuse '--timeout takes a whole number of seconds, at least 1.'
      ;;
    *) TIMEOUT=$value ;;
  esac
}

# The script's own_flag does the same, and succeeds, for a flag that only it has.
read_flags() {
  while [ $# -gt 0 ]; do
    TAKEN=1
    own_flag "$@" || common_flag "$@"
    shift "$TAKEN"
  done
}

# However the script ends, it stops its background jobs and gives up the lock.
clean_up_at_exit() {
  trap clean_up EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 141' PIPE
  trap 'exit 143' TERM
}

clean_up() {
  local job
  set +e
  for job in $(jobs -p); do kill "$job" 2>/dev/null; done
  release_lock
  rm -rf "$WORK"
}
