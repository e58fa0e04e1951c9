"""The guard's settings, from its environment."""

import json
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    # All of these are HOST:PORT.
    addresses: tuple[str, ...]
    backends: Mapping[str, str]
    # The labels of the pods in the guard's own namespace that act for every profile.
    namespace: str
    trusted_pods: tuple[Mapping[str, str], ...]
    # How long to wait for a new pod's address to appear in its status.
    patience: float


def read_settings(env: Mapping[str, str], *backends: str) -> Settings:
    def required(name: str) -> str:
        if not env.get(name):
            raise ValueError(f"{name} is not set")
        return env[name]

    return Settings(
        addresses=tuple(f"{env.get('GUARD_HOST', '[::]')}:{port}" for port in required("GUARD_PORTS").split(",")),
        backends={name: required(name) for name in backends},
        namespace=required("POD_NAMESPACE"),
        trusted_pods=tuple(json.loads(required("TRUSTED_PODS"))),
        patience=float(env.get("PATIENCE_SECONDS", "10")),
    )
