# Reads the rows `published`, then the values of Secrets with the name of `original`. Prints KEY PHASE MARK for those
# elsewhere that hold one of its values, or a published one.
$1 != "live" { if ($1 == original) known[$2, $3] = 1; next }
$2 == original { known[$3, $4] = 1; next }
{ holders[++count] = $2; held[count] = $3 SUBSEP $4 }
END { for (i = 1; i <= count; i++) if (held[i] in known && !told[holders[i]]++) print holders[i], "other", "-" }
