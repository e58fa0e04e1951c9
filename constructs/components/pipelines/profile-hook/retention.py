"""Deletes old artifacts from the built-in store.

SeaweedFS's lifecycle rule fixes an object's lifetime when it is written, and misses those that are uploaded in parts,
as large ones are. So the setting storage.keepArtifacts has the hook sweep instead. The rule remains for those who set
only ARTIFACT_RETENTION_DAYS, and count on what it spares.
"""

import logging
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from urllib.parse import unquote_plus
from xml.etree.ElementTree import Element, tostring

from clients import Client
from objects import PRIVATE
from s3 import StoreError, parse, text_in
from settings import Settings

SECONDS_BETWEEN_SWEEPS = 3600
SECONDS_AFTER_FAILURE = 60

LIFECYCLE = {"lifecycle": ""}
RULE = (
    f"<Rule><ID>{PRIVATE}</ID><Status>Enabled</Status><Filter><Prefix>{PRIVATE}</Prefix></Filter>"
    "<Expiration><Days>{days}</Days></Expiration></Rule>"
)


class Retention:
    def __init__(self, settings: Settings) -> None:
        self.client = Client(settings.store)
        self.days = settings.retention_days
        self.sweeps = settings.sweep

    def update_rule(self) -> None:
        try:
            self.set_rule(0 if self.sweeps else int(self.days))
        except (StoreError, ValueError) as error:
            logging.warning("Retention of artifacts is unchanged: %s", error)

    def set_rule(self, days: int) -> None:
        """An administrator's rules stay."""
        found = self.rules()
        ours = [rule.findtext("Expiration/Days") for rule in found if rule.findtext("ID") == PRIVATE]
        if ours == ([str(days)] if days > 0 else []):
            return
        wanted = [tostring(rule, "unicode") for rule in found if rule.findtext("ID") != PRIVATE]
        if days > 0:
            wanted.append(RULE.format(days=days))
        if wanted:
            body = f"<LifecycleConfiguration>{''.join(wanted)}</LifecycleConfiguration>"
            self.client.s3("PUT", LIFECYCLE, body=body.encode())
        else:
            self.client.s3("DELETE", LIFECYCLE)

    def rules(self) -> list[Element]:
        try:
            return parse(self.client.s3("GET", LIFECYCLE)).findall("Rule")
        except StoreError as error:
            if error.code == "NoSuchLifecycleConfiguration":
                return []
            raise

    def artifacts(self) -> Iterator[tuple[str, datetime]]:
        # XML cannot hold every character that a key can.
        query = {"list-type": "2", "prefix": f"{PRIVATE}/", "encoding-type": "url"}
        while True:
            page = parse(self.client.s3("GET", query))
            for artifact in page.findall("Contents"):
                yield unquote_plus(text_in(artifact, "Key")), datetime.fromisoformat(text_in(artifact, "LastModified"))
            if page.findtext("IsTruncated") != "true":
                return
            query["continuation-token"] = text_in(page, "NextContinuationToken")

    def sweep(self, now: datetime) -> None:
        days = int(self.days)
        if days <= 0:
            return
        deleted = 0
        for key, written in self.artifacts():
            if now - written > timedelta(days=days):
                self.client.s3("DELETE", {}, key=key)
                deleted += 1
        if deleted:
            logging.info("Deleted %d artifacts that were older than %d days.", deleted, days)

    def sweep_for_ever(self) -> None:
        while True:
            try:
                self.set_rule(0)
                self.sweep(datetime.now(UTC))
            except (StoreError, ValueError) as error:
                logging.warning("Cannot delete old artifacts: %s", error)
                time.sleep(SECONDS_AFTER_FAILURE)
            else:
                time.sleep(SECONDS_BETWEEN_SWEEPS)
