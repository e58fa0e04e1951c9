# shellcheck shell=bash
# install.sh --adopt: makes an install of upstream's manifests look like an earlier one of ours. The usual steps then
# upgrade it. plan/upstream says what such an install is like.

ADOPT=''   # Whether this run adopts.
ADOPTED='' # As in "the adoption of Kubeflow 26.03". The inventory has it as pending, until the end.

# upstream WORD: the rows of that sort.
upstream() {
  sed -n "s/^$1 //p" upstream
}

# The state of those workloads that tell the release, and that no instance of ours has.
foreign_signs() {
  upstream sign >picked
  among picked <live | rows 'value($0, "instance") == ""'
}

# Without the flag. Fails if this is no install of upstream's.
point_to_adoption() {
  case $PENDING in
    'the adoption '*) echo "An earlier run has begun $PENDING. Go on with: install.sh --adopt" ;;
    *)
      [ -n "$(foreign_signs)" ] || return
      echo "The cluster has a Kubeflow that this installer did not make: $(foreign_signs | census)." \
        "If it is from upstream's manifests, install.sh --adopt takes it over in place. See first: install.sh --adopt --diff"
      ;;
  esac
}

# Adds upstream's own objects to `stale` and `live`, as if an earlier bundle had made them.
survey_upstream() {
  if [ -n "$INSTALLED" ] && [ -z "$(foreign_signs)" ]; then ADOPT='' && return; fi # An earlier run came to its end.
  cut -d ' ' -f 2 upstream | grep -v '[*]' | except live | observe >jobs/found
  cat jobs/found >>live
  persist 'read the kinds of the cluster' learn_kinds "$(upstream old)"
  survey "$(upstream old | grep '[*]' | among_kinds)" >seen
  upstream old | rows leftovers.awk - live seen >leftovers
  persist "look for copies of the store's key" copied_secrets >>leftovers
  union stale leftovers >picked
  cp picked stale
  observe <leftovers | sed "s/ exists / exists instance=$INSTANCE /" >>live
}

# Joins the kinds that the server knows, among those of the keys on standard input.
among_kinds() {
  rows 'BEGIN { load("kinds", known) } type($1) in known && !told[type($1)]++ { printf "%s%s", (n++ ? "," : ""), resource($1) }'
}

check_adoption() {
  case $PENDING in
    'the adoption '*) ADOPTED=$PENDING ;;
    *)
      foreign_signs >seen
      upstream sign | rows release.awk seen - >picked
      ADOPTED=$(sed -n 's/^release /the adoption of Kubeflow /p' picked)
      if [ -z "$ADOPTED" ]; then cat picked; fi
      ;;
  esac
  upstream lacking | among live | rows '{ print shown($1) }' |
    blame 'the bundle lacks that. Switch its component on, or name the same database and store. Or else delete it first.'
}

# Prints the lines of --diff about the objects.
list_adoption() {
  choose_stale
  upstream stays >picked
  rows adoption-changes.awk objects leftovers doomed
  if grep -q '^kubeflow.org/Profile ' kinds; then
    survey profiles.kubeflow.org | except objects | rows '{ print "keep    " shown($1) }'
  fi
  among live <picked | rows '{ print "leave   " shown($1) " (" from($0, 2) ")" }'
  persist 'read the credentials' credential_changes | sed 's/^change /renew  /'
}

tell_notices() {
  echo "What users will notice of $ADOPTED, in which all that they have made stays:"
  {
    upstream notice | rows 'BEGIN { load("live", live) } $1 == "-" || has(live[$1], $2) { print from($0, 3) }'
    persist "read Dex's users" old_logins | rows login-notices.awk logins -
  } | sed 's/^/- /' | indent
}

confirm_adoption() {
  local claims
  tell_notices
  claims=$(cut -d ' ' -f 3 credentials | among live | rows '{ print shown($1) }')
  if [ -z "$claims" ]; then
    confirm 'Go on?'
    return
  fi
  echo 'Newer servers will rewrite the data of these, after which a backup is the only way back:'
  indent <<<"$claims"
  if [ -z "$YES" ] && ! can_ask; then
    fail 'nothing was changed, because nobody can be asked whether there is a backup.' 'Make one, and then add --yes.'
  fi
  confirm 'Is there a backup of them?'
}

# The rows of standard input for objects that exist and are not ours yet.
not_ours_yet() {
  rows 'NR == 1 { load("live", live) } $1 in live && !is_ours(live[$1])'
}

# A server must end cleanly before a newer one opens its volume, and no client may go on with the old password. The
# stages start them again.
stop_old_servers() {
  local since=$SECONDS servers
  servers=$({ awk '$3 != "-"' credentials | cut -d ' ' -f 4- | tr ' ' '\n' && upstream stop; } | sort -u | not_ours_yet)
  if [ -z "$servers" ]; then return; fi
  say "Stopping $(census <<<"$servers")"
  persist 'stop the servers' on_named "$servers" kube patch --type merge -p '{"spec":{"replicas":0}}' >/dev/null
  until [ -z "$(observe <<<"$servers" | rows '!has($0, "stopped")')" ]; do
    if lasted "$since" "$TIMEOUT"; then fail "they have not stopped within $TIMEOUT s." "$servers"; fi
    pause "$since"
  done
}

# take_fields ROWS: see awk/own-fields.awk. The objects go through a variable and pipes only, as some are Secrets.
take_fields() {
  local changed
  changed=$(on_named "$1" kube get --ignore-not-found --show-managed-fields -o json |
    rows own-fields.awk "manager=$MANAGER" -) || return
  if [ -n "$changed" ]; then printf '%s\n' "$changed" | kube replace --validate=false -f - >/dev/null; fi
}

# label_as_ours ROWS [COMPONENT]: without the note of a `kubectl apply`, kubectl takes away none of their fields either.
label_as_ours() {
  local labels="\"kubeflow-cdk8s/instance\":\"$INSTANCE\""
  if [ $# -gt 1 ]; then labels="$labels,\"kubeflow-cdk8s/component\":\"$2\""; fi
  persist 'label the objects' on_named "$1" kube patch --type merge --field-manager kubeflow-cdk8s -p '{"metadata":
    {"labels":{'"$labels"'},"annotations":{"kubectl.kubernetes.io/last-applied-configuration":null}}}' >/dev/null
}

# Each step looks at the cluster for what is left to do, so a run that was killed can be repeated.
take_upstream_over() {
  local secret component
  STEP="taking over upstream's objects"
  label_as_ours "$(cat leftovers)"
  stop_old_servers
  profile_namespaces >picked
  rows 'value($0, "file") != ""' objects | not_ours_yet | rows users-objects.awk - >jobs/taken
  say "Taking over $(($(wc -l <jobs/taken))) objects"
  persist 'take over the fields' take_fields "$(grep -v ' users$' jobs/taken)"
  label_as_ours "$(grep ' users$' jobs/taken)"
  not_ours_yet <credentials | while read -r secret component _; do label_as_ours "$secret" "$component"; done
  end_old_sessions
}
