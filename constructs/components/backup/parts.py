"""What a backup holds besides objects. Each part is a stream, and none is ever whole in memory or on a disk."""

import shutil
import tarfile
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from urllib.request import HTTPDefaultErrorHandler, HTTPErrorProcessor, HTTPHandler, OpenerDirector, Request

from bucket import Bucket

BLOCK = 2**20


class Database:
    """A container beside this one has MySQL's client. See database.sh."""

    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)

    def begin(self, order: str) -> Path:
        while not (self.folder / "orders").exists():
            time.sleep(0.1)
        (self.folder / "result").unlink(missing_ok=True)
        (self.folder / "orders").write_text(f"{order}\n")
        return self.folder / "data"

    def end(self) -> None:
        result = self.folder / "result"
        # The client may still be running the last statement.
        deadline = time.monotonic() + 3600
        while not result.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        *said, status = result.read_text(errors="replace").splitlines()
        if status != "0":
            raise OSError(f"MySQL's client failed: {' '.join(said)[-500:]}")

    def save(self, out: BinaryIO) -> None:
        with self.begin("dump").open("rb") as dump:
            shutil.copyfileobj(dump, out, BLOCK)
        self.end()

    def load(self, source: BinaryIO, _size: int) -> None:
        # If the client stops reading, its result says why.
        with suppress(BrokenPipeError), self.begin("load").open("wb") as client:
            shutil.copyfileobj(source, client, BLOCK)
        self.end()


class Artifacts:
    def __init__(self, bucket: Bucket) -> None:
        self.bucket = bucket

    def save(self, out: BinaryIO) -> None:
        with tarfile.open(fileobj=out, mode="w|", bufsize=BLOCK) as tar:
            for key in self.bucket.listing():
                # An object may have gone since it was listed.
                found = not key.endswith("/") and self.bucket.find(key)
                if not found:
                    continue
                with found:
                    entry = tarfile.TarInfo(key)
                    entry.size = int(found.headers["Content-Length"])
                    tar.addfile(entry, found)
                tar.members.clear()

    def load(self, source: BinaryIO, _size: int) -> None:
        with tarfile.open(fileobj=source, mode="r|") as tar:
            while entry := tar.next():
                self.bucket.upload(entry.name, tar.extractfile(entry), entry.size)
                tar.members.clear()


class Tracking:
    """A profile's MLflow. Its members control the pod, so they get no key, and only so much time and room."""

    SECONDS_TO_BEGIN = 600

    def __init__(self, url: str, most_bytes: int) -> None:
        self.url, self.most_bytes = url, most_bytes
        # With no proxy, and following no redirect.
        self.http = OpenerDirector()
        for handler in (HTTPHandler, HTTPErrorProcessor, HTTPDefaultErrorHandler):
            self.http.add_handler(handler())

    def save(self, out: BinaryIO) -> None:
        began = time.monotonic()
        with self.http.open(self.url, timeout=self.SECONDS_TO_BEGIN) as reply:
            while block := reply.read1(BLOCK):
                out.write(block)
                if out.tell() > self.most_bytes:
                    raise OSError("it sends far more than storage.sizes.mlflow")
                if time.monotonic() - began > self.SECONDS_TO_BEGIN + out.tell() / BLOCK:
                    raise OSError("it sends less than 1 MiB a second")

    def load(self, source: BinaryIO, size: int) -> None:
        request = Request(self.url, source, {"Content-Length": str(size)}, method="PUT")
        self.http.open(request, timeout=self.SECONDS_TO_BEGIN).close()
