"""The one clock that retention goes by, in seconds since 1970."""

import time


def now() -> float:
    return time.time()
