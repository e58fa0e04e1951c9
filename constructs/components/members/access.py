"""Which objects should exist. Each belongs to a unit, a person or a profile, whose objects are written together."""

import hashlib
import json
import re
from dataclasses import dataclass

ROLES = ("admin", "edit", "view")
UNIT = "kubeflow-cdk8s/members-unit"
DIGEST = "kubeflow-cdk8s/content"
KEEP = "kubeflow-cdk8s/keep"
# The profile hook counts this user among those who may know the key to the store.
HOLDER = "kubeflow-cdk8s/key-holder"
# Istio reads a * at either end as a wildcard, and Kubernetes' own names have a colon.
ADDRESS = re.compile(r"[^\s@:*]{1,200}@[^\s@:*]{1,200}")
# For this long after a session its user counts as away, not as gone. Or each night would cost the profiles their keys.
AWAY_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True)
class Login:
    user: str
    began: int
    ends: int
    groups: tuple[str, ...]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def fill(template: dict, **values: str) -> dict:
    def value(found: re.Match[str]) -> str:
        return json.dumps(values[found[1]])[1:-1]

    return json.loads(re.sub(f"%({'|'.join(values)})%", value, json.dumps(template)))


def of_profile(profile: dict, settings: dict) -> list[dict]:
    """What a profile from self-service has in place of the objects that the bundle gives to one of the settings."""
    name, owner = profile["metadata"]["name"], profile["spec"]["owner"]["name"]
    if not ADDRESS.fullmatch(owner):
        return []
    return [fill(it, PROFILE=name, USER=owner) for it in settings["selfService"]["objects"]]


def roles_of(user: str, login: Login | None, owners: dict[str, str], settings: dict) -> dict[str, str]:
    """By profile, the strongest role, unless the user has one as strong already."""
    granted = [it for group in (login.groups if login else ()) for it in settings["groups"].get(group, [])]
    if user in settings["admins"]:
        granted = [{"profile": name, "role": "admin"} for name in owners]
    roles = {it["profile"]: it["role"] for it in sorted(granted, key=lambda it: -ROLES.index(it["role"]))}

    def adds_something(profile: str, role: str) -> bool:
        listed = settings["contributors"].get(profile, {}).get(user)
        return owners.get(profile, user) != user and not (listed and ROLES.index(listed) <= ROLES.index(role))

    return {profile: role for profile, role in roles.items() if adds_something(profile, role)}


def of_user(user: str, login: Login | None, owners: dict[str, str], settings: dict, now: float) -> list[dict]:
    objects = [
        fill(it, PROFILE=profile, USER=user, KEY=digest(user))
        for profile, role in roles_of(user, login, owners, settings).items()
        for it in settings["roles"][role]
    ]
    if not login or now < login.ends or user in settings["admins"]:
        return objects
    return [
        it | {"metadata": it["metadata"] | {"annotations": {HOLDER: user}}, "subjects": []}
        for it in objects
        if it["kind"] == "RoleBinding"
    ]


def marked(manifest: dict, unit: str, owner: dict) -> dict:
    metadata = manifest["metadata"]
    annotations = metadata.get("annotations", {})
    marks = {
        "labels": metadata.get("labels", {}) | {UNIT: unit},
        "annotations": annotations | {DIGEST: digest(json.dumps([manifest, owner]))},
    }
    return manifest | {"metadata": metadata | marks | ({} if KEEP in annotations else {"ownerReferences": [owner]})}
