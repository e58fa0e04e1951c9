"""Calls the built-in store with the administrator's key. The hook's image has only Python's own modules."""

import hashlib
import hmac
from collections.abc import Mapping
from contextlib import closing
from datetime import UTC, datetime
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from urllib.parse import quote, urlencode, urlsplit
from xml.etree.ElementTree import Element, ParseError, fromstring

from settings import Store

# Metacontroller waits 10 seconds, and tries again by itself.
SECONDS_TO_CONNECT = 2
SECONDS_TO_ANSWER = 8


class StoreError(Exception):
    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code


def parse(xml: bytes) -> Element:
    """Without namespaces, which SeaweedFS gives to some answers only."""
    try:
        root = fromstring(xml)
    except ParseError as error:
        raise StoreError(f"the store's answer is no XML: {error}") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def text_in(element: Element, tag: str) -> str:
    text = element.findtext(f".//{tag}")
    if text is None:
        raise StoreError(f"the store's answer has no {tag}")
    return text


def signed_headers(store: Store, service: str, host: str, request_lines: list[str], body: bytes) -> dict[str, str]:
    """AWS's Signature Version 4. The lines are the method, the path and the sorted query, as they are sent."""
    time, digest = datetime.now(UTC).strftime("%Y%m%dT%H%M%SZ"), hashlib.sha256(body).hexdigest()
    headers = {"host": host, "x-amz-content-sha256": digest, "x-amz-date": time}
    names = ";".join(headers)
    request = "\n".join([*request_lines, *(f"{name}:{value}" for name, value in headers.items()), "", names, digest])
    scope = f"{time[:8]}/{store.region}/{service}/aws4_request"
    statement = "\n".join(["AWS4-HMAC-SHA256", time, scope, hashlib.sha256(request.encode()).hexdigest()])
    signature = f"AWS4{store.secret_key}".encode()
    for part in [*scope.split("/"), statement]:
        signature = hmac.digest(signature, part.encode(), "sha256")
    proof = f"Credential={store.access_key}/{scope}, SignedHeaders={names}, Signature={signature.hex()}"
    return headers | {"authorization": f"AWS4-HMAC-SHA256 {proof}"}


class Client:
    def __init__(self, store: Store) -> None:
        self.store = store

    def iam(self, action: str, **parameters: str) -> Element:
        form = urlencode({"Action": action, "Version": "2010-05-08"} | parameters)
        return parse(self.send("iam", "POST", "/", "", form.encode()))

    def s3(self, method: str, query: Mapping[str, str], *, key: str = "", body: bytes = b"") -> bytes:
        """Without a key, it is about the bucket."""
        path = quote(f"/{self.store.bucket}/{key}" if key else f"/{self.store.bucket}")
        return self.send("s3", method, path, urlencode(sorted(query.items()), quote_via=quote), body)

    def send(self, service: str, method: str, path: str, query: str, body: bytes) -> bytes:
        host = urlsplit(self.store.iam_url if service == "iam" else self.store.s3_url).netloc
        headers = signed_headers(self.store, service, host, [method, path, query], body)
        if service == "iam":
            headers["content-type"] = "application/x-www-form-urlencoded"
        try:
            with closing(HTTPConnection(host, timeout=SECONDS_TO_CONNECT)) as connection:
                connection.connect()
                connection.sock.settimeout(SECONDS_TO_ANSWER)
                connection.request(method, f"{path}?{query}" if query else path, body, headers)
                reply = connection.getresponse()
                content = reply.read()
        except (OSError, HTTPException) as error:
            raise StoreError(f"{host} does not answer: {error}") from error
        if reply.status < HTTPStatus.MULTIPLE_CHOICES:
            return content
        code = text_in(parse(content), "Code") if b"<Code>" in content else ""
        raise StoreError(f"{host} answers {method} {path} with {reply.status} {code}", code)
