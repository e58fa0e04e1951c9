# Reads the facts of Profiles, then of namespaces, and prints rows for `doomed`: the Profiles that are of no other
# instance, and the namespaces that doomed Profiles own.
BEGIN { load("doomed", doomed) }
$1 in doomed { next }
kind($1) == "Profile" && (is_ours($0) || value($0, "instance") == "") { doomed[$1] = 1; print $1, "custom", "keep" }
("kubeflow.org/Profile//" value($0, "profile")) in doomed { print $1, "tenant", "keep" }
