"""Each user's latest login, as a Lease. It outlasts a restart, so that an older session never undoes a newer one."""

import json
from dataclasses import asdict

from access import UNIT, Login, digest
from kube import Kubernetes, collection

API, KIND = "coordination.k8s.io/v1", "Lease"
LOGIN = "kubeflow-cdk8s/login"


class Logins:
    def __init__(self, cluster: Kubernetes, namespace: str, owner: dict) -> None:
        self.cluster, self.namespace, self.owner = cluster, namespace, owner
        self.path = collection(API, KIND, namespace)
        leases = cluster.request("GET", self.path, labelSelector=UNIT)["items"]
        stored = [json.loads(it["metadata"]["annotations"][LOGIN]) for it in leases]
        self.latest = {it["user"]: Login(**it | {"groups": tuple(it["groups"])}) for it in stored}

    def keep(self, login: Login) -> None:
        key = digest(login.user)
        metadata = {
            "name": f"login-{key}",
            "namespace": self.namespace,
            "labels": {UNIT: key},
            "annotations": {LOGIN: json.dumps(asdict(login))},
            "ownerReferences": [self.owner],
        }
        self.cluster.apply({"apiVersion": API, "kind": KIND, "metadata": metadata}, self.owner["name"])
        self.latest[login.user] = login

    def forget(self, user: str) -> None:
        del self.latest[user]
        self.cluster.request("DELETE", f"{self.path}/login-{digest(user)}")
