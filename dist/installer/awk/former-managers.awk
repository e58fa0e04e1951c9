# Reads `objects`, and prints KEY MANAGER where the installer or a GitOps tool has applied one under another name than
# `manager`. In an adopted namespace, what a tool has set may be its owner's.
BEGIN { load("live", live) }
value($0, "file") == "" || !is_ours(live[$1]) { next }
{
  for (i = split(live[$1], facts, " "); i > 1; i--) {
    if (!sub(/^by=/, "", facts[i]) || facts[i] == manager) continue
    if (facts[i] == "kubeflow-cdk8s" || !has(live[$1], "adopted")) print $1, facts[i]
  }
}
