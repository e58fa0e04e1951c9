"""Keeps a copy of each pull Secret in the bundle's namespaces and in every profile. Anybody else's stays."""

import json
import logging
import os
import signal
import ssl
import sys
import time
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

# A wrong name in the settings must not hand out a Secret of another kind.
PULL_TYPES = ("kubernetes.io/dockerconfigjson", "kubernetes.io/dockercfg")


class Cluster:
    def __init__(self, url: str, account: Path) -> None:
        self.url = url
        self.account = account
        authority = ssl.create_default_context(cafile=account / "ca.crt")
        self.http = build_opener(ProxyHandler({}), HTTPSHandler(context=authority))

    def request(self, path: str, applied: dict | None = None, **query: str) -> dict:
        # The kubelet renews the token.
        token = (self.account / "token").read_text().strip()
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/apply-patch+yaml"}
        body, method = (json.dumps(applied).encode(), "PATCH") if applied else (None, "GET")
        request = Request(f"{self.url}{path}?{urlencode(query)}", body, headers, method=method)
        with self.http.open(request, timeout=30) as reply:
            return json.load(reply)

    def items(self, plural: str, **selectors: str) -> list[dict]:
        """From the API server's cache."""
        return self.request(f"/api/v1/{plural}", resourceVersion="0", **selectors)["items"]


def copy_secret(cluster: Cluster, name: str, home: str, namespaces: set[str], owner: dict) -> None:
    found = {it["metadata"]["namespace"]: it for it in cluster.items("secrets", fieldSelector=f"metadata.name={name}")}
    original = found.get(home, {})
    if original.get("type") not in PULL_TYPES:
        logging.error("%s/%s is missing, or is no pull Secret", home, name)
        return
    for namespace in sorted(namespaces - {home}):
        old = found.get(namespace)
        if old and (owner not in old["metadata"].get("ownerReferences", []) or old.get("data") == original["data"]):
            continue
        metadata = {"name": name, "namespace": namespace, "ownerReferences": [owner]}
        new = {key: original[key] for key in ("type", "data")} | {"apiVersion": "v1", "kind": "Secret"}
        # Without force, a Secret that somebody has made since the list wins.
        options = {"fieldManager": owner["name"], "force": str(bool(old)).lower()}
        try:
            cluster.request(f"/api/v1/namespaces/{namespace}/secrets/{name}", new | {"metadata": metadata}, **options)
            logging.info("Copied %s to %s", name, namespace)
        except OSError as error:
            logging.error("Cannot copy %s to %s: %s", name, namespace, error)


def copy_all(cluster: Cluster, settings: dict) -> None:
    # Kubernetes deletes the copies with their owner, when the setting or the installation goes.
    role = cluster.request(f"/apis/rbac.authorization.k8s.io/v1/clusterroles/{settings['owner']}")
    owner = {key: role[key] for key in ("apiVersion", "kind")} | {key: role["metadata"][key] for key in ("name", "uid")}
    namespaces = {
        it["metadata"]["name"]
        for selector in settings["selectors"]
        for it in cluster.items("namespaces", labelSelector=selector)
        if "deletionTimestamp" not in it["metadata"]
    }
    for name in settings["names"]:
        copy_secret(cluster, name, settings["home"], namespaces, owner)


def main() -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    # The first process of a container ignores a signal that it has no handler for.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    env = os.environ
    host = env["KUBERNETES_SERVICE_HOST"]
    url = f"https://{f'[{host}]' if ':' in host else host}:{env['KUBERNETES_SERVICE_PORT']}"
    cluster = Cluster(url, Path(env.get("ACCOUNT_FOLDER", "/var/run/secrets/kubernetes.io/serviceaccount")))
    settings = json.loads(env["SETTINGS"])
    while True:
        try:
            copy_all(cluster, settings)
        except OSError as error:
            logging.error("Cannot ask Kubernetes: %s", error)
        time.sleep(5)


if __name__ == "__main__":
    main()
