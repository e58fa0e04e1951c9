"""How a program of ours starts."""

import json
import logging
import signal
import sys
from pathlib import Path


def start() -> dict:
    """Returns the settings, which lie beside the program."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    # The first process of a container ignores a signal that it has no handler for.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    return json.loads(Path(__file__).with_name("settings.json").read_text(encoding="utf-8"))
