# Passes the rows of `objects` that the bundle would update, and in which a field cannot change: by their kind, which is
# among `kinds`, or because they are marked immutable.
BEGIN { load("live", live) }
!($1 in live) || value($0, "file") == "" { next }
{ owner = value(live[$1], "instance") }
owner != instance && owner (adopting ? "" : value($0, "sole")) != "" { next }
has(" " kinds, type($1)) || has(live[$1], "immutable")
