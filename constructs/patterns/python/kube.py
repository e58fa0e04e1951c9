"""Calls Kubernetes with the pod's own account. The images of our programs have no client for it."""

import json
import os
import ssl
from pathlib import Path
from urllib.parse import quote, urlencode
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

ONLY_METADATA = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"


def collection(api_version: str, kind: str, namespace: str | None = None, plural: str = "") -> str:
    """The path of a kind. Without a namespace, that of all its objects."""
    plural = plural or (f"{kind[:-1]}ies" if kind.endswith("y") else f"{kind}s")
    within = f"/namespaces/{namespace}" if namespace else ""
    return f"/{'apis' if '/' in api_version else 'api'}/{api_version}{within}/{plural.lower()}"


def path_of(manifest: dict) -> str:
    metadata = manifest["metadata"]
    # That of a RoleBinding may have almost any character.
    name = quote(metadata["name"])
    return f"{collection(manifest['apiVersion'], manifest['kind'], metadata.get('namespace'))}/{name}"


class Kubernetes:
    """A call that fails raises an OSError, which is an HTTPError if the server has answered."""

    def __init__(self, seconds: float = 30) -> None:
        self.seconds = seconds
        host, port = os.environ["KUBERNETES_SERVICE_HOST"], os.environ["KUBERNETES_SERVICE_PORT"]
        self.url = f"https://{f'[{host}]' if ':' in host else host}:{port}"
        self.account = Path(os.environ.get("ACCOUNT_FOLDER", "/var/run/secrets/kubernetes.io/serviceaccount"))
        authority = ssl.create_default_context(cafile=self.account / "ca.crt")
        self.http = build_opener(ProxyHandler({}), HTTPSHandler(context=authority))

    def request(
        self, method: str, path: str, body: dict | None = None, accept: str = "*/*", sent_as: str = "json", **query: str
    ) -> dict:
        # The kubelet renews the token.
        token = (self.account / "token").read_text().strip()
        headers = {"Authorization": f"Bearer {token}", "Content-Type": f"application/{sent_as}", "Accept": accept}
        url = f"{self.url}{path}?{urlencode(query)}" if query else self.url + path
        request = Request(url, body and json.dumps(body).encode(), headers, method=method)
        with self.http.open(request, timeout=self.seconds) as reply:
            return json.load(reply)

    def items(self, path: str, accept: str = "*/*", **selectors: str) -> list[dict]:
        """From the API server's cache. Otherwise it would read every object of the kind from etcd."""
        return self.request("GET", path, accept=accept, resourceVersion="0", **selectors)["items"] or []

    def apply(self, manifest: dict, manager: str, *, force: bool = True) -> dict:
        options = {"sent_as": "apply-patch+yaml", "fieldManager": manager, "force": str(force).lower()}
        return self.request("PATCH", path_of(manifest), manifest, **options)

    def merge(self, path: str, changes: dict) -> dict:
        return self.request("PATCH", path, changes, sent_as="merge-patch+json")

    def owner(self, cluster_role: str) -> dict:
        """For `ownerReferences`. Kubernetes then deletes what a program made when its setting or the bundle goes."""
        role = self.request("GET", f"/apis/rbac.authorization.k8s.io/v1/clusterroles/{cluster_role}")
        metadata = role["metadata"]
        return {"apiVersion": role["apiVersion"], "kind": role["kind"], "name": cluster_role, "uid": metadata["uid"]}
