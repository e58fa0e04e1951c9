# Names the rows of `kept` with their reasons, and only counts the CRDs that have none. A Profile stands for all
# that is in its namespace.
BEGIN { load("kept", kept) }
("kubeflow.org/Profile//" part($1, 3)) in kept { next }
$2 == "crd" && NF == 3 { crds++; next }
{ print shown($1) (NF > 3 ? " (" from($0, 4) ")" : "") }
END { if (crds) print crds (crds == 1 ? " CRD" : " CRDs") " for the objects that users make" }
