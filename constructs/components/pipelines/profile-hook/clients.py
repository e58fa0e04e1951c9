"""Calls the built-in store with the administrator's key."""

from collections.abc import Mapping
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from urllib.parse import quote, urlencode, urlsplit
from xml.etree.ElementTree import Element

from s3 import StoreError, parse, signed_headers, text_in
from settings import Store

# Metacontroller waits 10 seconds, and tries again by itself.
SECONDS_TO_CONNECT = 2
SECONDS_TO_ANSWER = 8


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
