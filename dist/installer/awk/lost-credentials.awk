# Reads the lines of plan-credentials.awk, and prints a problem for each claim whose Secret lacks a value.
BEGIN { load("live", live) }
$1 != "lost" { next }
!is_ours(live[$3]) {
  print shown($3) " was not made by this installer, and " shown($2) " has no password for its data." \
    " Put that password into the Secret, or use another cluster."
  next
}
{
  print shown($3) " has outlived " shown($2) ", or a key of it, and its data opens only with the old values." \
    " Restore the Secret from a backup."
}
