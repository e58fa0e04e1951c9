"""A bucket of any S3 store."""

import os
import ssl
import time
from collections.abc import Iterator
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from typing import BinaryIO
from urllib.error import HTTPError
from urllib.parse import quote, unquote_plus, urlencode, urlsplit
from urllib.request import Request, urlopen

from s3 import StoreError, parse, signed_headers, text_in

# The most that is held in memory at once.
PIECE = 16 * 2**20
MOST_PIECES = 10_000
PAUSES = (1, 5, 20)


class Bucket:
    def __init__(self, settings: dict, authorities: str | None) -> None:
        self.endpoint, self.name, self.region = settings["endpoint"], settings["bucket"], settings["region"]
        # kubectl create secret --from-file leaves a line end.
        self.access_key, self.secret_key = (os.environ[name].strip() for name in settings["key"])
        self.tls = ssl.create_default_context()
        if authorities:
            self.tls.load_verify_locations(cadata=authorities)

    def open(self, method: str, key: str = "", query: dict | None = None, body: bytes = b"") -> HTTPResponse:
        """It tries again after a fault that may pass."""
        path = quote(f"/{self.name}/{key}" if key else f"/{self.name}")
        search = urlencode(sorted((query or {}).items()), quote_via=quote)
        for pause in (*PAUSES, 0):
            headers = signed_headers(self, "s3", urlsplit(self.endpoint).netloc, [method, path, search], body)
            headers["content-type"] = "application/octet-stream"
            url = f"{self.endpoint}{path}?{search}" if search else self.endpoint + path
            try:
                return urlopen(Request(url, body or None, headers, method=method), timeout=120, context=self.tls)
            except HTTPError as error:
                answer = error.read()
                code = text_in(parse(answer), "Code") if b"<Code>" in answer else ""
                fault = StoreError(f"{self.endpoint} answers {method} {path} with {error.code} {code}", code)
                if error.code < HTTPStatus.INTERNAL_SERVER_ERROR:
                    break
            except (OSError, HTTPException) as error:
                fault = StoreError(f"{self.endpoint} does not answer: {error}")
            time.sleep(pause)
        raise fault

    def call(self, method: str, key: str = "", query: dict | None = None, body: bytes = b"") -> bytes:
        with self.open(method, key, query, body) as reply:
            return reply.read()

    def find(self, key: str) -> HTTPResponse | None:
        try:
            return self.open("GET", key)
        except StoreError as error:
            if error.code == "NoSuchKey":
                return None
            raise

    def listing(self, prefix: str = "", *, folders: bool = False) -> Iterator[str]:
        # XML cannot hold every character that a key can.
        query = {"list-type": "2", "prefix": prefix, "encoding-type": "url"} | ({"delimiter": "/"} if folders else {})
        while True:
            page = parse(self.call("GET", query=query))
            for found in page.iterfind("CommonPrefixes/Prefix" if folders else "Contents/Key"):
                yield unquote_plus(found.text or "")
            if page.findtext("IsTruncated") != "true":
                return
            query["continuation-token"] = text_in(page, "NextContinuationToken")

    def upload(self, key: str, source: BinaryIO, size: int) -> None:
        if size <= PIECE:
            self.call("PUT", key, body=source.read())
            return
        upload = {"uploadId": text_in(parse(self.call("POST", key, {"uploads": ""})), "UploadId")}
        parts = []
        while piece := source.read(max(PIECE, size // MOST_PIECES + 1)):
            number = str(len(parts) + 1)
            with self.open("PUT", key, upload | {"partNumber": number}, piece) as reply:
                parts.append(f"<Part><PartNumber>{number}</PartNumber><ETag>{reply.headers['ETag']}</ETag></Part>")
        listed = f"<CompleteMultipartUpload>{''.join(parts)}</CompleteMultipartUpload>"
        # A failure comes with the status 200 too.
        text_in(parse(self.call("POST", key, upload, listed.encode())), "ETag")
