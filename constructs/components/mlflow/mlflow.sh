#!/bin/sh
# Usage: mlflow.sh VOLUME OPTION...
set -e
volume=$1
shift
database=sqlite:///$volume/mlflow.db
# The server makes a new database, but refuses one of an earlier version.
if [ -s "$volume/mlflow.db" ]; then mlflow db upgrade "$database"; fi
exec mlflow server "--backend-store-uri=$database" "--artifacts-destination=$volume/artifacts" "$@"
