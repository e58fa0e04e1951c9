# Reads `objects`, and prints a problem for each Profile whose namespace exists and is someone else's. Its owner and its
# contributors would get rights there, whoever made it.
BEGIN { load("live", live) }
type($1) != "kubeflow.org/Profile" || !((key = "/Namespace//" part($1, 4)) in live) { next }
{ owner = "owner=" value($0, "owner"); state = live[key] }
has(state, "terminating") { print shown(key) " is being deleted. Wait until it has gone."; next }
has(state, owner) { next }
(is_ours(state) || has(state, "profile=" part($1, 4))) && (is_ours(live[$1]) || has(live[$1], owner)) { next }
{
  print shown(key) " exists and belongs to someone else, and " shown($1) " would give its users rights there." \
    " Give the profile another name. Or, to hand the namespace to its owner: " \
    command("annotate --overwrite", key) " owner=EMAIL"
}
