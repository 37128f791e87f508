"""Failures as a production log tells them. Messages are left out, since they can quote a name."""

import traceback
from pathlib import Path

from yams.pool import Failed


def failure_name(error: BaseException) -> str:
    """The kind of a failure. For a database error, it is the driver's own."""
    if isinstance(error, Failed):
        return str(error)
    cause = getattr(error, "orig", None) or error
    return str(getattr(cause, "sqlite_errorname", type(cause).__name__))


def describe(error: BaseException) -> str:
    """One line with every frame, innermost first, of this error and of those that led to it."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ or link.__context__
    return "; after ".join(failure_name(each) + _frames(each) for each in chain)


def _frames(error: BaseException) -> str:
    places = [
        f"{'/'.join(Path(frame.f_code.co_filename).parts[-2:])}:{line} in {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return f" at {' < '.join(reversed(places))}" if places else ""
