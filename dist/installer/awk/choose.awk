# Sorts the rows of objects that exist and carry our label. Those with one of `marks` go to the table `kept`. The others
# are printed, in reverse order. An annotation in the cluster counts as the mark "keep".
BEGIN { load("live", live) }
!is_ours(live[$1]) { next }
has(" " marks, $3) || (has(" " marks, "keep") && has(live[$1], "keep")) { print $1, $2, $3 >"kept"; next }
$2 == "namespace" && value(live[$1], "profile") != "" { $2 = "tenant" } # Its controllers must still run.
{ doomed[++count] = $1 " " $2 " " $3 }
END { while (count) print doomed[count--] }
