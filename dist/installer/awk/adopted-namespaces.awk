# Passes the rows of namespaces that were there before this instance, and so may hold more than we know of. One with our
# label and no mark is among them if the server's record of who set which field shows that someone else made it, or that
# it got the label later and is older than the inventory, which was created at the time `recorded`.
# One that a Profile owns goes with that.
BEGIN { load("live", live) }
$2 != "namespace" || $3 == "system" || !($1 in live) || value(live[$1], "profile") != "" { next }
{ state = live[$1]; created = value(state, "created") }
!is_ours(state) || has(state, "adopted") || has(state, "made-by-another") ||
  (value(state, "labelled") > created && (recorded == "" || created < recorded))
