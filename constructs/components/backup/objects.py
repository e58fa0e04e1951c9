"""The profiles, and the objects that people made in them: a line of JSON for each."""

import json
import logging
import time
from collections.abc import Iterator
from http import HTTPStatus
from typing import BinaryIO
from urllib.error import HTTPError

from kube import Kubernetes, collection

MANAGER = "kubeflow-backup"
PROFILE = "app.kubernetes.io/part-of=kubeflow-profile"
# The labels of what the installer and the membership program write again by themselves.
MADE_AGAIN = {"kubeflow-cdk8s/instance", "kubeflow-cdk8s/component", "kubeflow-cdk8s/members-unit"}
IN_EVERY_NAMESPACE = {"kube-root-ca.crt", "istio-ca-root-cert", "istio-ca-crl"}
RECURRING = "ScheduledWorkflow"
# Katib's results are in the status of these, and a recurring run's has the time of its last run.
OF_EXPERIMENTS = ("Suggestion", "Trial")
WITH_STATUS = ("Experiment", *OF_EXPERIMENTS, RECURRING)
RENAMING = """USE mlpipeline;
UPDATE jobs SET UUID = '{new}' WHERE UUID = '{old}';
UPDATE run_details SET JobUUID = '{new}' WHERE JobUUID = '{old}';
UPDATE resource_references SET ResourceUUID = REPLACE(ResourceUUID, '{old}', '{new}'),
  ReferenceUUID = REPLACE(ReferenceUUID, '{old}', '{new}'), Payload = REPLACE(Payload, '{old}', '{new}')
  WHERE ResourceUUID = '{old}' OR ReferenceUUID = '{old}';
"""


def is_copied(item: dict) -> bool:
    metadata = item["metadata"]
    if "deletionTimestamp" in metadata or item.get("type") == "kubernetes.io/service-account-token":
        return False
    if item["kind"] == "Trial":
        return bool(item.get("status", {}).get("completionTime"))
    if item["kind"] in ("Profile", *OF_EXPERIMENTS):
        return True
    is_made = metadata.get("ownerReferences") or MADE_AGAIN & metadata.get("labels", {}).keys()
    return not is_made and metadata["name"] not in IN_EVERY_NAMESPACE


def portable(item: dict) -> dict:
    kept = ("name", "namespace", "labels", "annotations", "ownerReferences", "uid")
    metadata = {key: value for key, value in item["metadata"].items() if key in kept}
    metadata["labels"] = {key: value for key, value in metadata.get("labels", {}).items() if key not in MADE_AGAIN}
    if item["kind"] not in WITH_STATUS:
        item.pop("status", None)
    if item["apiVersion"] == "v1" and item["kind"] == "Service" and item["spec"].get("clusterIP") != "None":
        item["spec"] = {key: value for key, value in item["spec"].items() if not key.startswith("clusterIP")}
    return item | {"metadata": metadata}


def hold(item: dict) -> None:
    """Work that runs to an end would begin again, also if it had ended."""
    kind, spec = item.get("kind", ""), item.get("spec", {})
    if kind == "Trial":
        hold(spec.get("runSpec", {}))
    elif kind in ("Job", "TrainJob", "JobSet", "SparkApplication"):
        spec["suspend"] = True
    elif kind.endswith("Job") and item["apiVersion"].startswith("kubeflow.org/"):
        spec.setdefault("runPolicy", {})["suspend"] = True


class Objects:
    def __init__(self, cluster: Kubernetes, kinds: list[dict]) -> None:
        self.cluster, self.kinds = cluster, kinds
        # By the old one, the new UID of each experiment of Katib and each recurring run.
        self.uids: dict[str, str] = {}
        # The path of each recurring run, its old UID, and whether it was on.
        self.recurring: list[tuple[str, str, bool]] = []
        self.faults: list[str] = []

    def pages(self, path: str, **query: str) -> Iterator[dict]:
        while True:
            page = self.cluster.request("GET", path, limit="20", **query)
            yield from page["items"]
            query["continue"] = page["metadata"].get("continue")
            if not query["continue"]:
                return

    def profiles(self) -> set[str]:
        return {it["metadata"]["name"] for it in self.pages("/api/v1/namespaces", labelSelector=PROFILE)}

    def save(self, out: BinaryIO) -> None:
        profiles = self.profiles()
        for kind in self.kinds:
            identity = {key: kind[key] for key in ("apiVersion", "kind")}
            for item in self.pages(collection(kind["apiVersion"], kind["kind"], plural=kind["plural"])):
                item |= identity
                if item["metadata"].get("namespace", item["metadata"]["name"]) in profiles and is_copied(item):
                    out.write(json.dumps(portable(item) | {"plural": kind["plural"]}).encode() + b"\n")

    def load(self, source: BinaryIO, _size: int) -> None:
        """An object that is there already stays as it is. One that is refused does not hold up the others."""
        awaited: set[str] = set()
        for line in source:
            item = json.loads(line)
            metadata = item["metadata"]
            if item["kind"] == "Profile":
                awaited.add(metadata["name"])
            elif awaited:
                self.await_namespaces(awaited)
                awaited = set()
            try:
                self.create(item)
            except HTTPError as error:
                cause = error.read().decode(errors="replace")
                cause = json.loads(cause)["message"] if cause.startswith("{") else cause
            except (AttributeError, KeyError, TypeError) as error:
                cause = f"it is not as its controller expects it: {error}"
            else:
                continue
            self.faults.append(f"{item['kind']} {metadata.get('namespace', '')}/{metadata['name']}: {cause}")
            logging.error("Cannot restore %s", self.faults[-1])
        self.await_namespaces(awaited)

    def await_namespaces(self, names: set[str]) -> None:
        # The controller may pause for three seconds after each.
        deadline = time.monotonic() + 60 + 4 * len(names)
        while names - self.profiles() and time.monotonic() < deadline:
            time.sleep(1)

    def create(self, item: dict) -> None:
        kind, metadata = item["kind"], item["metadata"]
        place = collection(item["apiVersion"], kind, metadata.get("namespace"), item.pop("plural"))
        path, old = f"{place}/{metadata['name']}", metadata.pop("uid")
        owners = [it for it in metadata.get("ownerReferences", []) if it["uid"] in self.uids]
        metadata["ownerReferences"] = [it | {"uid": self.uids[it["uid"]]} for it in owners]
        hold(item)
        was_on = kind == RECURRING and item["spec"].pop("enabled", False)
        if kind == RECURRING:
            # The scheduler notes a run's number late. Asked for a number that the database has, Pipelines starts
            # nothing, and the scheduler asks for it for ever.
            trigger = item.setdefault("status", {}).setdefault("trigger", {})
            trigger["lastWorkflowIndex"] = trigger.get("lastWorkflowIndex", 0) + 1000
        try:
            made = self.cluster.request("POST", place, item, fieldManager=MANAGER)
        except HTTPError as error:
            if error.code != HTTPStatus.CONFLICT:
                raise
            if kind not in WITH_STATUS:
                return
            made = self.cluster.request("GET", path)
        if "status" in item and kind != RECURRING and made["metadata"]["uid"] != old:
            self.cluster.merge(f"{path}/status", {"status": item["status"]})
        if kind in ("Experiment", RECURRING):
            self.uids[old] = made["metadata"]["uid"]
        if kind == RECURRING:
            self.recurring.append((path, old, was_on))

    def renaming(self) -> str:
        """In SQL. Pipelines knows a recurring run by the UID of its object, which no client can choose."""
        return "".join(RENAMING.format(old=old, new=self.uids[old]) for _, old, _ in self.recurring)

    def resume(self) -> None:
        """Only once the database knows them."""
        for path, _, was_on in self.recurring:
            self.cluster.merge(path, {"spec": {"enabled": was_on}})
