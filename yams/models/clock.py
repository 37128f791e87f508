"""The time, in seconds since 1970. The store reads it here only, so that tests can set it."""

import time


def now() -> float:
    return time.time()
