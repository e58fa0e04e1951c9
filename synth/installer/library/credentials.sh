# shellcheck shell=bash
# The Secrets that the installer makes.

# Values live in variables and pipes only: never in a file, an argument or a message.
unset PASSWORD # An inherited variable of this name would be exported to kubectl.
PASSWORD=''

# Standard input is the line that a marketplace fills in. The environment wins over it.
accept_password() {
  local written
  written=$(cat)
  set +u
  PASSWORD=$KUBEFLOW_PASSWORD
  set -u
  unset KUBEFLOW_PASSWORD
  if [ -z "$PASSWORD" ] && [ "$written" != "$(printf '%s{KUBEFLOW_PASSWORD}' '$')" ]; then PASSWORD=$written; fi
  if [ $(($(printf '%s' "$PASSWORD" | wc -c))) -gt 72 ]; then
    misuse 'KUBEFLOW_PASSWORD is longer than 72 bytes, which is all that bcrypt can hash. Choose a shorter one.'
  fi
  PASSWORD=$(printf '%s' "$PASSWORD" | base64 | tr -d '\n')
}

# random_text BYTES: letters and digits, a few more than that.
random_text() {
  head -c "$1" /dev/urandom | base64 | tr -dc A-Za-z0-9
}

# read_values ARGUMENT...: prints "live KEY NAME BASE64" for the Secrets that kubectl finds.
read_values() {
  kube get --ignore-not-found -o "go-template-file=$TEMPLATES/secret-values.gotmpl" "$@"
}

# Prints "live KEY NAME BASE64" for each value in the cluster, "text KEY NAME BASE64" for each that the bundle gives,
# "password BASE64" if one was chosen, and "fresh TEXT" with enough random values for all the rest.
known_values() {
  local secret name source text
  if [ -n "$ADOPT" ]; then upstream_values || return; fi
  on_named "$(cat credentials)" read_values || return
  while read -r secret name source text; do
    if [ "$source" != text ]; then continue; fi
    text=$(printf '%s' "$text" | sed 's/%/%x/g' | tr % '\134') # %XX becomes an escape that printf knows.
    echo "text $secret $name $(printf '%b' "$text" | base64 | tr -d '\n')"
  done <credential-keys
  if [ -n "$PASSWORD" ]; then printf 'password %s\n' "$PASSWORD"; fi
  random_text $((96 + 96 * $(wc -l <credential-keys))) | fold -w 32 | awk '{ print "fresh", $0 }'
}

# Prints what is to be done, as awk/plan-credentials.awk says.
plan_credentials() {
  get_named "$(tr ' ' '\n' <credentials | grep /)" >seen || return
  known_values | rows plan-credentials.awk credentials credential-keys renewed -
}

lost_credentials() {
  plan_credentials | rows lost-credentials.awk
}

# Only a claim that exists can have outlived its Secret.
check_credentials() {
  if [ -n "$(cut -d ' ' -f 3 credentials | among live)" ]; then persist 'read the credentials' lost_credentials; fi
}

# For --diff.
credential_changes() {
  plan_credentials | rows credential-changes.awk
}

# patch_named KEY, with a merge patch on standard input.
patch_named() {
  stubs "$1" >jobs/patched.json
  kube patch -f "$WORK/jobs/patched.json" --type merge --field-manager kubeflow-cdk8s --patch-file /dev/stdin >/dev/null
}

# restart KEY: changes an annotation of the pods, as `kubectl rollout restart` does.
restart() {
  printf '{"spec":{"template":{"metadata":{"annotations":{"kubeflow-cdk8s/credentials-changed":"%s"}}}}}' \
    "$(now)-$RANDOM" | patch_named "$1"
}

# restart_readers SECRET READERS: the mark on the Secret goes last, so that an interrupted run is made up for.
restart_readers() {
  local secret=$1 reader
  for reader in $2; do
    restart "$reader" || return
    say "Restarted $(shown "$reader"), which reads $(shown "$secret")"
  done
  echo '{"metadata":{"annotations":{"kubeflow-cdk8s/restart-readers":null}}}' | patch_named "$secret"
}

# Reads afresh on every try, so that a Secret whose answer was lost is not created twice.
write_credentials() {
  local plan new action secret rest
  plan=$(plan_credentials) || return
  if printf '%s\n' "$plan" | rows lost-credentials.awk | grep . >&2; then return 1; fi
  new=$(printf '%s\n' "$plan" | sed -n 's/^create [^ ]* //p')
  if [ -n "$new" ]; then
    printf '%s\n' "$new" | kube create --validate=false --field-manager kubeflow-cdk8s -f - >/dev/null || return
  fi
  printf '%s\n' "$plan" | while read -r action secret rest; do
    case $action in
      create) say "Created $(shown "$secret")" ;;
      patch)
        printf '%s' "$rest" | patch_named "$secret" || exit
        say "Updated $(shown "$secret")"
        ;;
      restart) restart_readers "$secret" "$rest" || exit ;;
    esac
  done
}

# The keys of the namespaces that hold credentials.
credential_namespaces() {
  rows '{ print namespace_of($1) }' credentials
}

# Credentials come before any file, so their namespaces are applied ahead of theirs.
make_credentials() {
  if [ ! -s credentials ]; then return; fi
  STEP='making the credentials'
  credential_namespaces | among objects | except live >picked
  if [ -s picked ]; then
    persist 'create the namespaces of the credentials' apply_text "$(documents picked)" >/dev/null
  fi
  persist 'write the credentials' write_credentials
}

# Prints KEY NAME for each value that the installer once wrote and this bundle lacks, such as a removed user's password.
# Those that open a claim stay.
stale_values() {
  awk '$3 == "-"' credentials | observe | rows stale-values.awk credential-keys -
}

# After the stages: until then, a reader's old configuration may name the value.
drop_stale_values() {
  local secret name
  STEP='removing the values that this bundle lacks'
  stale_values >picked
  if [ -n "$ADOPT" ]; then persist 'read the credentials' old_hashes >>picked; fi
  while read -r secret name; do
    persist 'remove a value' drop_value "$secret" "$name"
    say "Removed $name from $(shown "$secret")"
  done <picked
}

drop_value() {
  printf '{"data":{"%s":null}}' "$2" | patch_named "$1"
}
