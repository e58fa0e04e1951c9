#!/bin/sh
# Runs MySQL's client for the program in the container beside this one, whose image has none. That writes "dump" or
# "load" into the pipe `orders`, and reads or writes the pipe `data`. `result` then has the errors and the exit status.
# Usage: database.sh FOLDER 'DATABASE...' OPTION..., with the login in MYSQL_USER and MYSQL_PWD.
cd "$1" || exit
databases=$2
shift 2
set -- --no-defaults "$@" "--user=$MYSQL_USER" --max-allowed-packet=1G --default-character-set=utf8mb4
[ -p orders ] || mkfifo data orders

serve() {
  while read -r order <orders; do
    if [ "$order" = dump ]; then
      # shellcheck disable=SC2086 # Each word is a database.
      mysqldump "$@" --single-transaction --hex-blob --set-gtid-purged=OFF --no-tablespaces --add-drop-database \
        --databases $databases >data
    else
      mysql "$@" --binary-mode <data
    fi 2>said
    echo $? >>said
    mv said result
  done
}

# The first process of a container ignores a signal that it has no handler for.
trap exit TERM
serve "$@" &
wait
