"""What a device is to a game. Each role has its own board."""

from enum import StrEnum


class Role(StrEnum):
    SCOREKEEPER = "scorekeeper"
    PLAYER = "player"  # holds a seat or several, and not the pen
    SPECTATOR = "spectator"

    @property
    def has_pen(self) -> bool:
        return self is Role.SCOREKEEPER

    @property
    def writes(self) -> bool:
        return self is not Role.SPECTATOR
