# shellcheck shell=bash
# What the cluster must have. A check prints a line for each problem, and all are reported together.

# minor_version client|server
minor_version() {
  awk -v side="$1" '
    index($0, side "Version") { inside = 1 }
    inside && /"gitVersion"/ { split($2, number, "."); print number[2] + 0; exit }' versions
}

check_versions() {
  local client server oldest
  oldest=$(setting kubernetes)
  client=$(minor_version client)
  server=$(minor_version server)
  if [ "$server" -lt "$oldest" ]; then
    echo "The cluster runs Kubernetes 1.$server, and this bundle needs 1.$oldest or newer." \
      'Upgrade the cluster, or make a bundle with an older kubernetesVersion.'
  fi
  if [ "$client" -lt 29 ]; then echo "kubectl is version 1.$client. Install kubectl 1.29 or newer."; fi
}

# denied PERMISSIONS: prints "RESOURCE VERB" for each that the reader lacks.
denied() {
  rows access-reviews.awk <<<"$1" | kube create --validate=false -f - -o \
    'go-template={{if not .status.allowed}}{{with .spec.resourceAttributes}}{{.resource}} {{.verb}}{{"\n"}}{{end}}{{end}}'
}

# One review answers for a cluster-admin. Anybody else gets one for each verb.
check_permissions() {
  persist 'check permissions' denied '* * *' >picked
  if [ -s picked ]; then persist 'check permissions' denied "$(cat permissions)" >picked; fi
  if [ ! -s picked ]; then return; fi
  echo 'You lack these permissions in the whole cluster. Use a context with the ClusterRole cluster-admin.'
  awk '{ verbs[$1] = verbs[$1] " " $2 } END { for (type in verbs) print "  " type ":" verbs[type] }' picked | sort
}

# A claim that exists needs nothing more.
check_storage() {
  if [ -z "$(except live <needed-storage)" ]; then return; fi
  survey storageclasses,persistentvolumes >picked
  except live <needed-storage | rows missing-storage.awk picked -
}

read_nodes() {
  persist 'list the nodes' kube get node -o "go-template-file=$TEMPLATES/nodes.gotmpl" >nodes
}

warn_of_capacity() {
  local warning
  warning=$(rows capacity.awk "capacity=$(setting capacity)" nodes)
  if [ -n "$warning" ]; then say "Warning: $warning Pods may stay Pending until you add nodes." >&2; fi
}

# Writes nothing to the cluster. Fills `problems`, `live` and `stale`, and stops only where it could not go on.
# A Job has no right to apply or prune, not even in a dry run, so it leaves those checks to its GitOps tool.
preflight() {
  STEP='checking the cluster'
  check_versions >problems
  if [ "$MODE" != --job ]; then check_permissions >>problems; fi
  if [ "$MODE" != --diff ]; then
    refuse_on_problems
    await_lock
  fi
  read_inventory
  if [ "$MODE" != --job ]; then except objects <inventory >stale; fi
  profile_namespaces >picked
  take_stock objects stale needed-objects picked
  if [ -n "$ADOPT" ]; then survey_upstream; fi
  if [ -z "$ADOPT" ] && point_to_adoption >>problems; then return; fi
  {
    if [ -n "$ADOPT" ]; then check_adoption; fi
    rows ownership.awk "adopting=$ADOPT" objects
    check_credentials
    if [ "$MODE" != --secrets-only ]; then
      check_same_application inventory
      rows profile-owners.awk objects
      if [ "$MODE" = --job ]; then check_handed_over; else check_updates; fi
      rows missing-objects.awk needed-objects
      check_storage
      read_nodes
      check_requirements
    fi
  } >>problems
}
