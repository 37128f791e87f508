"""Ids and secrets. Letters and digits only, so that no chat app trims or restyles them."""

import hashlib
import hmac
import re
import secrets
import string

LENGTH = 18  # 107 bits
PATTERN = f"[A-Za-z0-9]{{{LENGTH}}}"
_ALPHABET = string.ascii_letters + string.digits


def new() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(LENGTH))


def well_formed(text: str) -> bool:
    return re.fullmatch(PATTERN, text) is not None


def digest(secret: str) -> str:
    """What is stored of a secret. It is random and long, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


def derive(secret: str, salt: str) -> str:
    """A token that can be worked out again, but only by whoever knows the secret."""
    number = int.from_bytes(hmac.digest(secret.encode(), salt.encode(), "sha256"))
    base = len(_ALPHABET)
    return "".join(_ALPHABET[number // base**place % base] for place in range(LENGTH))
