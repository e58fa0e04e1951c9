# shellcheck shell=bash
# install.sh --status: which bundle is installed, and whether it is well. It only reads.

print_bundle() {
  if [ -n "$INSTALLED" ]; then
    echo "Bundle:   $INSTALLED, since $SINCE"
    if [ "$INSTALLED" != "$BUNDLE" ]; then echo "          This script is of another one: $BUNDLE"; fi
  elif [ -z "$PENDING" ]; then
    echo "Bundle:   not recorded, as after an older installer. This script is of $BUNDLE"
  fi
  if [ -n "$PENDING" ]; then echo "Begun:    $PENDING, which has not come to its end"; fi
  holder_in "$(persist 'read the lock' get_lock)" | sed 's/^/Lock:     /'
}

# Only of this script's own bundle are the dates known.
print_unsupported() {
  if [ -n "$INSTALLED" ] && [ "$INSTALLED" != "$BUNDLE" ]; then return; fi
  setting support | rows 'substr(today, 1, length($1)) > $1 { print "Support:  ended " $1 " for " from($0, 2) }' \
    "today=$(date -u +%Y-%m-%d)" -
}

# The rows of what should be there. Without an installer's record, that is this script's own bundle.
expected_objects() {
  if [ -n "$INSTALLED$PENDING" ] || grep -q ' workload ' inventory; then
    # What is kept of an earlier bundle may be deleted at any time.
    rows 'BEGIN { load("objects", own) } $1 in own || $2 == "workload" || other' \
      "other=$([ "$INSTALLED" = "$BUNDLE" ] || echo yes)" inventory
  else
    cat objects
  fi
}

# A line for each component, and below it what is not well.
print_health() {
  rows unmet-facts.awk stale facts >unmet
  among unmet <live | rows 'part($1, 1) == "apps"' | causes >told
  rows faults.awk table=live unmet | rows health.awk stale - | sort | tr '\t' '\n'
}

show_status() {
  STEP='reading the status'
  read_inventory
  expected_objects >stale
  take_stock stale facts
  if [ -z "$INSTALLED$PENDING$(among stale <live | rows 'is_ours($0) && !has($0, "keep") &&
    kind($1) !~ /^(Namespace|Secret|CustomResourceDefinition)$/')" ]; then
    echo "$INSTANCE is not installed."
    if [ -s inventory ]; then echo "Its inventory lists what install.sh would take up: $(census <inventory)."; fi
    exit 1
  fi
  print_bundle
  print_health
  print_unsupported
  if has_backups; then print_backups; fi
  NO_WAIT=yes
  print_address || exit 1
  if [ -s unmet ] || [ -n "$PENDING" ]; then exit 1; fi
}
