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
  cat >"$statements" <<END
SET @password = CONVERT(FROM_BASE64('$(printf %s "$MYSQL_ROOT_PASSWORD" | base64 -w 0)') USING utf8mb4);
SET @by = CONCAT(' IDENTIFIED BY ', QUOTE(@password));
SET @renewal = CONCAT('ALTER USER IF EXISTS root@"%"', @by, ', root@localhost', @by);
PREPARE renewal FROM @renewal;
EXECUTE renewal;
END
  set -- "$@" "--datadir=$folder" "--init-file=$statements"
  break
done
exec docker-entrypoint.sh "$@"
