"""Gives the backup's Job the volume of this pod as a tar stream, and takes one back. That Job cannot mount it."""

import os
import shutil
import sqlite3
import tarfile
import tempfile
from contextlib import closing
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import BinaryIO

from program import start

DATABASE, ARTIFACTS = "mlflow.db", "artifacts"


def copy_database(source: Path, target: Path) -> None:
    """MLflow goes on working with both."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target, timeout=60)) as new:
        old.backup(new)


def save(volume: Path, out: BinaryIO) -> None:
    with tarfile.open(fileobj=out, mode="w|", bufsize=2**20, dereference=True) as tar:
        with tempfile.NamedTemporaryFile() as copy:
            copy_database(volume / DATABASE, Path(copy.name))
            tar.add(copy.name, DATABASE)
        for folder, _, names in os.walk(volume / ARTIFACTS):
            for file in filter(Path.is_file, (Path(folder, name) for name in names)):
                tar.add(file, str(file.relative_to(volume)))
                tar.members.clear()
                tar.inodes.clear()


def load(volume: Path, source: BinaryIO) -> None:
    with tarfile.open(fileobj=source, mode="r|") as tar, tempfile.NamedTemporaryFile() as database:
        while entry := tar.next():
            target = Path(database.name) if entry.name == DATABASE else (volume / entry.name).resolve()
            if not entry.isfile() or not (entry.name == DATABASE or target.is_relative_to(volume / ARTIFACTS)):
                raise ValueError(f"{entry.name} is no file of MLflow's")
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("wb") as file:
                shutil.copyfileobj(tar.extractfile(entry), file)
            tar.members.clear()
        if not Path(database.name).stat().st_size:
            raise ValueError(f"{DATABASE} is missing")
        copy_database(Path(database.name), volume / DATABASE)


def main() -> None:
    settings = start()
    volume = Path(settings["volume"]).resolve()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        timeout = 600
        taken = 0

        def parse_request(self) -> bool:
            """A profile's own policy opens some paths, such as /metrics, to every caller."""
            is_read = super().parse_request()
            self.close_connection = True
            if is_read and self.path != settings["path"]:
                self.send_error(HTTPStatus.NOT_FOUND)
            return is_read and self.path == settings["path"]

        def write(self, data: bytes) -> None:
            if data:
                self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))

        def read(self, size: int) -> bytes:
            data = self.rfile.read(min(size, int(self.headers["Content-Length"]) - self.taken))
            self.taken += len(data)
            return data

        def do_GET(self) -> None:
            self.send_response(HTTPStatus.OK)
            # So that the caller notices when the end is missing.
            self.send_header("Transfer-Encoding", "chunked")
            self.end_headers()
            save(volume, self)
            self.wfile.write(b"0\r\n\r\n")

        def do_PUT(self) -> None:
            load(volume, self)
            while self.read(2**20):
                pass
            self.send_response(HTTPStatus.NO_CONTENT)
            self.end_headers()

    HTTPServer(tuple(settings["address"]), Handler).serve_forever()


if __name__ == "__main__":
    main()
