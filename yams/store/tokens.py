"""Ids and secrets. Letters and digits only, so that no chat app trims or restyles them."""

import hashlib
import re
import secrets
import string

LENGTH = 18  # 107 bits
PATTERN = f"[A-Za-z0-9]{{{LENGTH}}}"


def new() -> str:
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(LENGTH))


def well_formed(text: str) -> bool:
    return re.fullmatch(PATTERN, text) is not None


def digest(secret: str) -> str:
    """What is stored of a secret. It is random and long, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()
