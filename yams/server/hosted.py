"""The application as one worker of a server that someone else starts."""

import sys
from contextlib import ExitStack

from flask import Flask

from yams import create_app
from yams.config import CannotStart, Settings
from yams.server import logs
from yams.store.upkeep.locks import InUse, sole_writer
from yams.web.operations import jobs

_BOOT_FAILED = 3  # on any other status, gunicorn would start the worker again for ever
_HANDOVER = 5.0  # at a reload, gunicorn starts the new worker before it stops the old
_held = ExitStack()  # until the process ends


def start() -> Flask:
    logs.configure()
    try:
        settings = Settings.from_environment()
        _held.enter_context(sole_writer(settings, _HANDOVER))
        app = create_app(settings)
    except CannotStart as reason:
        hint = " With SQLite there can be only one worker." if isinstance(reason, InUse) else ""
        print(f"yams: {reason}{hint}", file=sys.stderr)
        sys.exit(_BOOT_FAILED)
    jobs.start(app)
    return app
