"""What Metacontroller tells about a profile's namespace."""

import base64

from objects import KEY_SECRET
from settings import HOME_NAMESPACE, Store

RBAC = "rbac.authorization.k8s.io/v1"
# On the binding of a group's member whose session has ended. It grants nothing, and that member has not left.
HOLDER = "kubeflow-cdk8s/key-holder"


def related_rules(store: Store, namespace: str) -> list[dict]:
    """What the hook must see besides its own objects. A change to one of these makes Metacontroller ask again."""
    secrets = {"apiVersion": "v1", "resource": "secrets"}
    if store.built_in:
        bindings = {"apiVersion": RBAC, "resource": "rolebindings", "namespace": namespace}
        return [bindings, secrets | {"namespace": namespace, "names": [KEY_SECRET]}]
    source = store.secret_for(namespace)
    return [secrets | {"namespace": HOME_NAMESPACE, "names": [source]}] if source else []


def key_in(secret: dict | None) -> tuple[str, str]:
    """A part that is missing is empty."""
    data = (secret or {}).get("data") or {}
    access, private = (base64.b64decode(data.get(part, "")) for part in ("accesskey", "secretkey"))
    return access.decode(errors="replace"), private.decode(errors="replace")


class Namespace:
    def __init__(self, request: dict) -> None:
        self.request = request
        metadata = request["object"]["metadata"]
        self.name: str = metadata["name"]
        self.labels: dict[str, str] = metadata.get("labels") or {}
        self.annotations: dict[str, str] = metadata.get("annotations") or {}
        self.terminating = "deletionTimestamp" in metadata

    def attached(self, kind: str, name: str) -> dict | None:
        """An object that Metacontroller has made here."""
        return (self.request["attachments"].get(kind) or {}).get(f"{self.name}/{name}")

    def secret(self, namespace: str, name: str) -> dict | None:
        """One of `related_rules`, whoever made it."""
        return self.request["related"]["Secret.v1"].get(f"{namespace}/{name}")

    def key_holders(self) -> set[str]:
        """Who may have read the key. Its own accounts come and go with its workloads, and viewers read no Secret."""

        def name_of(subject: dict) -> str:
            if subject["kind"] == "ServiceAccount":
                return f"User system:serviceaccount:{subject.get('namespace') or self.name}:{subject['name']}"
            return f"{subject['kind']} {subject['name']}"

        def subjects_of(binding: dict) -> list[dict]:
            away = (binding["metadata"].get("annotations") or {}).get(HOLDER)
            return binding.get("subjects") or ([{"kind": "User", "name": away}] if away else [])

        subjects = {
            name_of(subject)
            for binding in self.request["related"][f"RoleBinding.{RBAC}"].values()
            if (binding["roleRef"]["kind"], binding["roleRef"]["name"]) != ("ClusterRole", "kubeflow-view")
            for subject in subjects_of(binding)
        }
        return {name for name in subjects if not name.startswith(f"User system:serviceaccount:{self.name}:")}
