"""For `flask run`, or a server of your own: gunicorn --worker-class gevent wsgi:app"""

import inspect
import sys
import warnings
from typing import Any

if "gunicorn.workers.ggevent" in sys.modules:
    # Under --preload, this file is imported before the worker patches for gevent. psycopg and the
    # application's locks would then block the event loop, so the patch is made here first.
    from gevent import monkey

    # The master never runs gevent's loop, so with `os` and `signal` patched it would not learn that
    # a worker has ended. Each worker patches those two itself, which gevent would warn about.
    warnings.filterwarnings("ignore", "Patching more than once", monkey.MonkeyPatchWarning)
    monkey.patch_all(os=False, signal=False)

from yams.hosting.server import hosted


def _gunicorn_config() -> Any:
    """The settings of the gunicorn that is importing this file, if any. It has no API for that."""
    for caller in inspect.stack(0):
        if caller.frame.f_globals.get("__name__") == "gunicorn.app.base":
            return caller.frame.f_locals["self"].cfg
    return None


app = hosted.load(_gunicorn_config())
