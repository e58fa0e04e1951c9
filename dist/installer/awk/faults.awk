# Reads rows of KEY FACT that do not hold in the table that `table` names. Prints KEY TEXT, once for each object.
NR == 1 { load(table, state) }
told[$1]++ { next }
!($1 in state) { print $1, shown($1) " does not exist."; next }
{
  fault = $2 ~ /^caBundle/ ? "has no caBundle" : $2 == "endpoint" ? "has no ready pod" : "is not " $2
  if ($2 == "finalizers") fault = "has not been set up by its controller"
  sub(/^is not key=/, "lacks the key ", fault)
  print $1, shown($1) " " fault ". Look at: " command("describe", $1)
}
