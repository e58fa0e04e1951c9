"""Hears of each session from the gateway, and gives its user the profiles of their groups until it ends."""

import logging
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from access import ADDRESS, Login
from keeper import Keeper
from kube import Kubernetes
from program import start

# No visitor can send it through the gateway.
PROOF = "x-auth-request-login"
SECONDS_BETWEEN_SWEEPS = 10


def read_login(body: bytes, named: dict) -> Login:
    """See login.lua."""
    user, began, ends, *groups = body.decode().split("\n")
    if not ADDRESS.fullmatch(user):
        raise ValueError(f"{user!r} is not an address")
    return Login(user, int(began), int(ends), tuple(sorted(named.keys() & groups)))


def main() -> None:
    settings = start()
    keeper = Keeper(Kubernetes(), settings)

    class Handler(BaseHTTPRequestHandler):
        timeout = 30

        def do_POST(self) -> None:
            status = HTTPStatus.NO_CONTENT
            try:
                body = self.rfile.read(int(self.headers.get("Content-Length", "")))
                if PROOF not in self.headers:
                    raise ValueError("it is not from the gateway's script")
                keeper.note(read_login(body, settings["groups"]))
            except (OSError, ValueError) as error:
                logging.error("Cannot take a login: %s", error)
                status = HTTPStatus.BAD_REQUEST if isinstance(error, ValueError) else HTTPStatus.SERVICE_UNAVAILABLE
            self.send_response(status)
            self.end_headers()

        def log_request(self, *_: object) -> None:
            """Each session is told again every minute."""

    class Server(ThreadingHTTPServer):
        request_queue_size = 256

    threading.Thread(target=Server(tuple(settings["address"]), Handler).serve_forever, daemon=True).start()
    while True:
        try:
            keeper.sweep()
        except OSError as error:
            logging.error("Cannot ask Kubernetes: %s", error)
        keeper.woken.wait(SECONDS_BETWEEN_SWEEPS)
        keeper.woken.clear()


if __name__ == "__main__":
    main()
