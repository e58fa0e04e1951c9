# shellcheck shell=bash
# install.sh --diff: what an install would change. The server is asked in dry runs only.

# Prints the objects of `picked` as they would be after applying, then as they are.
both_sides() {
  dry_run picked -o json && documents picked | kube get -f - -o json
}

# Values go through pipes only, as some are those of Secrets.
compare_picked() {
  among live <objects | rows 'value($0, "file") != ""' | except refused >picked
  if [ -s picked ]; then both_sides | rows changed-fields.awk picked -; fi
}

list_changes() {
  local changes
  rows 'value($0, "file") != ""' objects | except live | rows '{ print "create  " shown($1) }'
  if [ -s credentials ]; then persist 'read the credentials' credential_changes; fi
  stale_values | rows '{ print "change  " shown($1) "\n          data." $2 " (removed)" }'
  unmarked_namespaces | rows '{ print "adopt   " shown($1) }'
  # kubectl prints nothing if the server refuses one object, so those are found and left out.
  if ! changes=$(compare_picked 2>/dev/null); then
    persist 'try the updates' refusals picked >>refused
    changes=$(persist 'compare the objects' compare_picked)
  fi
  awk NF <<<"$changes"
  rows refused-changes.awk refused
  choose_stale
  foresee_removal
  rows '{ print "prune   " shown($1) }' doomed
}

show_diff() {
  if [ -n "$ADOPT" ]; then list_adoption; else list_changes; fi >jobs/diff.output
  cat jobs/diff.output
  if [ -s kept ]; then echo 'No longer in the bundle, and would be kept:' && list_kept; fi
  if [ -n "$ADOPT" ]; then tell_notices; else tell_takeovers 'would overwrite'; fi
  if [ -s jobs/diff.output ]; then
    awk '/^[a-z]/ && !count[$1]++ { verbs[++n] = $1 }
      END { for (i = 1; i <= n; i++) printf "%s%d to %s", (i > 1 ? ", " : ""), count[verbs[i]], verbs[i]; print "." }' jobs/diff.output
  else
    echo 'Nothing would change.'
  fi
  if [ -s problems ]; then echo 'The preflight would refuse, because:' && sed 's/^/- /' problems | indent; fi
  if [ -s problems ] || [ -s jobs/diff.output ]; then exit 1; fi
}
