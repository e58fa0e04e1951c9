"""Gives a profile its key for the object store."""

import json
import logging
import threading
from dataclasses import dataclass
from urllib.parse import unquote

from clients import Client
from namespace import Namespace, key_in
from objects import KEY_SECRET, key_secret, mark_of
from retention import Retention
from retirement import Retirement
from rights import listing_statements, policy, user_policy
from s3 import StoreError, text_in
from settings import HOME_NAMESPACE, Settings

# A profile's user has its namespace's name, and a policy replaces a user's rights. The first of these would lose
# the administrator's rights; those of the second hold for every request that is not signed.
RESERVED_USERS = ("kubeflow-admin", "anonymous")
POLICY = "KubeflowProject"


@dataclass(frozen=True)
class Decision:
    # Metacontroller never updates a Secret. Without one here it deletes its own, and asks again.
    secret: dict | None = None
    annotations: dict[str, str | None] | None = None
    seconds_to_wait: float | None = None


class GivenKeys:
    """For the user's own store. It is never called: it may have no IAM API, and its bucket's rules are not ours."""

    def __init__(self, settings: Settings) -> None:
        self.store = settings.store

    def decide(self, namespace: Namespace) -> Decision:
        source = self.store.secret_for(namespace.name)
        key = key_in(namespace.secret(HOME_NAMESPACE, source) if source else None)
        if not all(key):
            if self.store.has_key:
                cause = f"the Secret {source} has none" if source else "the settings name no objectStoreSecret for it"
                logging.warning("%s gets no key: %s.", namespace.name, cause)
            return Decision()
        wanted = key_secret(self.store, namespace.name, key)
        found = namespace.attached("Secret.v1", KEY_SECRET) or wanted
        return Decision(found if mark_of(found) == mark_of(wanted) else None)


class OwnKeys:
    """For the built-in store: a user for each profile, who reaches only that profile's folders."""

    def __init__(self, settings: Settings) -> None:
        self.store = settings.store
        self.grace = settings.grace
        # One change at a time: each makes SeaweedFS rewrite all its users, and the bucket has a single policy.
        self.lock = threading.Lock()
        self.client = Client(self.store)
        self.retention = Retention(settings)

    def decide(self, namespace: Namespace) -> Decision:
        with self.lock:
            retirement = Retirement(namespace)
            keys = self.keys_of(namespace.name)
            for key in filter(retirement.is_due, keys):
                self.client.iam("DeleteAccessKey", UserName=namespace.name, AccessKeyId=key)
                logging.info("Deleted the key %s of %s.", key, namespace.name)
            if namespace.terminating:
                return Decision()

            present = namespace.secret(namespace.name, KEY_SECRET)
            held, _ = key_in(present)
            retirement.review([key for key in keys if not retirement.is_due(key)], held, self.grace)
            if not present:
                if not keys:
                    self.retention.update_rule()
                secret = key_secret(self.store, namespace.name, self.new_key(namespace.name))
            else:
                self.renew_rights(namespace.name)
                secret = self.kept_secret(namespace, is_retired=held in retirement.deadlines)
            return Decision(secret, retirement.record(), retirement.seconds_to_wait())

    def kept_secret(self, namespace: Namespace, *, is_retired: bool) -> dict | None:
        secret = namespace.attached("Secret.v1", KEY_SECRET)
        if is_retired and not secret:
            logging.warning("%s made its own Secret %s, whose key is retired. Delete it.", namespace.name, KEY_SECRET)
        # One with a mark was made for another store.
        return None if not secret or is_retired or mark_of(secret) else secret

    def keys_of(self, namespace: str) -> list[str]:
        answer = self.client.iam("ListAccessKeys", UserName=namespace)
        return [text_in(key, "AccessKeyId") for key in answer.iterfind(".//AccessKeyMetadata/member")]

    def new_key(self, namespace: str) -> tuple[str, str]:
        key = self.client.iam("CreateAccessKey", UserName=namespace)
        self.put_rights(namespace)
        self.allow_listing()
        logging.info("Gave %s a key.", namespace)
        return text_in(key, "AccessKeyId"), text_in(key, "SecretAccessKey")

    def renew_rights(self, namespace: str) -> None:
        """They are the user's, so they change in place for all its keys."""
        self.allow_listing()
        if self.rights_of(namespace) == user_policy(self.store, namespace):
            return
        try:
            self.put_rights(namespace)
        except StoreError as error:
            if error.code != "NoSuchEntity":
                raise
            # The Secret stays: its owner may have put the key of another store there.
            logging.warning("The store does not know %s. Delete its Secret %s for a new key.", namespace, KEY_SECRET)
        else:
            logging.info("Renewed the rights of %s.", namespace)

    def rights_of(self, namespace: str) -> dict | None:
        try:
            answer = self.client.iam("GetUserPolicy", UserName=namespace, PolicyName=POLICY + namespace)
            return json.loads(unquote(text_in(answer, "PolicyDocument")))
        except StoreError as error:
            if error.code == "NoSuchEntity":
                return None
            raise

    def put_rights(self, namespace: str) -> None:
        document = json.dumps(user_policy(self.store, namespace))
        self.client.iam("PutUserPolicy", UserName=namespace, PolicyName=POLICY + namespace, PolicyDocument=document)

    def allow_listing(self) -> None:
        """Statements that an administrator added to the bucket's policy stay."""
        ours = listing_statements(self.store)
        names = {statement["Sid"] for statement in ours}
        found = self.bucket_statements()
        wanted = [statement for statement in found if statement.get("Sid") not in names] + ours
        if found != wanted:
            self.client.s3("PUT", {"policy": ""}, body=json.dumps(policy(wanted)).encode())

    def bucket_statements(self) -> list[dict]:
        try:
            return json.loads(self.client.s3("GET", {"policy": ""}))["Statement"]
        except StoreError as error:
            if error.code == "NoSuchBucketPolicy":
                return []
            raise
