# Compares the wanted credentials with those that exist. A value that opens a claim's data is never replaced, unless it
# is published or renewed. Reads `credentials`, `credential-keys`, `renewed`, and what known_values prints. Prints a line
# for each thing to do or to refuse:
#   create SECRET JSON | patch SECRET JSON | restart SECRET READER... | lost SECRET CLAIM
BEGIN { load("seen", state) }
function pair(key, text) { return ",\"" key "\":\"" text "\"" }
function map(name, pairs) { return "\"" name "\":{" substr(pairs, 2) "}" }
FILENAME == "credentials" { secrets[++count] = $0; claim[$1] = $3; next }
FILENAME == "credential-keys" { rows[++keys] = $0; next }
FILENAME == "renewed" { renewed[$1, $2] = renewing[$1] = renewable[$1] = 1; next }
$1 == "published" { published[$2, $3, $4] = renewable[$2] = 1 } # Such a Secret's server takes up a new value at its start.
$1 == "carried" { known[$2] = $3 }
$1 == "live" && !(($2, $3, $4) in published || ($2, $3) in renewed) { live[$2, $3] = $4 }
$1 == "text" { texts[$2, $3] = $4 }
$1 == "password" { password = $2 }
$1 == "fresh" { fresh[++made] = $2 }
END {
  if (!made) exit 1 # Reading the cluster has failed.

  # Keys with one shared name have one value. Find those that were given, or that exist.
  for (i = 1; i <= keys; i++) {
    split(rows[i], row, " ")
    if (row[3] == "password" && password != "") given[row[4]] = password
    # A renewal that was interrupted has reached this Secret, and perhaps not the later ones.
    if ((row[1], row[2]) in live && has(state[row[1]], "renewed")) {
      renewing[row[1]] = 1
      if (row[3] != "text" && !(row[4] in newest)) newest[row[4]] = live[row[1], row[2]]
    }
    # Of two values with one name, that which opens a volume counts.
    if (row[3] != "text" && (row[1], row[2]) in live && (!(row[4] in known) || claim[row[1]] in state))
      known[row[4]] = live[row[1], row[2]]
  }

  # Choose the value of each key. `coded` gathers JSON with values in base64, and `plain` with new random ones.
  for (i = 1; i <= keys; i++) {
    split(rows[i], row, " ")
    secret = row[1]; key = row[2]; name = row[4]; locked = claim[secret] in state
    held = (secret, key) in live; old = held ? live[secret, key] : ""
    if (held && locked && (!(name in newest) || row[5] == "fixed")) continue
    if (row[3] == "text") {
      if (!held || (secret in state && is_ours(state[secret]))) new = texts[secret, key]; else new = old
    } else if (name in given && !locked) new = given[name]
    else if (name in newest) new = newest[name]
    else if (held) new = old
    else if (name in known) new = known[name]
    else if (locked && !(secret in renewable)) { lost[secret] = 1; continue }
    else {
      if (!(name in drawn)) drawn[name] = fresh[++used]
      plain[secret] = plain[secret] pair(key, drawn[name])
      continue
    }
    if (new != old || !(secret in state)) coded[secret] = coded[secret] pair(key, new)
  }

  # Say what to do with each Secret.
  for (i = 1; i <= count; i++) {
    fields = split(secrets[i], row, " "); secret = row[1]; readers = ""
    if (secret in lost) { print "lost", secret, row[3]; continue }
    for (j = 4; j <= fields; j++) if (row[j] in state) readers = readers " " row[j]
    changed = (plain[secret] coded[secret]) != "" || !(secret in state)
    # The mark outlives an interrupted run, so that the next one still restarts the readers.
    notes = readers == "" ? "" : pair("kubeflow-cdk8s/restart-readers", "true")
    if (secret in renewing) notes = pair("kubeflow-cdk8s/restart-readers", "renewed")
    data = map("data", coded[secret]) "," map("stringData", plain[secret])
    if (!(secret in state)) {
      if (row[3] != "-") notes = notes pair("kubeflow-cdk8s/keep", "true")
      labels = pair("kubeflow-cdk8s/instance", instance) pair("kubeflow-cdk8s/component", row[2])
      names = pair("namespace", part(secret, 3)) pair("name", part(secret, 4))
      metadata = map("metadata", names "," map("labels", labels) "," map("annotations", notes))
      print "create", secret, "{" metadata pair("apiVersion", "v1") pair("kind", "Secret") "," data "}"
    } else if (changed) print "patch", secret, "{\"metadata\":{" map("annotations", notes) "}," data "}"
    if ((changed && readers != "") || secret in renewing || (secret in state && has(state[secret], "restart-readers")))
      restarts = restarts "restart " secret readers ORS
  }
  # No mark goes before every Secret is written.
  printf "%s", restarts
}
