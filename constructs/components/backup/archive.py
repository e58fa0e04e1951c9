"""Backups as the store holds them. docs/backup.md has the format."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import BinaryIO

from bucket import PIECE, Bucket

TIME = "%Y%m%d-%H%M%S"
NAME = re.compile(r"(\d{8}-\d{6})-(\w+)")
CONTENTS = "contents.json"


class Refusal(Exception):
    pass


class PieceWriter:
    def __init__(self, put: Callable[[int, bytes], object]) -> None:
        self.put, self.count, self.held = put, 0, bytearray()

    def write(self, data: bytes) -> None:
        self.held += data
        if len(self.held) >= PIECE:
            self.flush()

    def flush(self) -> None:
        if self.held:
            self.put(self.count, self.held)
            self.count, self.held = self.count + 1, bytearray()


class PieceReader:
    def __init__(self, pieces: Iterator[bytes]) -> None:
        self.pieces, self.current = pieces, io.BytesIO()

    def read(self, size: int) -> bytes:
        if data := self.current.read(size):
            return data
        self.current = io.BytesIO(next(self.pieces, b""))
        return self.current.read(size)


class Archive:
    def __init__(self, bucket: Bucket, instance: str) -> None:
        self.bucket, self.prefix = bucket, f"{instance}/"

    def names(self) -> list[str]:
        folders = (it.removeprefix(self.prefix).rstrip("/") for it in self.bucket.listing(self.prefix, folders=True))
        return sorted(filter(NAME.fullmatch, folders))

    def contents(self, name: str) -> dict | None:
        """It is written last, so a backup without it was cut short."""
        found = self.bucket.find(f"{self.prefix}{name}/{CONTENTS}")
        return found and json.load(found)

    def complete(self, name: str, contents: dict) -> None:
        self.bucket.call("PUT", f"{self.prefix}{name}/{CONTENTS}", body=json.dumps(contents, indent=2).encode())

    def key_of(self, name: str, part: str, number: int) -> str:
        return f"{self.prefix}{name}/{part}.gz.{number:06}"

    def write(self, name: str, part: str, save: Callable[[BinaryIO], None]) -> dict:
        """Returns its entry for the contents."""
        pieces = PieceWriter(lambda number, data: self.bucket.call("PUT", self.key_of(name, part, number), body=data))
        stream = gzip.GzipFile(fileobj=pieces, mode="wb", compresslevel=1)
        save(stream)
        size = stream.tell()
        stream.close()
        pieces.flush()
        return {"pieces": pieces.count, "bytes": size}

    def read(self, name: str, part: str, entry: dict) -> BinaryIO:
        def piece(number: int) -> bytes:
            key = self.key_of(name, part, number)
            found = self.bucket.find(key)
            if not found:
                raise Refusal(f"The backup {name} is cut short: {key} is missing.")
            return found.read()

        return gzip.GzipFile(fileobj=PieceReader(map(piece, range(entry["pieces"]))), mode="rb")

    def verify(self, name: str, part: str, entry: dict) -> None:
        stream = self.read(name, part, entry)
        try:
            while stream.read(2**20):
                pass
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise Refusal(f"The backup {name} is cut short or damaged in {part}: {error}") from error
        if stream.tell() != entry["bytes"]:
            raise Refusal(f"The backup {name} is cut short: {part} has {stream.tell()} of {entry['bytes']} bytes.")

    def older(self, cluster: str, limit: datetime) -> Iterator[str]:
        """Only that cluster's. A new and empty one must not push out the backups from which it is to be restored."""
        for name in self.names():
            made, maker = name.rsplit("-", 1)
            if maker == cluster and datetime.strptime(made, TIME).replace(tzinfo=UTC) < limit:
                yield name

    def delete(self, name: str) -> None:
        folder = f"{self.prefix}{name}/"
        self.bucket.call("DELETE", folder + CONTENTS)
        for key in self.bucket.listing(folder):
            self.bucket.call("DELETE", key)
        # Some stores keep an empty folder.
        self.bucket.call("DELETE", folder)
