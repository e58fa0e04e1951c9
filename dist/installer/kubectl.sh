# shellcheck shell=bash
# Calling kubectl: always on the same cluster, never for ever, and again after a fault that may pass.

SERVER='' TLS_NAME=''
export IN_CONTEXT='' # Ends each command that a message suggests.

# kubectl lives too briefly to gain from collecting its garbage often.
export GOGC=300
# The reader's preferences may make `delete` ask first, and succeed without deleting.
export KUBERC=off

# connect DOING: fixes the cluster for the whole run, and names it.
connect() {
  local found columns='{.clusters[0].cluster.server}|{.clusters[0].cluster.tls-server-name}|{.current-context}'
  command -v kubectl >/dev/null || fail 'kubectl is not on the PATH.' 'Install kubectl 1.29 or newer.'
  PATIENCE=$((TIMEOUT < 30 ? TIMEOUT : 30))
  if found=$(kube config view --minify -o "jsonpath=$columns" 2>errors); then
    IFS='|' read -r SERVER TLS_NAME CONTEXT <<<"$found"
    IN_CONTEXT=$(printf ' --context %q' "$CONTEXT")
    say "$1 $INSTANCE in the context $CONTEXT, at $SERVER"
  elif [ -n "$CONTEXT" ] || ! grep -q 'current-context must exist' errors; then
    fail 'could not reach the cluster.' "$(complaints errors)" 'Look at: kubectl config get-contexts'
  else
    # In a pod, kubectl uses the ServiceAccount as long as it has neither a configuration nor a flag for the server.
    export KUBECONFIG=/dev/null
    say "$1 $INSTANCE with no context, at $(printenv KUBERNETES_SERVICE_HOST || echo "kubectl's default server")"
  fi
  TIMEOUT=$PATIENCE persist 'reach the cluster' kube version -o json >versions
}

# outlasts PROCESS SECONDS: waits, and fails if the process ends within that time.
outlasts() {
  local since=$SECONDS
  while kill -0 "$1"; do
    if [ $((SECONDS - since)) -gt "$2" ]; then return 0; fi
    sleep 1
  done
  return 1
}

# watchdog PROCESS SECONDS KUBECTL...: ends a kubectl that takes long, unless its server still answers. kubectl's own
# limit is for one request, and it repeats some of those many times.
watchdog() {
  local process=$1 patience=$2
  shift 2
  while outlasts "$process" "$patience"; do
    "$@" get --raw /version &
    if outlasts $! 3; then kill $!; elif wait $!; then continue; fi
    kill "$process"
    return
  done
}
WATCHDOG="$(declare -f outlasts watchdog)"'; watchdog "$@"'

# on_cluster COMMAND...: runs the command with the flags that choose the cluster added.
on_cluster() {
  if [ -n "$CONTEXT" ]; then set -- "$@" "--context=$CONTEXT"; fi
  # With the server named, not even a rewritten configuration leads to another cluster.
  if [ -n "$SERVER" ]; then
    set -- "$@" "--server=$SERVER" "--request-timeout=$((TIMEOUT < 10 ? 10 : TIMEOUT < 60 ? TIMEOUT : 60))s"
  fi
  if [ -n "$TLS_NAME" ]; then set -- "$@" "--tls-server-name=$TLS_NAME"; fi
  "$@"
}

# Replaces the shell, so that the id of a background job is kubectl's own.
become_kubectl() {
  local process
  # The reader's PATH and KUBECONFIG may be relative.
  cd "$START" 2>/dev/null || true
  process=$(exec sh -c 'echo $PPID')
  # A new program, since a copy of this shell would hold its pipes open.
  on_cluster exec "$BASH" -c "$WATCHDOG" - "$process" "$PATIENCE" kubectl </dev/null >/dev/null 2>&1 &
  on_cluster exec kubectl "$@"
}

# Passes on kubectl's exit status, and says so if the watchdog ended it.
ended_with() {
  if [ "$1" = 143 ]; then echo "The server did not answer within $PATIENCE s." >&2; fi
  return "$1"
}

# Every call of kubectl goes through this, or through become_kubectl.
kube() {
  (become_kubectl "$@") || ended_with $?
}

# Server-side apply refuses an unknown field by itself. With validation on, kubectl would also fetch the OpenAPI
# documents and parse one for every object, which costs more than all the rest.
become_apply() {
  become_kubectl apply --server-side --force-conflicts --field-manager "$MANAGER" --validate=false -f - "$@"
}

# apply_text MANIFESTS [FLAG...]
apply_text() {
  local text=$1
  shift
  printf '%s\n' "$text" | become_apply "$@" || ended_with $?
}

# Patterns for what kubectl reports: that the server is away, that a fault may pass, and that it will not.
SERVER_AWAY='connection refused|connection to the server .* was refused|connection reset|connection lost|broken pipe'
SERVER_AWAY="$SERVER_AWAY|Unable to connect to the server: (dial|net|context|read|EOF)|unexpected EOF|: EOF|GOAWAY"
SERVER_AWAY="$SERVER_AWAY|i/o timeout|handshake timeout|Client.Timeout|deadline exceeded|no route to host|stream error"
SERVER_AWAY="$SERVER_AWAY|unable to handle the request|ServiceUnavailable|apiserver (not ready|is shutting down)"
SERVER_AWAY="$SERVER_AWAY|closed network connection|server closed idle connection|has prevented the request"
SERVER_AWAY="$SERVER_AWAY|The server did not answer"
PASSING="$SERVER_AWAY|failed calling webhook|conversion webhook for"
PASSING="$PASSING|etcdserver: (leader|no leader|request timed|too many)"
PASSING="$PASSING|[(](Timeout|ServerTimeout|TooManyRequests)[)]|oo many requests|the object has been modified"
PASSING="$PASSING|not yet ready to handle request|could not find the requested resource|database is locked"
PASSING="$PASSING|service ?account .*not found"
# A server that has just started knows neither its roles nor its custom kinds. Asked for its kinds, it says "unknown".
NO_ROLES='cannot [a-z]+ (resource|path)|: unknown"?$'
VERDICT='denied (the )?request|is invalid|field not declared'
LASTING='is forbidden|[(](Forbidden|BadRequest|Invalid)[)]|no matches for kind|error parsing'

server_away() {
  awk -v away="$SERVER_AWAY" '$0 ~ away && !/webhook/ { found = 1 } END { exit !found }' "$1"
}

# outage_within SECONDS
outage_within() {
  [ -f jobs/outage ] && ! lasted "$(cat jobs/outage)" "$1"
}

# passing_fault ERRORS [PATTERN]: whether all that kubectl reported may pass by itself, as PATTERN may too.
passing_fault() {
  local passing=$PASSING
  if [ $# -gt 1 ]; then passing="$passing|$2"; fi
  # A restart between two calls shows only in the refusals after it. Those that last count as one a minute.
  if server_away "$1" || { grep -qE "$NO_ROLES" "$1" && ! outage_within 60; }; then echo "$SECONDS" >jobs/outage; fi
  if outage_within 20; then passing="$passing|$NO_ROLES|no matches for kind|have a resource type"; fi
  rows passing-fault.awk "passing=$passing" "verdict=$VERDICT" "lasting=$LASTING" "$1"
}

# The distinct complaints in a file, without the log lines of kubectl and the shell.
complaints() {
  awk '!/^([EWI][0-9][0-9][0-9][0-9] |Warning:|(.*: line [0-9]+: +[0-9]+ )?Terminated)/ && NF && !seen[$0]++' "$1" |
    sed -n 1,12p | cut -c1-1000
}

# persist WHAT COMMAND...: repeats the command while its fault is a passing one, and prints its last output.
persist() {
  local what=$1 since=$SECONDS told='' output
  shift
  until output=$("$@" 2>errors); do
    passing_fault errors || fail "could not $what." "$(complaints errors)"
    if lasted "$since" "$TIMEOUT"; then
      fail "could not $what within $TIMEOUT s." "$(complaints errors)" "Look at: kubectl cluster-info$IN_CONTEXT"
    fi
    if [ -z "$told" ]; then say "Will try again to $what: $(complaints errors | sed -n 1p)" >&2; fi
    told=yes
    sleep 1
  done
  if [ -n "$output" ]; then printf '%s\n' "$output"; fi
}
