# Reads the facts of the workloads that tell a release, then the rows `sign` of plan/upstream. Prints "release NAME" for
# the releases that they all fit, or else a problem.
FILENAME == "seen" {
  tag = value($0, "image")
  sub(/%40.*/, "", tag); sub(/.*%3A/, "", tag); gsub(/%2F/, "/", tag)
  tags[$1] = tag
  found = found (found == "" ? "" : ", ") part($1, 4) " " tag
  next
}
!listed[$2]++ { releases[++count] = $2; known = known (count > 1 ? ", " : "") $2 }
$1 in tags && !has(" " from($0, 3), tags[$1]) { differs[$2] = 1 }
END {
  for (i = 1; i <= count; i++) if (!(releases[i] in differs)) fitting = fitting (fitting == "" ? "" : " or ") releases[i]
  if (found == "") print "The cluster has no Kubeflow of upstream's that this bundle could adopt. Leave out --adopt."
  else if (fitting != "") print "release", fitting
  else print "This Kubeflow is none of the releases that can be adopted, which are " known ". It runs " found "." \
    " Upgrade it to one of them with upstream's manifests. Or install in another cluster, and restore a backup there."
}
