# shellcheck shell=bash
# Deleting objects, for pruning and for uninstall.sh.

PURGE=''

# The table of the objects that stay installed, whose namespaces must stay too.
STAYING=/dev/null

# choose TABLE MARKS: sorts the table's objects that are live and carry our label into `kept`, if they have one of the
# marks or are adopted, and `doomed`, in reverse order.
choose() {
  : >kept
  rows choose.awk "marks=$2" "$1" >doomed
  adopted_namespaces <doomed | spare 'it was there before this installation'
}

in_phase() {
  awk -v phase="$1" '$2 == phase' doomed
}

# spare REASON: moves the keys on standard input from `doomed` to `kept`.
spare() {
  rows 'FILENAME != "doomed" { spared[$1]; next } $1 in spared { print $0, reason }' "reason=$1" - doomed >>kept
  strike doomed kept
}

# Spares what would take with it something that is to stay. What is doomed counts as gone.
spare_in_phase() {
  if [ -z "$(in_phase "$1")" ]; then return; fi
  case $1 in
    namespace) spare_namespaces ;;
    crd) spare_crds ;;
    guard) spare_guards ;;
  esac
}

# Leaves in `doomed` and `kept` what a removal would, as far as that can be known beforehand.
foresee_removal() {
  local phase
  for phase in namespace crd guard; do spare_in_phase "$phase"; done
}

remove_doomed() {
  local phase
  GRACE=$((TIMEOUT < 60 ? TIMEOUT / 2 : 30))
  if ! grep -q ' available' live && [ ! -s "$STAYING" ]; then GRACE=0; fi # No controller is left.
  # Webhook configurations go first, so that none outlives its backend.
  for phase in admission entrance custom tenant workload other namespace crd guard; do
    case $phase in
      other) GRACE=0 ;; # The controllers have gone.
      namespace) stop_on_remade ;;
      crd) if [ -n "$PURGE" ]; then hand_back_namespaces; fi ;;
      guard) delete_revenants ;;
    esac
    spare_in_phase "$phase"
    delete_and_wait "$(in_phase "$phase")"
  done
}

# A GitOps tool puts back what it misses.
stop_on_remade() {
  local remade
  remade=$(in_phase workload | observe | rows 'is_ours($0)')
  if [ -z "$remade" ]; then return; fi
  fail "something has made anew what was deleted: $(census <<<"$remade")." \
    'If Argo CD or Flux applies the bundle, suspend that first. Then run this script again.'
}

# Applying nothing takes away all our labels, so that an adopted namespace is its owner's again.
hand_back_namespaces() {
  persist 'hand back the adopted namespaces' on_named "$(adopted_namespaces <kept)" \
    kube apply --server-side --field-manager "$MANAGER" --validate=false >/dev/null
}

# The controller that aggregates ClusterRoles writes by server-side apply, which brings back, without labels,
# a role that was deleted a moment before.
delete_revenants() {
  local roles
  roles=$(grep '^rbac.authorization.k8s.io/ClusterRole/' doomed) || return 0
  sleep 2
  roles=$(observe <<<"$roles" | rows 'has($0, "revenant")')
  delete_and_wait "$roles"
}

# What the doomed namespaces hold, of the kinds that show that somebody uses them.
namespace_contents() {
  local key types=persistentvolumeclaims,secrets,configmaps,services,serviceaccounts
  for key in $(in_phase namespace | cut -d ' ' -f 1); do
    get_state -n "$(basename "$key")" "$types,deployments,statefulsets,daemonsets,jobs,cronjobs" 2>/dev/null ||
      spare 'its objects cannot be listed' <<<"$key"
  done
}

# Kubernetes and Istio put ConfigMaps and accounts into every namespace, so those are no sign of a user.
spare_namespaces() {
  local holding='{ print namespace_of($1) }'
  namespace_contents >picked
  rows 'value($0, "instance") != "" && !is_ours($0)'"$holding" picked | spare 'another instance has objects in it'
  if [ -n "$PURGE" ]; then return; fi
  rows 'FILENAME != "picked" || kind($1) == "PersistentVolumeClaim"'"$holding" "$STAYING" kept picked |
    spare 'it holds a claim, or something else that stays'
  rows '!is_ours($0) && !has($0, "owned") && kind($1) !~ /^(ConfigMap|ServiceAccount)$/'"$holding" picked |
    spare 'it holds objects that this installer did not make'
}

joined_names() {
  rows '{ printf "%s%s", (NR > 1 ? "," : ""), part($1, 4) }'
}

except_doomed() {
  rows 'BEGIN { load("doomed", doomed) } !($1 in doomed) && !(namespace_of($1) in doomed)' "$@"
}

# An object that is neither ours nor in a namespace that goes is someone's to keep.
spare_crds() {
  local key
  if ! get_state --all-namespaces "$(in_phase crd | joined_names)" >picked 2>/dev/null; then
    for key in $(in_phase crd | cut -d ' ' -f 1); do
      get_state --all-namespaces "$(basename "$key")" 2>/dev/null || spare 'its objects cannot be listed' <<<"$key"
    done >picked
  fi
  except_doomed picked | rows '
    BEGIN { load("live", live); for (key in live) crd[value(live[key], "defines")] = key }
    { print crd[type($1)] }' | spare 'it still has objects'
}

# An admission policy stays while a namespace that it guards admits privileged pods.
spare_guards() {
  local selector guarded
  guarded=$(among doomed <live | rows 'index($0, " selector=") { print value($0, "selector") }' | tr + ' ' |
    while read -r selector; do
      survey namespaces -l "$selector"pod-security.kubernetes.io/enforce=privileged
    done | except_doomed | joined_names)
  if [ -z "$guarded" ]; then return; fi
  in_phase guard | spare "it still guards the namespaces $guarded"
}

# The present state of the objects whose earlier state is on standard input. One that has been made anew is another.
still_there() {
  cat >jobs/going
  observe <jobs/going | rows 'BEGIN { load("jobs/going", old) } has(old[$1], "uid=" value($0, "uid"))'
}

# delete_and_wait ROWS [FLAG...]: deletes without waiting, then waits once for all.
delete_and_wait() {
  local since=$SECONDS going=$1 untouched
  shift
  if [ -z "$going" ]; then return; fi
  say "Removing $(census <<<"$going")"
  going=$(observe <<<"$going")
  persist 'delete objects' on_named "$(rows '!has($0, "terminating")' <<<"$going")" \
    kube delete --ignore-not-found --wait=false "$@" >/dev/null
  while :; do
    going=$(still_there <<<"$going")
    if [ -z "$going" ]; then return; fi
    untouched=$(rows '!has($0, "terminating")' <<<"$going")
    if [ -n "$untouched" ]; then
      fail "kubectl reported success, and did not delete $(census <<<"$untouched")." \
        "See whether $(command -v kubectl) is a wrapper that holds back deletions, then run this script again."
    fi
    if lasted "$since" "$GRACE"; then clear_finalizers "$going"; fi
    if lasted "$since" $((TIMEOUT + 1)); then
      fail "these were deleted and are still there after $TIMEOUT s:" \
        "$(rows 'NR <= 20 { print shown($1) ". Look at: " command("describe", $1) }' <<<"$going")" \
        'Mend what holds them, then run this script again.'
    fi
    pause "$since"
  done
}

# The objects of our CRDs, in those namespaces among the rows that are being deleted.
contents_of() {
  local crds
  crds=$(rows 'is_ours($0) && value($0, "defines") != ""' live | joined_names)
  if [ -z "$crds" ] || ! grep -q '^/Namespace/' <<<"$1"; then return; fi
  echo "$1" >picked
  get_state --all-namespaces "$crds" 2>/dev/null | rows 'BEGIN { load("picked", going) } namespace_of($1) in going' || true
}

# Clears the finalizers that no controller has cleared in time. Those of Kubernetes and the cloud stay: without
# them a load balancer or a disk would be left behind.
clear_finalizers() {
  local stuck
  stuck=$({ echo "$1" && contents_of "$1"; } | rows 'has($0, "terminating") && has($0, "finalizers") &&
    kind($1) !~ /^(Service|PersistentVolume(Claim)?|Pod|Namespace|CustomResourceDefinition)$/')
  if [ -z "$stuck" ]; then return; fi
  say "Clearing the finalizers of $(census <<<"$stuck"), which no controller has cleared"
  # Whatever this misses is still there in the next round.
  on_named "$stuck" kube patch --type merge -p '{"metadata":{"finalizers":null}}' >/dev/null 2>&1 || true
}

list_kept() {
  sort kept | rows kept.awk | indent
}
