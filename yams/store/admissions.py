"""The devices that have given the server's passphrase."""

from contextlib import suppress

from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Mapped, mapped_column

from yams.store import tokens
from yams.store.database import Base, db, transaction


class Admission(Base):
    """A hash of the passphrase, keyed by a device's secret, so a new passphrase matches no row.

    It is kept here because a proof in the cookie could be guessed at with no rate limit.
    """

    __tablename__ = "admissions"

    proof: Mapped[str] = mapped_column(primary_key=True)


def _proof(secret: str, passphrase: str) -> str:
    return tokens.derive(secret, f"passphrase {passphrase}")


def is_admitted(secret: str, passphrase: str) -> bool:
    return db.session.get(Admission, _proof(secret, passphrase)) is not None


def admit(secret: str, passphrase: str) -> None:
    with suppress(IntegrityError), transaction():  # The same form may be sent twice.
        db.session.add(Admission(proof=_proof(secret, passphrase)))
