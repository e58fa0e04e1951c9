# Reads the rows of what is installed, and prints a problem if it has workloads and the bundle has none of them.
BEGIN { load("objects", own); load("live", live) }
has(live[$1], "component=installer") { next } # A GitOps tool runs the same Jobs for any application.
$2 == "workload" && is_ours(live[$1]) { note("installed", shown($1)); if ($1 in own) shared = 1 }
END {
  if (shared || !noted["installed"]) exit
  print "This bundle shares no workload with the installed instance " instance ", and would remove all of it: " \
    some("installed") ". If it is another application, give it another name. If you mean it, add --yes."
}
