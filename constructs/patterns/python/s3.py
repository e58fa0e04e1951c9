"""What any call to an S3 store needs. The image of our programs has only Python's own modules."""

import hashlib
import hmac
from datetime import UTC, datetime
from typing import Protocol
from xml.etree.ElementTree import Element, ParseError, fromstring


class Key(Protocol):
    region: str
    access_key: str
    secret_key: str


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


def signed_headers(store: Key, service: str, host: str, request_lines: list[str], body: bytes) -> dict[str, str]:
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
