# Reads `objects`, and prints a problem for those that another instance owns, that are being deleted, or that someone
# else made and the installer does not take over. When `adopting`, it takes all but what Helm has installed.
BEGIN {
  load("live", live)
  # By the topic in an object's note "sole".
  advice["cert-manager"] = "To use that cert-manager, set existing.certManager to true and synthesize again."
  advice["istio"] = "To use that Istio, set existing.istio to true and synthesize again."
  advice["argo"] = "Pipelines works only with the Argo Workflows that it brings, which would also run the Workflows of" \
    " that one. Set components.pipelines to false and synthesize again, or use another cluster."
  advice["other"] = "It takes none of them over. Leave what brings them out of the bundle, or use another cluster."
}
!($1 in live) { next }
{ owner = value(live[$1], "instance"); topic = value($0, "sole") }
owner != "" && owner != instance { note("instance " owner, shown($1)); next }
owner == "" && topic != "" && (!adopting || has(live[$1], "helm")) { note(topic, shown($1)); next }
has(live[$1], "terminating") { print shown($1) " is being deleted. Wait until it has gone." }
END {
  for (topic in noted) {
    if (topic in advice)
      print "The cluster has objects that this installer did not make: " some(topic) ". " advice[topic]
    else print "The " topic " owns " some(topic) ". Two instances cannot share an object." \
      " To upgrade that one, give this bundle its name. Otherwise leave these objects out of this bundle."
  }
}
