"""Why a game has a banner that leads to another. `signposts` decides."""

from enum import StrEnum


class Reason(StrEnum):
    NEXT = "next"  # the table is on a later game
    EARLIER = "earlier"  # it went back to an earlier game
    COPY = "copy"  # it carries this game on in a copy
    ORIGINAL = "original"  # this is a copy, and the table is on another sheet of the same game
    OFFER = "offer"  # it is still here, and someone has just made a copy
