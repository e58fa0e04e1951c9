#!/bin/sh
# shellcheck disable=SC2154 # the Secret supplies accesskey and secretkey
# Gives a starting SeaweedFS its bucket, and an administrator with just this key. Running it again changes nothing.
# Usage: start.sh BUCKET MARKER_FILE S3_ADDRESS MASTER_ADDRESS, with the key in accesskey and secretkey.
bucket=$1 marker=$2 s3=$3 master=$4

fail() {
  echo "SeaweedFS is not set up: $1" >&2
  exit 1
}

# retry TRIES SECONDS_BETWEEN COMMAND
retry() {
  left=$1
  until "$3"; do
    left=$((left - 1))
    [ "$left" -gt 0 ] || return 1
    sleep "$2"
  done
}

# The shell of weed exits 0 when a command fails, so only its output tells. That holds every key: never print it.
ask() {
  printf '%s\n' "$1" | timeout 30 weed shell -master="$master" 2>&1
}

answers() {
  timeout 5 wget -q -O /dev/null "http://$s3/status" 2>/dev/null
}

has_bucket() {
  ask s3.bucket.list | tr '\t>' '  ' | grep -qF " $bucket "
}

ensure_bucket() {
  has_bucket && return
  ask "s3.bucket.create --name $bucket" >/dev/null
  has_bucket
}

# The command prints the users before it stores them, so read them again.
ensure_administrator() {
  ask "s3.configure -user kubeflow-admin -access_key $accesskey -secret_key $secretkey -actions Admin -apply" >/dev/null
  case $(ask s3.configure) in
    *\""$accesskey"\"*\""$secretkey"\"*) ;;
    *) return 1 ;;
  esac
}

# Prints the administrator's other access keys, such as that of upstream's manifests.
former_keys() {
  ask 's3.configure -user kubeflow-admin' | sed -n 's/.*"accessKey": *"\([^"]*\)".*/\1/p' | grep -vxF -e "$accesskey"
}

drop_former_keys() {
  for key in $(former_keys); do ask "s3.configure -user kubeflow-admin -access_key $key -delete -apply" >/dev/null; done
  ! former_keys >/dev/null
}

for key in "$accesskey" "$secretkey"; do
  case $key in
    '' | *[!A-Za-z0-9/+=._-]*) fail 'accesskey and secretkey must be set, and hold only letters, digits and /+=._-' ;;
  esac
done

retry 120 1 answers || fail "nothing answers at $s3"
retry 5 5 ensure_bucket || fail "cannot create the bucket $bucket"
retry 5 5 ensure_administrator || fail 'cannot store the administrator'
retry 5 5 drop_former_keys || fail "cannot remove the administrator's former key"
# Without this the bucket's retention rule deletes nothing, as that takes a worker which does not run here.
ask "s3.bucket.lifecycle.fastpath -name $bucket -enable" >/dev/null
touch "$marker"
