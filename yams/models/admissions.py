"""The devices that have given the server's passphrase."""

from contextlib import suppress

from sqlalchemy import ColumnElement, Double, delete, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Mapped, mapped_column

from yams.config import DAY
from yams.models import known_date, tokens
from yams.models.database import Base, db, is_writing, transaction

LIFE = 400 * DAY  # without use; a device's cookie lasts as long


class Admission(Base):
    """A hash of the passphrase, keyed by a device's secret, so a new passphrase matches no row.

    It is stored here because a proof in the cookie could be guessed at with no rate limit.
    """

    __tablename__ = "admissions"

    proof: Mapped[str] = mapped_column(primary_key=True)
    used_at: Mapped[float] = mapped_column(Double)  # when the device last started something


def _proof(secret: str, passphrase: str) -> str:
    return tokens.derive(secret, f"passphrase {passphrase}")


def use(secret: str, passphrase: str) -> bool:
    """Whether this device has given the passphrase. In a transaction, this renews its admission."""
    proof, now = _proof(secret, passphrase), known_date.latest_now()
    if is_writing():
        older = (Admission.proof == proof) & (Admission.used_at < now)
        db.session.execute(update(Admission).where(older).values(used_at=now))
    return db.session.get(Admission, proof) is not None


def admit(secret: str, passphrase: str) -> None:
    with suppress(IntegrityError), transaction():  # The same form may be sent twice.
        db.session.add(Admission(proof=_proof(secret, passphrase), used_at=known_date.latest_now()))


def expired() -> ColumnElement[bool]:
    return Admission.used_at <= known_date.earliest_now() - LIFE


def delete_if_expired(proofs: list[str]) -> None:
    db.session.execute(delete(Admission).where(Admission.proof.in_(proofs), expired()))
