#!/bin/sh
# Starts MySQL as its image does. On a volume with data, root first gets the password that the Secret has now.
# Usage: mysql.sh VOLUME OPTION..., with the password in MYSQL_ROOT_PASSWORD.
set -e
volume=$1
shift
if [ -z "$MYSQL_ROOT_PASSWORD" ]; then
  echo "The Secret has no password for MySQL's root." >&2
  exit 1
fi

# Upstream's manifests keep Pipelines' data at the top of the volume. The later option counts.
for folder in "$volume/datadir" "$volume"; do
  [ -d "$folder/mysql" ] || continue
  statements=$(mktemp)
  for host in % localhost; do
    printf "ALTER USER IF EXISTS root@'%s' IDENTIFIED BY '" "$host"
    printf %s "$MYSQL_ROOT_PASSWORD" | sed "s/[\\']/\\\\&/g"
    echo "';"
  done >"$statements"
  exec docker-entrypoint.sh "$@" "--datadir=$folder" "--init-file=$statements"
done
exec docker-entrypoint.sh "$@"
