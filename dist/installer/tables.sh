# shellcheck shell=bash
# All data is in tables: files in the work folder, with a row on each line. Those of plan/ say what the bundle holds,
# and explain their columns themselves. These are the others.
#
# KEY    GROUP/KIND/NAMESPACE/NAME, with %XX for awkward characters in the name.
# PHASE  When the object is removed; removal.sh has the order.
# MARK   "-"; "keep" for data; "credential", which outlives an uninstall; "system", which is never deleted.
# FACT   A word, or NAME=VALUE, that holds for an object in the cluster. templates/state.gotmpl prints them.
#
# What the cluster holds.
#   versions   What `kubectl version` prints
#   kinds      GROUP/KIND API_VERSION   the preferred version
#   inventory  KEY PHASE MARK           as it is stored
#   live       KEY FACT...              the objects that exist, before anything is applied or removed
#   seen       KEY FACT...              the same at the latest look, of what is being waited for
#   nodes      NAME <tab> KUBELET <tab> CPU <tab> MEMORY <tab> ARCHITECTURE... <tab> NETWORK... <tab> LABELS
#
# What the script has found out.
#   problems   TEXT                     why the preflight refuses
#   refused    KEY MESSAGE              the updates that fail in a dry run
#   replaced   KEY                      to be deleted before their file is applied, since they cannot change
#   leftovers  KEY PHASE MARK [KEY]     for --adopt: what upstream made and the bundle lacks, and its successor
#   renewed    KEY NAME                 for --renew: the values to replace
#   restarted  KEY                      their readers, or those of what --restore has replaced
#   stale      KEY PHASE MARK           in the inventory, and not in the bundle
#   doomed     KEY PHASE MARK           to be deleted
#   kept       KEY PHASE MARK [REASON]  spared
#   unmet      KEY FACT GATE            the facts that did not hold at the latest look
#   told       KEY CAUSE                why a workload is stuck, once that has been said
#
# `picked` holds rows of any table, keys first, from one command to the next. `errors` is what kubectl last
# complained of. jobs/ has the input and output of what runs side by side.

# Makes a table of each file in plan/, without its comments, and with each \xNN as the character that it stands for.
create_tables() {
  local file text
  for file in plan/*; do
    text=$(sed '/^#/d' "$file")
    if [ -n "$text" ]; then printf '%b\n' "$text"; fi >"$(basename "$file")"
  done
  mkdir jobs
  touch kinds inventory live seen problems refused replaced leftovers renewed stale doomed kept unmet told
  INSTANCE=$(setting instance)
  MANAGER=$(setting manager)
  ROW_FUNCTIONS=$(cat installer/awk/rows.awk)
}

# setting NAME: its values in the table `bundle`, a line for each.
setting() {
  sed -n "s/^$1 //p" bundle
}

# rows PROGRAM [NAME=VALUE...] [TABLE...]: runs awk, with the functions of awk/rows.awk. The program is the name of a
# file in awk/, or a line or two of text.
rows() {
  local program=$1
  shift
  case $program in
    *.awk) awk -v instance="$INSTANCE" -f installer/awk/rows.awk -f "installer/awk/$program" "$@" ;;
    *) awk -v instance="$INSTANCE" "$ROW_FUNCTIONS $program" "$@" ;;
  esac
}

# among TABLE, except TABLE: the rows of standard input whose key the table has, or lacks.
among() {
  rows 'NR == 1 { load(table, listed) } $1 in listed' "table=$1" -
}

except() {
  rows 'NR == 1 { load(table, listed) } !($1 in listed)' "table=$1" -
}

# strike TABLE OTHER: takes the keys of the other table out of the first.
strike() {
  except "$2" <"$1" >"$1.next"
  mv "$1.next" "$1"
}

# shown KEY: as messages name the object.
shown() {
  echo "$1" | rows '{ print shown($1) }'
}

# Names a few objects on standard input, and counts many by kind.
census() {
  rows census.awk
}
