"""What the guard asks Kubernetes, and who its callers are."""

import time
from dataclasses import dataclass
from urllib.parse import unquote

from grpc import StatusCode
from kube import Kubernetes
from recent import Recent
from refusal import Refusal
from settings import Settings

USER_HEADER = "kubeflow-userid"


@dataclass(frozen=True)
class Caller:
    namespace: str
    # It is one of Kubeflow's own pods that act for every profile.
    trusted: bool
    # Whom a trusted pod says that it acts for.
    user: str | None


class Cluster(Kubernetes):
    def __init__(self, settings: Settings) -> None:
        super().__init__(seconds=10)
        self.settings = settings
        # By address and port, and for less time than it takes to end a pod and start another at its address.
        self.pods = Recent[dict](seconds=2)

    def request(self, method: str, path: str, body: dict | None = None, **options: str) -> dict:
        try:
            return super().request(method, path, body, **options)
        except OSError as error:
            raise Refusal(f"The guard cannot ask Kubernetes: {error}", StatusCode.UNAVAILABLE) from error

    def caller(self, peer: str, headers: tuple[tuple[str, str], ...]) -> Caller:
        """Steps and trials send no token and have no sidecar, so only their address says who they are."""
        pod = self.pods.find(peer, lambda: self.pod_at(unquote(peer).partition(":")[2].rpartition(":")[0].strip("[]")))
        labels = (pod.get("labels") or {}).items()
        trusted = pod["namespace"] == self.settings.namespace and any(
            wanted.items() <= labels for wanted in self.settings.trusted_pods
        )
        users = [value for name, value in headers if name == USER_HEADER and trusted]
        if len(users) > 1:
            raise Refusal(f"The header {USER_HEADER} may be sent only once.")
        return Caller(pod["namespace"], trusted, users[0] if users else None)

    def pod_at(self, address: str) -> dict:
        """Its metadata. A pod's status follows the facts late, and an ended pod keeps an address that is free again."""
        deadline = time.monotonic() + self.settings.patience
        pause = 0.05
        while True:
            found = self.items("/api/v1/pods", fieldSelector=f"status.podIP={address}")
            pods = [pod for pod in found if pod["status"].get("phase") not in ("Succeeded", "Failed")]
            if any(pod["spec"].get("hostNetwork") for pod in pods):
                raise Refusal(f"{address} is a node's address, which names no profile. Call without hostNetwork.")
            if len(pods) == 1:
                return pods[0]["metadata"]
            if time.monotonic() > deadline:
                message = f"{len(pods)} running pods have the address {address}, so the caller's profile is not known."
                raise Refusal(message, StatusCode.UNAVAILABLE)
            time.sleep(pause)
            pause = min(pause * 2, 1)
