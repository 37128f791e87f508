"""Format 2: what release 2 stores. Each topic has a function, with its upgrade of the data."""

from collections.abc import Callable

revision = "2"
down_revision = "1"


def upgrade() -> None:
    for step in STEPS:
        step()


STEPS: list[Callable[[], None]] = [
    # In the order in which they run.
]
