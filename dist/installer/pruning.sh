# shellcheck shell=bash
# Removing what an earlier bundle had and this one lacks. Until the new workloads are available, the old ones serve.

choose_stale() {
  STAYING=objects
  choose stale 'keep system'
}

stale_workloads() {
  rows '$2 == "workload" { print shown($1) }' doomed
}

pruning_postponed() {
  if [ ! -s doomed ]; then return; fi
  echo "What this bundle lacks stays until its workloads are available: $(census <doomed)."
  if [ -n "$(stale_workloads)" ]; then echo 'If an old workload holds a claim or room that a new one needs, delete it.'; fi
}

# prune_orphaned_webhooks TABLE: a webhook configuration must not outlive its backend, or it may block the very
# workloads that pruning waits for. So a stale one goes early if a Service that it calls has no pod, or is in the table.
prune_orphaned_webhooks() {
  local calls GRACE=$TIMEOUT
  calls=$(among doomed <live | rows '{ for (i = 2; i <= NF; i++) if (sub(/^backend=/, "", $i)) print "/Endpoints/" $i, $1 }')
  if [ -z "$calls" ]; then return; fi
  observe <<<"$calls" >seen
  rows '
    NR == 1 { load("seen", seen); load(table, applied) }
    (!has(seen[$1], "endpoint") || ("/Service/" part($1, 3) "/" part($1, 4)) in applied) && !told[$2]++ { print $2 }
  ' "table=$1" - <<<"$calls" >picked
  strike doomed picked
  delete_and_wait "$(cat picked)"
}

# A removed member loses the access first, whatever else the install waits for.
prune_members() {
  local GRACE=$TIMEOUT
  STEP='removing former members'
  among doomed <live | rows 'has($0, "member")' >picked
  strike doomed picked
  delete_and_wait "$(cat picked)"
}

# Leaves in `kept` what stays of `stale`.
prune() {
  STEP='removing what this bundle lacks'
  : >kept
  if [ ! -s stale ]; then return; fi
  : >kinds # New CRDs may serve other versions.
  observe <stale >live
  choose_stale
  remove_doomed
  if [ -s kept ]; then
    say 'No longer in the bundle, and kept:'
    list_kept
  fi
}
