"""Answers Metacontroller's question what a namespace should hold. Whatever an answer leaves out is deleted."""

import json
import logging
import os
import signal
import sys
import threading
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from keys import RESERVED_USERS, Decision, GivenKeys, OwnKeys
from namespace import Namespace, related_rules
from objects import KEY_SECRET, keyless_objects, mark_of
from s3 import StoreError
from settings import Settings, read_settings

ENABLED_LABEL = "pipelines.kubeflow.org/enabled"
# Metacontroller updates these, so a profile is never without them.
UPDATED_IN_PLACE = ("AuthorizationPolicy", "NetworkPolicy")


def customize(settings: Settings, request: dict) -> dict:
    """It is asked about every namespace, and its answer outlasts a change of labels."""
    return {"relatedResources": related_rules(settings.store, request["parent"]["metadata"]["name"])}


def sync(settings: Settings, keys: OwnKeys | GivenKeys, request: dict) -> dict:
    """The answer has no status: a Namespace cannot store one, and Metacontroller would try at every call."""
    namespace = Namespace(request)
    if namespace.labels.get(ENABLED_LABEL) != "true":
        return {"attachments": []}
    if namespace.name in RESERVED_USERS:
        raise ValueError(f"the object store reserves the name {namespace.name}; give the profile another")

    def counterpart(wanted: dict) -> dict | None:
        return namespace.attached(f"{wanted['kind']}.{wanted['apiVersion']}", wanted["metadata"]["name"])

    # Any other object that was made for other settings is left out: it is deleted, and the next answer makes it anew.
    def is_stale(wanted: dict) -> bool:
        found = counterpart(wanted)
        return found is not None and wanted["kind"] not in UPDATED_IN_PLACE and mark_of(found) != mark_of(wanted)

    try:
        key = keys.decide(namespace)
    except StoreError as error:
        # The policies that close a profile must not wait for the store.
        logging.error("Cannot look after the key of %s: %s", namespace.name, error)
        key = Decision(namespace.attached("Secret.v1", KEY_SECRET), seconds_to_wait=10)

    attachments = [wanted for wanted in keyless_objects(settings, namespace.name) if not is_stale(wanted)]
    # Another's object may have the name. Metacontroller leaves that alone, and would not notice when it goes.
    waits = (key.seconds_to_wait, None if all(map(counterpart, settings.provided)) else 60)
    return {
        "attachments": attachments + ([key.secret] if key.secret else []),
        "annotations": key.annotations or {},
        "resyncAfterSeconds": min(filter(None, waits), default=0),
    }


def serve(settings: Settings) -> None:
    keys = OwnKeys(settings) if settings.store.built_in else GivenKeys(settings)
    routes = {"/sync": partial(sync, settings, keys), "/customize": partial(customize, settings)}
    if settings.store.built_in and settings.sweep:
        threading.Thread(target=keys.retention.sweep_for_ever, daemon=True).start()

    class Handler(BaseHTTPRequestHandler):
        timeout = 30

        def do_POST(self) -> None:
            try:
                body = self.rfile.read(int(self.headers["Content-Length"]))
                path, _, revision = self.path.partition("?")
                if path not in routes:
                    self.answer(HTTPStatus.NOT_FOUND, {"error": "only /sync and /customize are served"})
                elif revision not in ("", settings.revision):
                    # This pod is being replaced. On this status Metacontroller waits, and reports no error.
                    self.answer(HTTPStatus.TOO_MANY_REQUESTS, {"error": "this pod has other settings"})
                else:
                    self.answer(HTTPStatus.OK, routes[path](json.loads(body)))
            except Exception as error:  # noqa: BLE001 - any other answer would delete something
                cause = f"{type(error).__name__}: {error}"
                logging.error("Cannot answer: %s", cause)
                self.answer(HTTPStatus.INTERNAL_SERVER_ERROR, {"error": cause})

        def answer(self, status: HTTPStatus, content: dict) -> None:
            body = json.dumps(content).encode()
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            if status == HTTPStatus.TOO_MANY_REQUESTS:
                self.send_header("Retry-After", "5")
            self.end_headers()
            self.wfile.write(body)

        def log_request(self, *_: object) -> None:
            """Every profile is asked about every hour."""

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    Server(settings.address, Handler).serve_forever()


def main() -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    # The first process of a container ignores a signal that it has no handler for.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        settings = read_settings(os.environ)
    except ValueError as error:
        sys.exit(f"Cannot start: {error}")
    serve(settings)


if __name__ == "__main__":
    main()
