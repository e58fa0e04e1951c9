"""Usage: backup.py backup | check [NAME] | restore NAME. `check` changes nothing, and says what a restore would."""

import io
import logging
import sys
from datetime import UTC, datetime, timedelta
from http.client import HTTPException

from archive import TIME, Archive, Refusal
from bucket import Bucket
from kube import Kubernetes
from objects import Objects
from parts import Artifacts, Database, Tracking
from program import start
from s3 import StoreError

FORMAT = 1
OBJECTS, ARTIFACTS, PIPELINES = "objects.jsonl", "artifacts.tar", "pipelines.sql"
FAULTS = (OSError, HTTPException, StoreError)


def numbers(version: str) -> list[int]:
    return [int(part) for part in version.partition("-")[0].split(".")]


class Backups:
    def __init__(self, settings: dict) -> None:
        self.settings, self.cluster = settings, Kubernetes()
        self.archive = Archive(Bucket(settings["target"], settings.get("authorities")), settings["instance"])
        self.objects = Objects(self.cluster, settings["kinds"])
        # In the order of a backup: every artifact that a database names is then in it.
        self.parts: dict[str, Objects | Database | Artifacts | Tracking] = {OBJECTS: self.objects}
        self.parts |= {name: Database(folder) for name, folder in settings["databases"].items()}
        if "store" in settings:
            self.parts[ARTIFACTS] = Artifacts(Bucket(settings["store"], settings.get("authorities")))
        self.parts |= {name: Tracking(it["url"], it["mostBytes"]) for name, it in settings["tracking"].items()}

    def tell(self, key: str, lines: list[str]) -> None:
        """For install.sh, which has no key to the store."""
        name = self.settings["name"]
        metadata = {"name": f"{name}s", "namespace": self.settings["namespace"]}
        metadata["ownerReferences"] = [self.cluster.owner(name)]
        report = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {key: "\n".join(lines)}}
        self.cluster.apply(report, f"{name}-{key}")

    def tell_list(self) -> None:
        def line(name: str) -> str:
            contents = self.archive.contents(name)
            if not contents:
                return f"{name}  cut short, or under way"
            size = sum(it["bytes"] for it in contents["parts"].values()) / 2**20
            lacks = "".join(f", without {part}" for part in contents["lacks"])
            return f"{name}  {size:,.1f} MiB, of version {contents['version']}{lacks}"

        self.tell("list", [line(name) for name in self.archive.names()])

    def backup(self) -> None:
        now = datetime.now(UTC).replace(microsecond=0)
        cluster = self.cluster.request("GET", "/api/v1/namespaces/kube-system")["metadata"]["uid"][:8]
        name = f"{now.strftime(TIME)}-{cluster}"
        contents = {"format": FORMAT, "version": self.settings["version"], "parts": {}, "lacks": []}
        for part, source in self.parts.items():
            if part in self.settings["outside"]:
                continue
            try:
                contents["parts"][part] = self.archive.write(name, part, source.save)
            except FAULTS as error:
                # One profile must not keep all others from their backup.
                if not isinstance(source, Tracking):
                    raise Refusal(f"Cannot copy {part}, so {name} is no backup: {error}") from error
                logging.error("Cannot copy %s: %s", part, error)
                contents["lacks"].append(part)
        self.archive.complete(name, contents)
        limit = now - timedelta(minutes=self.settings["keepMinutes"])
        for old in [] if contents["lacks"] else self.archive.older(cluster, limit):
            self.archive.delete(old)
            logging.info("Deleted %s", old)
        self.tell_list()
        if contents["lacks"]:
            raise Refusal(
                f"{name} can be restored, but lacks {', '.join(contents['lacks'])}. No older one was deleted."
            )
        logging.info("Made %s", name)

    def parts_of(self, name: str) -> dict[str, dict]:
        if name not in self.archive.names():
            raise Refusal(f"The store has no backup {name}. Without a name, --restore lists those that it has.")
        contents, own = self.archive.contents(name), self.settings["version"]
        if not contents:
            raise Refusal(f"The backup {name} is cut short, or still under way.")
        if contents["format"] > FORMAT or numbers(contents["version"]) > numbers(own):
            raise Refusal(f"The backup {name} is of version {contents['version']}, and this is {own}. Upgrade first.")
        return contents["parts"]

    def check(self, name: str = "") -> None:
        self.tell_list()
        if not name:
            return
        parts = self.parts_of(name)
        for part, entry in parts.items():
            self.archive.verify(name, part, entry)
        effects = self.settings["effects"]
        self.tell(
            "plan",
            [effects.get(part, f"leaves out {part}, for which this installation has no server") for part in parts],
        )

    def restore(self, name: str) -> None:
        parts = {part: entry for part, entry in self.parts_of(name).items() if part in self.parts}
        # What only adds comes first, so that a store which refuses it has cost nothing.
        for part in sorted(parts, key=lambda part: (part != ARTIFACTS, part != OBJECTS)):
            try:
                self.parts[part].load(self.archive.read(name, part, parts[part]), parts[part]["bytes"])
                logging.info("Restored %s", part)
            except FAULTS as error:
                if not isinstance(self.parts[part], Tracking):
                    raise Refusal(f"Cannot restore {part}: {error}") from error
                self.objects.faults.append(f"{part}: {error}")
        statements = self.objects.renaming() + (self.settings.get("moving", "") if ARTIFACTS in parts else "")
        if statements:
            self.parts[PIPELINES].load(io.BytesIO(statements.encode()), 0)
        self.objects.resume()
        self.tell("faults", self.objects.faults[:100])


def main() -> None:
    backups = Backups(start())
    task, *names = sys.argv[1:]
    try:
        {"backup": backups.backup, "check": backups.check, "restore": backups.restore}[task](*filter(None, names))
    except (Refusal, *FAULTS) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
