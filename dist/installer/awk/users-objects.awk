# Prints the key of each row, followed by "users" if the object holds data or is in one of the namespaces of `picked`.
# Those keep the fields that the bundle does not set, such as the volume of a claim.
BEGIN { load("picked", profiles) }
{ print $1 (kind($1) ~ /^(PersistentVolumeClaim|Profile)$/ || $1 in profiles || namespace_of($1) in profiles ? " users" : "") }
