# shellcheck shell=bash
# For --adopt: the passwords and keys of upstream's install. As in credentials.sh, values go through pipes only.

DEX=apps/Deployment/auth/dex

# The values of the Secret that may have been copied, and of its namesakes in all namespaces.
namesakes() {
  local secret
  for secret in $(upstream copied); do read_values secrets -A "--field-selector=metadata.name=$(basename "$secret")" || return; done
}

# Rows for `leftovers`. Once a copy has gone, the profile gets a key of its own.
copied_secrets() {
  { upstream published && namesakes; } | rows copies.awk "original=$(upstream copied)" -
}

# Prints "user EMAIL own|published|unknown [BASE64]" for each user of the Dex that runs, with the hash of the password.
old_logins() {
  local sources user hash
  sources=$(on_named "$DEX" kube get --ignore-not-found -o "go-template-file=$TEMPLATES/sources.gotmpl") || return
  {
    on_named "$(grep ^/Secret/ <<<"$sources")" kube get --ignore-not-found -o \
      'go-template={{range .items}}{{range $key, $value := .data}}variable {{$key}} {{base64decode $value}}{{"\n"}}{{end}}{{end}}' &&
      dex_config "$(grep ^/ConfigMap/ <<<"$sources")" |
      kube label --local -f - read=yes -o "go-template-file=$TEMPLATES/dex-users.gotmpl"
  } | rows hashes.awk - | while read -r user hash; do
    hash=$(printf '%s' "$hash" | base64 | tr -d '\n')
    case "$hash:$(upstream published | tr '\n' ' ')" in
      :*) echo "user $user unknown" ;;
      *" $hash "*) echo "user $user published" ;;
      *) echo "user $user own $hash" ;;
    esac
  done
}

# dex_config ROWS: Dex's file from among these ConfigMaps, as a field of an object, so that kubectl can parse it.
dex_config() {
  printf 'apiVersion: dexidp.io/v1\nkind: Configuration\nmetadata: {name: dex}\nconfig:\n'
  on_named "$1" kube get --ignore-not-found -o 'go-template={{range .items}}{{with .data}}{{or (index . "config.yaml") ""}}{{end}}{{end}}' |
    sed '/^---/d' | indent
}

# For awk/plan-credentials.awk: the values to replace, and the hashes to carry over. A key that profiles hold is as good
# as published.
upstream_values() {
  sed -n '/^published /p' upstream
  namesakes | rows '$2 != original { print "published", original, $3, $4 }' "original=$(upstream copied)" - || return
  old_logins | rows 'FILENAME == "logins" { key[tolower($4)] = $3; next } $3 == "own" && $2 in key { print "carried", key[$2], $4 }' logins -
}

# A token that the published password has got would outlast that password. The new Dex makes other keys.
end_old_sessions() {
  local keys=dex.coreos.com/SigningKey/auth/openid-connect-keys
  if [ -z "$(echo "$DEX" | among objects | not_ours_yet)" ]; then return; fi
  keys=$(observe <<<"$keys")
  persist "delete Dex's keys" on_named "$keys" kube delete --ignore-not-found >/dev/null
}

# Prints KEY NAME for each hash that stands under upstream's name for it.
old_hashes() {
  on_named "$(awk '$3 == "-"' credentials)" read_values |
    rows 'FILENAME == "credential-keys" { wanted[$1, $2]; next } $4 ~ /^JDJ/ && !(($2, $3) in wanted) { print $2, $3 }' credential-keys -
}
