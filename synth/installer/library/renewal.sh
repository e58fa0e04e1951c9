# shellcheck shell=bash
# --renew: new values for a credential. credentials.sh writes them, and ends what an interrupted renewal has left.

check_installed() {
  if [ "$INSTALLED" != "$BUNDLE" ] || [ -n "$PENDING" ]; then
    echo "The cluster does not run $BUNDLE. Install it first, or use the script of the bundle that it runs."
  fi
}

# Fills `renewed`. Only the installed bundle knows who reads a Secret, and whether its server takes a new value.
check_renewal() {
  check_installed | grep . && return
  observe <credentials >live
  WANTED=$NAMED rows renewal.awk logins credential-keys
}

renew_credential() {
  PASSWORD='' # That of a marketplace would come back.
  connect Renewing
  await_lock
  read_inventory
  check_renewal >problems
  refuse_on_problems
  among renewed <credentials | rows '{ for (i = 4; i <= NF; i++) print $i }' | sort -u >restarted
  echo 'These get a new value:'
  rows '{ print $2 " of " shown($1) }' renewed | indent
  if [ -s restarted ]; then echo 'These restart, and may fail requests until all have:'; fi
  rows '{ print shown($1) }' restarted | indent
  confirm 'Go on?'
  take_lock install.sh
  STEP="renewing $NAMED"
  persist 'write the credentials' write_credentials
  await_workloads restarted
  say "Renewed $NAMED."
  rows 'FILENAME == "renewed" { new[$1, $2]; next } ("/Secret/" $1 "/" $2, $3) in new' renewed logins | print_logins
}

# await_workloads TABLE: the last wait of an install, for these alone.
await_workloads() {
  among "$1" <facts >picked
  mv picked facts
  printf 'last\tthe workloads that restart\n' >gates
  await_everything
}
