"""What a device is to a game. Each role has its own board."""

from enum import StrEnum


class Role(StrEnum):
    SCOREKEEPER = "scorekeeper"
    SPECTATOR = "spectator"

    @property
    def has_pen(self) -> bool:
        return self is Role.SCOREKEEPER
