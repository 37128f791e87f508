"""The time, in seconds since 1970. It is read here only, so that tests can set it."""

import time


def now() -> float:
    return time.time()
