"""Keeps a copy of each pull Secret in the bundle's namespaces and in every profile. Anybody else's stays."""

import logging
import time

from kube import Kubernetes
from program import start

# A wrong name in the settings must not hand out a Secret of another kind.
PULL_TYPES = ("kubernetes.io/dockerconfigjson", "kubernetes.io/dockercfg")


def copy_secret(cluster: Kubernetes, name: str, home: str, namespaces: set[str], owner: dict) -> None:
    secrets = cluster.items("/api/v1/secrets", fieldSelector=f"metadata.name={name}")
    found = {it["metadata"]["namespace"]: it for it in secrets}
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
        try:
            # Without force, a Secret that somebody has made since the list wins.
            cluster.apply(new | {"metadata": metadata}, owner["name"], force=bool(old))
            logging.info("Copied %s to %s", name, namespace)
        except OSError as error:
            logging.error("Cannot copy %s to %s: %s", name, namespace, error)


def copy_all(cluster: Kubernetes, settings: dict) -> None:
    owner = cluster.owner(settings["owner"])
    namespaces = {
        it["metadata"]["name"]
        for selector in settings["selectors"]
        for it in cluster.items("/api/v1/namespaces", labelSelector=selector)
        if "deletionTimestamp" not in it["metadata"]
    }
    for name in settings["names"]:
        copy_secret(cluster, name, settings["home"], namespaces, owner)


def main() -> None:
    settings, cluster = start(), Kubernetes()
    while True:
        try:
            copy_all(cluster, settings)
        except OSError as error:
            logging.error("Cannot ask Kubernetes: %s", error)
        time.sleep(5)


if __name__ == "__main__":
    main()
