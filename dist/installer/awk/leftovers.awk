# Reads the rows `old` of plan/upstream, then the facts of objects. Prints the row of each object that has one, under
# the object's own key.
FILENAME != "live" && FILENAME != "seen" { old[$1] = from($0, 2); next }
value($0, "instance") != "" && !is_ours($0) || told[$1]++ { next }
{
  hashed = $1 ~ /-[245-9bcdfghkmt]+$/ && substr($1, length($1) - 10, 1) == "-" ? substr($1, 1, length($1) - 10) "*" : ""
  anywhere = has($0, "owned") ? type($1) "/*/" part($1, 4) : ""
}
$1 in old { print $1, old[$1]; next }
hashed in old { print $1, old[hashed]; next }
anywhere in old { print $1, old[anywhere] }
