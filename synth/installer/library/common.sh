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

# take_value FLAG [ARGUMENT...]: leaves in VALUE what follows the flag's "=", or else the next argument, and counts that in TAKEN.
take_value() {
  VALUE=''
  case $1 in
    *=*) VALUE=$(printf '%s' "$1" | cut -d= -f2-) ;;
    *) if [ $# -gt 1 ]; then VALUE=$2 TAKEN=2; fi ;;
  esac
}

# Takes a flag that both scripts have.
common_flag() {
  case $1 in
    --context | --context=*)
      take_value "$@"
      case $VALUE in '' | --*) misuse '--context takes the name of a kubectl context.' ;; esac
      CONTEXT=$VALUE
      ;;
    --timeout | --timeout=*)
      take_value "$@"
      case $VALUE in '' | 0* | *[!0-9]* | ??????????*) misuse '--timeout takes a whole number of seconds, at least 1.' ;; esac
      TIMEOUT=$VALUE
      ;;
    --yes) YES=yes ;;
    --help | -h) usage && exit ;;
    *) misuse "Unknown argument: $1" ;;
  esac
}

# The script's own_flag succeeds for a flag that only it has.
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
