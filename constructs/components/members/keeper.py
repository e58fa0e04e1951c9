"""Makes the cluster's objects follow the logins, the settings and the time."""

import logging
import re
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from access import AWAY_SECONDS, DIGEST, KEEP, UNIT, Login, digest, fill, marked, of_profile, of_user
from kube import ONLY_METADATA, Kubernetes, collection, path_of
from logins import Logins

PROFILES = collection("kubeflow.org/v1", "Profile")
SELF_SERVICE = "kubeflow-cdk8s/self-service"
# The installer gives this to what it applies, so to a profile from self-service that the settings have come to list.
INSTANCE = "kubeflow-cdk8s/instance"
# The profile controller may pause for three seconds after it has made a namespace. The gateway waits for five.
SECONDS_FOR_A_PROFILE = 4.5

# By path, the annotations of some objects.
Found = dict[str, dict[str, str]]


def owners_of(profiles: list[dict]) -> dict[str, str]:
    return {it["metadata"]["name"]: it.get("spec", {}).get("owner", {}).get("name", "") for it in profiles}


def changes(found: Found, wanted: list[dict]) -> tuple[list[str], list[dict]]:
    """What to delete, and what to write."""
    paths = {path_of(it): it for it in wanted}
    return (
        [path for path, annotations in found.items() if path not in paths and KEEP not in annotations],
        [it for path, it in paths.items() if found.get(path, {}).get(DIGEST) != it["metadata"]["annotations"][DIGEST]],
    )


class Keeper:
    def __init__(self, cluster: Kubernetes, settings: dict) -> None:
        self.cluster, self.settings = cluster, settings
        self.owner = cluster.owner(settings["owner"])
        self.logins = Logins(cluster, settings["logins"], self.owner)
        self.locks: dict[str, threading.RLock] = defaultdict(threading.RLock)
        self.woken = threading.Event()
        # By user, the login for which all is done.
        self.done: dict[str, Login] = {}

    def profiles(self) -> list[dict]:
        return [it for it in self.cluster.items(PROFILES) if "deletionTimestamp" not in it["metadata"]]

    def found(self, selector: str) -> dict[str, Found]:
        """By unit."""
        units: dict[str, Found] = defaultdict(dict)
        selector += f",!{INSTANCE}"
        for api_version, kind in self.settings["kinds"]:
            for it in self.cluster.items(collection(api_version, kind), ONLY_METADATA, labelSelector=selector):
                path = path_of(it | {"apiVersion": api_version, "kind": kind})
                units[it["metadata"]["labels"][UNIT]][path] = it["metadata"].get("annotations", {})
        return units

    def wanted_for(self, user: str, owners: dict[str, str]) -> list[dict]:
        return of_user(user, self.logins.latest.get(user), owners, self.settings, time.time())

    def settle(self, unit: str, wanted: Callable[[], list[dict]]) -> None:
        """One write that fails does not hold up the others. The next sweep tries it again."""
        with self.locks[unit]:
            objects = [marked(it, unit, self.owner) for it in wanted()]
            stale, new = changes(self.found(f"{UNIT}={unit}")[unit], objects)
            steps = [("delete", path, partial(self.cluster.request, "DELETE", path)) for path in stale]
            steps += [("write", path_of(it), partial(self.cluster.apply, it, self.owner["name"])) for it in new]
            for verb, path, step in steps:
                try:
                    step()
                    logging.info("Did %s %s", verb, path)
                except OSError as error:
                    logging.error("Cannot %s %s: %s", verb, path, error)

    def note(self, login: Login) -> None:
        unit = digest(login.user)
        with self.locks[unit]:
            known = self.logins.latest.get(login.user)
            if login == self.done.get(login.user) or (known and login.began < known.began):
                return
            owners = owners_of(self.profiles())
            if login != known:
                self.logins.keep(login)
            self.settle(unit, partial(self.wanted_for, login.user, owners))
            if "selfService" in self.settings and login.user not in owners.values():
                self.welcome(login)
            self.done[login.user] = login

    def welcome(self, login: Login) -> None:
        """A name is never used again. The store and Pipelines keep what a deleted profile had under its name."""
        word = re.sub("[^a-z0-9]+", "-", login.user.partition("@")[0].lower())[:20].strip("-")
        name = "-".join(filter(None, ["user", word, digest(f"{login.user} {login.began}")[:8]]))
        profile = fill(self.settings["selfService"]["profile"], PROFILE=name, USER=login.user)
        self.cluster.request("POST", PROFILES, profile)
        logging.info("Made the profile %s for %s", name, login.user)
        bindings = collection("rbac.authorization.k8s.io/v1", "RoleBinding", name)
        deadline = time.monotonic() + SECONDS_FOR_A_PROFILE
        while time.monotonic() < deadline:
            if self.cluster.items(bindings, fieldSelector="metadata.name=namespaceAdmin"):
                break
            time.sleep(0.1)
        self.woken.set()

    def sweep(self) -> None:
        for user in list(self.logins.latest):
            with self.locks[digest(user)]:
                if self.logins.latest[user].ends + AWAY_SECONDS < time.time():
                    self.done.pop(user, None)
                    self.logins.forget(user)

        # In this order, what a login adds meanwhile is never taken for a leftover.
        found, profiles = self.found(UNIT), self.profiles()
        owners = owners_of(profiles)
        units: dict[str, Callable[[], list[dict]]] = dict.fromkeys(found, list)
        for user in [*self.logins.latest, *self.settings["admins"]]:
            units[digest(user)] = partial(self.wanted_for, user, owners)
        for profile in profiles if "selfService" in self.settings else []:
            name, labels = profile["metadata"]["name"], profile["metadata"].get("labels", {})
            if SELF_SERVICE in labels and INSTANCE not in labels:
                units[digest(name)] = partial(of_profile, profile, self.settings)
        for unit, wanted in units.items():
            if any(changes(found[unit], [marked(it, unit, self.owner) for it in wanted()])):
                self.settle(unit, wanted)
