"""An admission webhook. It sends what asks for a GPU to its profile's queue, and other pods to the team's nodes."""

import base64
import json
import logging
import socket
import ssl
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from program import start

QUEUE = "kueue.x-k8s.io/queue-name"


class Refusal(Exception):
    pass


def asked_by(manifest: dict) -> set[str]:
    """The resources of which it wants some. The pods of a TrainJob whose runtime asks for them come here later."""
    spec = manifest.get("spec", {})
    containers = spec.get("containers", []) + spec.get("initContainers", [])
    stated = [it.get("resources", {}) for it in containers] + [spec.get("trainer", {}).get("resourcesPerNode", {})]
    amounts = [it.get(kind, {}) for it in stated for kind in ("requests", "limits")]
    return {name for it in amounts for name, amount in it.items() if str(amount) != "0"}


def queue_labels(labels: dict, namespace: str, asked: set[str], settings: dict) -> dict:
    shares = settings["profiles"].get(namespace, {}).get("shares", {})
    is_notebook = "notebook-name" in labels
    for name in sorted(asked):
        if name not in shares or (is_notebook and not shares[name]):
            raise Refusal(f"The profile {namespace} has no share of {name}. Ask Kubeflow's administrator for one.")
    return labels | settings["labels"]["notebooks" if is_notebook else "jobs"]


def default_nodes(spec: dict, scheduling: dict) -> dict:
    """A pod that chooses its nodes keeps its choice."""
    affinity = spec.get("affinity", {}).get("nodeAffinity", {}).get("requiredDuringSchedulingIgnoredDuringExecution")
    chooses = spec.get("nodeName") or spec.get("nodeSelector") or affinity
    own = spec.get("tolerations", [])
    tolerations = own + [it for it in scheduling["tolerations"] if it not in own]
    return {"/spec/tolerations": tolerations} | ({} if chooses else {"/spec/nodeSelector": scheduling["nodeSelector"]})


def changes_to(manifest: dict, namespace: str, settings: dict) -> dict:
    """By JSON Pointer, the new values."""
    labels = manifest["metadata"].get("labels", {})
    asked = asked_by(manifest) & set(settings["resources"])
    if asked:
        # Only an administrator can have made another LocalQueue.
        return {} if labels.get(QUEUE) else {"/metadata/labels": queue_labels(labels, namespace, asked, settings)}
    scheduling = settings["profiles"].get(namespace, {}).get("scheduling")
    return default_nodes(manifest["spec"], scheduling) if scheduling and manifest["kind"] == "Pod" else {}


def review(request: dict, settings: dict) -> dict:
    try:
        changes = changes_to(request["object"], request["namespace"], settings)
    except Refusal as refusal:
        return {"allowed": False, "status": {"code": HTTPStatus.FORBIDDEN, "message": str(refusal)}}
    patch = json.dumps([{"op": "add", "path": path, "value": value} for path, value in changes.items()])
    return {"allowed": True, "patchType": "JSONPatch", "patch": base64.b64encode(patch.encode()).decode()}


def main() -> None:
    settings = start()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        timeout = 120

        def do_POST(self) -> None:
            question = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            request = question.pop("request")
            body = json.dumps(question | {"response": review(request, settings) | {"uid": request["uid"]}}).encode()
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            """The API server tells the pod's writer of a failure."""

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

        def finish_request(self, request: socket.socket, client_address: tuple) -> None:
            # For each connection, because cert-manager renews the files.
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(f"{settings['certificate']}/tls.crt", f"{settings['certificate']}/tls.key")
            request.settimeout(Handler.timeout)
            try:
                with tls.wrap_socket(request, server_side=True) as secured:
                    Handler(secured, client_address, self)
            except OSError as error:
                logging.debug("A connection ended: %s", error)

    Server(tuple(settings["address"]), Handler).serve_forever()


if __name__ == "__main__":
    main()
