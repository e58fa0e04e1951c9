# Reads `refused`, and prints a problem with its way out for each update that will never be accepted. A Job of ours that
# cannot change goes to the table `replaced` instead, and so does, when `adopting`, a workload or a binding.
BEGIN { load("live", live); load("objects", own) }
function differs(name) { return value(own[$1], name) != "" && value(own[$1], name) != value(live[$1], name) }
!/is invalid/ && !(kind($1) == "PersistentVolumeClaim" && /is forbidden/ && differs("size")) { next }
{
  reason = from($0, 2); sub(/^[^"]*"[^"]*" is (invalid|forbidden): +([*] )?/, "", reason)
  field = reason; sub(/:.*/, "", field)
  fixed = $0 ~ /immutable|(cannot|may not|can not)( be)? (change|less)|Forbidden: updates to/
}
adopting && fixed && kind($1) ~ /^(Deployment|StatefulSet|DaemonSet|Service|(Cluster)?RoleBinding)$/ { print $1 >"replaced"; next }
adopting && !fixed && kind($1) !~ /^(PersistentVolumeClaim|CustomResourceDefinition)$/ { next } # Old fields, which will go.
fixed && !is_ours(live[$1]) && !adopting {
  print shown($1) " was not made by this installer, and its " field " cannot change to that of this bundle." \
    " Name its value in the bundle, or give the bundle's object another name."
  next
}
type($1) == "batch/Job" && fixed { print $1 >"replaced"; next }
field ~ /^status.storedVersions/ {
  split(reason, quoted, "\"")
  print shown($1) " has stored objects as " quoted[2] ", a version that this bundle drops." \
    " Migrate them to a version that stays, then take it out of the status.storedVersions of the CRD."
  next
}
differs("class") {
  print shown($1) " has the StorageClass \"" value(live[$1], "class") "\", which cannot change to \"" \
    value(own[$1], "class") "\". Name the old class in the bundle."
  next
}
differs("size") {
  print shown($1) " has the size " value(live[$1], "size") ", which cannot change to " value(own[$1], "size") \
    ". A claim cannot shrink, and grows only once it is bound, in a class that allows it. Name the old size in the bundle."
  next
}
!fixed { print "The server refuses the update of " shown($1) ": " substr(reason, 1, 400); next }
{
  sub(/^spec[.]/, "", field)
  printf "%s has another %s than in this bundle, and that cannot change. ", shown($1), field
  if (kind($1) ~ /^(PersistentVolumeClaim|CustomResourceDefinition)$/ || has(live[$1], "keep"))
    print "Deleting it would lose data, so name the old value in the bundle."
  else print "Name the old value in the bundle, or delete the object first: " command("delete", $1)
}
