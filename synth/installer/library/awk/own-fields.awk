# Gives `manager` the fields that kubectl or a GitOps tool has set, so that its next apply takes away those that the
# bundle lacks. What controllers have set stays theirs. Reads objects with their managedFields, and prints those that
# change. It relies on kubectl's JSON: a List, with a field on each line, in alphabetical order, and four spaces a level.
function keep(text) { lines[++count] = text }

# Adds a field, whose steps are between SUBSEPs, to the tree of all that are taken.
function take(field,  steps, depth, i, above) {
  depth = split(field, steps, SUBSEP)
  above = ""
  for (i = 2; i <= depth; i++) {
    if (!((above, steps[i]) in known)) below[above] = below[above] SUBSEP steps[i]
    known[above, steps[i]] = 1
    above = above SUBSEP steps[i]
  }
}
function tree(above,  steps, width, i, text) {
  width = split(below[above], steps, SUBSEP)
  for (i = 2; i <= width; i++) text = text (i > 2 ? "," : "") steps[i] ":" tree(above SUBSEP steps[i])
  return "{" text "}"
}

function end_entry(  old, i) {
  old = entry ~ /"manager": "(kubectl|k9s|argocd|kustomize-controller|before-first-apply|Terraform)/
  if (index(entry, "\"subresource\": \"status\"")) old = 0
  else if (index(entry, "\"manager\": \"" manager "\",\"operation\": \"Apply\"")) old = 1
  else if (old) changed = 1
  if (old) for (i = 1; i <= leaves; i++) take(leaf[i]); else keep("{" entry "},")
}

{ match($0, /^ */); level = RLENGTH / 4; text = substr($0, RLENGTH + 1) }
level < 2 { next }
level == 2 && text == "{" { count = changed = 0; split("", known); split("", below); next }
level == 2 { if (changed) { print "{"; for (n = 1; n <= count; n++) print lines[n]; print "}" }; next }
level == 3 { section = text; if (text ~ /^"apiVersion"/) version = text }
section !~ /^"metadata"/ { keep(text); next }

level == 4 && text ~ /^"managedFields"/ { inside = 1; keep(text); next }
level == 4 && inside {
  keep("{" version "\"fieldsType\":\"FieldsV1\",\"fieldsV1\":" tree("") ",\"manager\":\"" manager "\",\"operation\":\"Apply\"}")
  inside = 0
}
inside && level == 5 { if (text == "{") { entry = ""; leaves = 0 } else end_entry(); next }
inside {
  entry = entry text
  if (level == 6 || !match(text, /: [{][}]?,?$/)) next
  path[level] = (level > 7 ? path[level - 1] : "") SUBSEP substr(text, 1, RSTART - 1)
  # The step "." says that a field itself is owned, whatever is below it.
  if (text ~ /[}],?$/) leaf[++leaves] = path[level] (text ~ /^"[.]"/ ? "" : SUBSEP "\".\"")
  next
}

# kubectl would renew this note, and later act on it.
level == 5 && text ~ /^"kubectl.kubernetes.io.last-applied-configuration"/ { if (text !~ /,$/) sub(/,$/, "", lines[count]); next }
{ keep(text) }
