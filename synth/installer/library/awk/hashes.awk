# Reads "variable NAME VALUE", then the lines of templates/dex-users.gotmpl. Prints EMAIL for each user, and the hash of
# the password if one of bcrypt is there.
$1 == "variable" { variables[$2] = $3 }
$1 == "user" {
  hash = $3 == "-" ? variables[$4] : $3
  print tolower($2), (hash ~ /^[$]2[aby][$]/ && length(hash) == 60 ? hash : "")
}
