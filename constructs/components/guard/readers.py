"""Whose records a caller may read."""

from concurrent.futures import ThreadPoolExecutor

from cluster import Caller, Cluster
from owners import EVERYONE
from recent import Recent

PROFILE_LABEL = "app.kubernetes.io/part-of=kubeflow-profile"


class Readers:
    """A pod reads its own namespace's. A user reads those of the profiles whose runs Pipelines would list for them."""

    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        self.verdicts = Recent[bool](seconds=10)

    def sees(self, caller: Caller, owner: str) -> bool:
        if owner in ("", EVERYONE):
            return owner == EVERYONE
        if not caller.user:
            return owner == caller.namespace
        return self.verdicts.find((caller.user, owner), lambda: self.review(caller.user, owner))

    def profiles(self, caller: Caller) -> list[str]:
        if not caller.user:
            return [caller.namespace]
        names = [it["metadata"]["name"] for it in self.cluster.items("/api/v1/namespaces", labelSelector=PROFILE_LABEL)]
        with ThreadPoolExecutor(8) as pool:
            verdicts = pool.map(lambda name: self.sees(caller, name), names)
            return [name for name, allowed in zip(names, verdicts, strict=True) if allowed]

    def review(self, user: str, namespace: str) -> bool:
        runs = {"namespace": namespace, "verb": "list", "group": "pipelines.kubeflow.org", "resource": "runs"}
        review = {"spec": {"user": user, "resourceAttributes": runs}}
        answer = self.cluster.request("POST", "/apis/authorization.k8s.io/v1/subjectaccessreviews", review)
        return answer["status"]["allowed"]
