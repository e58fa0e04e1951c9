#!/bin/sh
# What the MySQL image does: it sets up an empty volume, with a root who may log in from anywhere.
# Usage: mysql.sh --datadir FOLDER [OPTION...], perhaps with MYSQL_ROOT_PASSWORD and MYSQL_DATABASE.
set -eu
datadir=$2
for option; do case $option in --datadir=*) datadir=${option#*=} ;; esac done
set -- --no-defaults --skip-name-resolve --socket=/tmp/mysql.sock --pid-file=/tmp/mysql.pid --loose-mysqlx=OFF "$@"

if [ ! -d "$datadir/mysql" ]; then
  setup=$(mktemp)
  {
    echo "CREATE USER root@'%' IDENTIFIED BY '${MYSQL_ROOT_PASSWORD-}';"
    echo "GRANT ALL ON *.* TO root@'%' WITH GRANT OPTION;"
    echo "${MYSQL_DATABASE:+CREATE DATABASE $MYSQL_DATABASE;}"
  } >"$setup"
  mysqld "$@" --initialize-insecure "--init-file=$setup"
fi
exec mysqld "$@"
