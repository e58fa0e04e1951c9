# Reads `objects`, `leftovers` and `doomed`, and prints what an adoption does with each object.
BEGIN { load("live", live); load("replaced", replaced) }
FILENAME == "objects" && value($0, "file") != "" { own[++count] = $1; mark[$1] = $2 == "crd" ? "-" : $3 }
FILENAME == "leftovers" && NF > 3 && !($4 in live) { successor[$1] = $4; renamed[$4] = 1 }
FILENAME == "doomed" { gone[++going] = $1 }
END {
  for (i = 1; i <= count; i++) {
    key = own[i]
    if (key in replaced) print "replace " shown(key)
    else if (key in live) print (mark[key] == "keep" ? "keep    " : "change  ") shown(key)
    else if (!(key in renamed)) print "create  " shown(key)
  }
  for (; going; going--) {
    key = gone[going]
    print (key in successor ? "rename  " shown(key) " -> " part(successor[key], 4) : "prune   " shown(key))
  }
}
