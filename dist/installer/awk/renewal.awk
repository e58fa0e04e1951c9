# Reads `logins` and `credential-keys`. WANTED in the environment is a user, or a Secret as NAME or NAMESPACE/NAME.
# Writes its keys into the table `renewed`, with all that share a value with one, and prints a line for each problem.
BEGIN { load("live", live); wanted = ENVIRON["WANTED"] }
function named(secret) { return part(secret, 3) "/" part(secret, 4) }
FILENAME == "logins" { if (tolower($4) == tolower(wanted)) login["/Secret/" $1 "/" $2, $3] = 1; next }
$3 == "text" { next }
{ rows[++count] = $0 }
!listed[$1]++ { choices = choices " " named($1) }
($1, $2) in login || wanted == named($1) || wanted == part($1, 4) {
  chosen[$4] = 1
  if (!found[$1]++) matches = matches (matches == "" ? "" : " and ") named($1)
}
END {
  if (matches == "") print wanted " is no user with a password, and none of the bundle's credentials:" choices
  if (matches ~ / /) print wanted " names " matches ". Give the namespace too."
  for (i = 1; i <= count; i++) {
    split(rows[i], row, " "); secret = row[1]
    if (!(row[4] in chosen)) continue
    print secret, row[2] >"renewed"
    if (judged[secret]++) continue
    if (row[5] == "fixed")
      print shown(secret) " opens a volume whose server keeps its first value. Change it in the server, then in the Secret."
    else if (secret in live && !is_ours(live[secret]))
      print shown(secret) " was not made by this installer. Change it at its source, and restart its readers."
  }
}
