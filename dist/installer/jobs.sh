# shellcheck shell=bash
# The steps that a GitOps tool cannot take. It runs each in a pod, with --job=STEP, and itself applies and prunes.

job_preflight() {
  exec 4>&2 2>jobs/said
  trap 'report_preflight $?' EXIT
  begin_install
  say 'The cluster is fit.'
}

# report_preflight STATUS: Argo CD shows the end of the log. Flux shows none, but its health check reads a ConfigMap.
report_preflight() {
  local status=$1 said
  set +e
  exec 2>&4
  said=$(sed 's/add --yes/set gitops.assumeYes to true/' jobs/said)
  if [ -n "$said" ]; then printf '%s\n' "$said" >&2; fi
  if [ "$status" = 0 ]; then said=''; fi
  if [ "$MANAGER" = kustomize-controller ]; then
    apply_text "$(refusal_manifest "$said")" --field-manager kubeflow-cdk8s >/dev/null || status=1
  fi
  clean_up
  exit "$status"
}

refusal_manifest() {
  printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: "%s-refusal", namespace: kube-system}\n' "$INSTANCE"
  if [ -n "$1" ]; then printf 'data:\n  refusal: |2-\n' && indent <<<"$1"; fi
}

resume_install() {
  connect Installing
  await_lock
  read_inventory
  take_lock install.sh
}

job_credentials() {
  resume_install
  STEP='making the credentials'
  persist 'write the credentials' write_credentials
  say 'The credentials are in place.'
}

job_finish() {
  resume_install
  drop_stale_values
  except objects <inventory | awk '$3 != "-" || $2 == "namespace" || $2 == "crd"' >kept # No tool prunes these.
  record_bundle kept
  say "Recorded $BUNDLE."
}
