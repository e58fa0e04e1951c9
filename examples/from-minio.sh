#!/usr/bin/env bash
# After the adoption of Kubeflow 1.10: copies its artifacts and logs from MinIO into the folders of their profiles, and
# tells ML Metadata where they are. It changes nothing in MinIO, and can be run again. See docs/adoption.md.
# It works in a new folder inside the current one, and needs MinIO on port 9000 and SeaweedFS on port 8333.
set -euo pipefail

key() { kubectl -n kubeflow get secret mlpipeline-minio-artifact -o "go-template={{.data.$1 | base64decode}}"; }
AWS_ACCESS_KEY_ID=$(key accesskey) AWS_SECRET_ACCESS_KEY=$(key secretkey)
export AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_DEFAULT_REGION=us-east-1
unset AWS_SESSION_TOKEN

minio() { aws --endpoint-url http://127.0.0.1:9000 "$@"; }
seaweedfs() { aws --endpoint-url http://127.0.0.1:8333 "$@"; }

sql() {
  # shellcheck disable=SC2016 # the variable is the pod's
  kubectl -n kubeflow exec -i deployment/mysql -- sh -c 'MYSQL_PWD=$MYSQL_ROOT_PASSWORD mysql -h 127.0.0.1 -u root -N' <<<"$1"
}

# list STORE: prints SIZE KEY for each file.
list() {
  "$1" s3api list-objects-v2 --bucket mlpipeline --query 'Contents[].[Size, Key]' --output text | sed '/\/$/d; /^None$/d'
}

count() {
  awk -F '\t' '{ bytes += $1 }
    match($2, /v2\/artifacts\/[^\/]+\/[^\/]+\//) && !seen[substr($2, RSTART, RLENGTH)]++ { runs++ }
    END { printf "%d runs, %d files, %.0f bytes\n", runs, NR, bytes }'
}

move() {
  if [ -d "$1" ]; then mkdir -p "$(dirname "$2")" && mv "$1" "$2"; fi
}

work=$(mktemp -d "$PWD/from-minio.XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir "$work/files"
cd "$work/files"
before=$(list minio | count)
minio s3 sync --only-show-errors s3://mlpipeline .

# Logs lie under the workflow's name. Those of a name that two runs share go to neither profile.
sql "SELECT UUID, Namespace, IF(COUNT(*) OVER (PARTITION BY Name) = 1, Name, '') FROM mlpipeline.run_details
  WHERE Namespace <> ''" | while read -r run profile workflow; do
  for folder in v2/artifacts/*/"$run"; do move "$folder" "private-artifacts/$profile/$folder"; done
  if [ -n "$workflow" ]; then move "artifacts/$workflow" "private-artifacts/$profile/$workflow"; fi
done
seaweedfs s3 sync --only-show-errors . s3://mlpipeline

find . -type f | cut -c 3- >../copied
after=$(list seaweedfs | awk -F '\t' 'FILENAME != "-" { copied[$0]; next } $2 in copied' ../copied - | count)
printf 'In MinIO:     %s\nIn SeaweedFS: %s\n' "$before" "$after"
if [ "$before" != "$after" ]; then
  echo 'These differ, so the metadata was left as it is. Keep MinIO, and run this again.' >&2
  exit 1
fi

sql "UPDATE metadb.Artifact JOIN mlpipeline.run_details ON UUID = SUBSTRING_INDEX(SUBSTRING_INDEX(uri, '/', 7), '/', -1)
  SET uri = REPLACE(uri, '://mlpipeline/', CONCAT('://mlpipeline/private-artifacts/', Namespace, '/'))
  WHERE uri LIKE 'minio://mlpipeline/v2/artifacts/%' AND Namespace <> ''"
echo "Done. $(grep -vc '^private-artifacts/' ../copied) files belong to no run. They keep their names, where no profile reads."
