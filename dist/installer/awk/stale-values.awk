# Reads `credential-keys`, then the facts of Secrets. Prints KEY NAME for each value that we wrote and do not want.
FILENAME == "credential-keys" { wanted[$1, $2] = 1; next }
{ for (i = 2; i <= NF; i++) if (sub(/^wrote=f:/, "", $i) && has($0, "key=" $i) && !(($1, $i) in wanted)) print $1, $i }
