# Reads `nodes`, and names those that have all of LABELS, and whose field `wanted` matches PATTERN. LABELS is "-", or
# words like "key":"value". It and PATTERN come from the environment, where awk leaves a backslash alone.
# It names none unless they are the `share` of the nodes with those labels: "all", "part", or "-" for either.
BEGIN { FS = "\t" }
{ field["kubelet"] = $2; field["architecture"] = $5; field["network"] = $6; field["labels"] = $7 }
ENVIRON["LABELS"] != "-" { for (i = split(ENVIRON["LABELS"], labels, " "); i > 0; i--) if (!index($7, labels[i])) next }
{ nodes++ }
split(field[wanted], words, " ") && words[1] ~ ENVIRON["PATTERN"] { found[++count] = "Node/" $1 }
END { if (share == "-" || (share == "all") == (count == nodes)) for (i = 1; i <= count; i++) print found[i] }
