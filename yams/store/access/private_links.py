"""What all private links share: the device that made one can be shown it again.

A link's token is derived from that device's cookie and a stored salt. The database holds only the
digests of the cookie and of the token, so a copy of it gives no link away.
"""

from typing import NamedTuple

from yams.store import tokens


class Link(NamedTuple):
    salt: str
    token: str | None  # None if it was made on another device, or by release 1.0


class LinkRequest(NamedTuple):
    """A device's request for its link."""

    secret: str  # from its cookie; empty if it has none
    keep: bool  # our own pages ask that no link be cancelled without a warning
    replace: str  # the salt of the link to cancel, so that the same request cancels only once

    @property
    def device(self) -> str | None:
        return tokens.digest(self.secret) if self.secret else None

    def recall(self, salt: str, digest: str) -> Link:
        token = tokens.derive(self.secret, salt)
        return Link(salt, token if tokens.digest(token) == digest else None)

    def kept(self, links: list[Link]) -> Link | None:
        """The one to show among a device's links, or None if a new one is to replace them.

        A device has several if it has a link of its own, and has also used someone else's.
        """
        if not links or self.replace in [link.salt for link in links]:
            return None
        link = next((link for link in links if link.token), links[0])
        return link if link.token or self.keep else None

    def make(self) -> tuple[Link, str]:
        """A new link, and the digest to store."""
        salt = tokens.new()
        token = tokens.derive(self.secret, salt)
        return Link(salt, token), tokens.digest(token)
