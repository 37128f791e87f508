"""The optional passphrase, which a device gives once before it starts a game or a group.

The page that asks for it holds the form that was sent, and sends it again with the passphrase.
"""

import hmac

from flask import Flask, redirect, render_template, request
from flask.typing import ResponseReturnValue

from yams import names
from yams.current import settings
from yams.models import admissions, tokens
from yams.phrases import NotYours, Refusal
from yams.web.incoming import devices, rates
from yams.web.incoming.forms import form, requested_path

_FIELD = "passphrase"


class _Needed(Exception):
    """Not a `Refusal`, which a view would show beside its own form."""


def install(app: Flask) -> None:
    app.before_request(_read_guess)
    app.register_error_handler(_Needed, lambda _needed: _ask())


def require() -> None:
    """Call it just before something is started, so that joining what exists asks nothing."""
    if wanted := settings().passphrase:
        secret = devices.secret()
        if not (secret and admissions.use(secret, _plain(wanted))):
            raise _Needed


def _plain(typed: str) -> str:
    """Capitals and spacing are ignored, since a phone's keyboard changes them."""
    return names.identity(names.tidy(typed))


def _read_guess() -> ResponseReturnValue | None:
    if request.method != "POST" or not request.endpoint or not form().has(_FIELD):
        return None
    if wanted := settings().passphrase:
        try:
            _check(_plain(form().text(_FIELD)), _plain(wanted))
        except Refusal as refusal:
            return _ask(refusal)
        devices.register_device()
        admissions.admit(devices.secret(), _plain(wanted))
    return redirect(requested_path(), 303) if form().flag("reopen") else None


def _check(guess: str, wanted: str) -> None:
    if not guess:
        raise NotYours("Type the passphrase.", _FIELD)
    guessed = tokens.digest(guess)
    rates.check_guesses(_FIELD)  # Before comparing, or the reply would still tell a right guess.
    if not hmac.compare_digest(guessed, tokens.digest(wanted)):
        rates.count_wrong_guess(guessed)
        raise NotYours("That is not the passphrase. Check it with whoever runs this site.", _FIELD)


def _ask(refusal: Refusal | None = None) -> ResponseReturnValue:
    sent = form() if request.method == "POST" else form().plus(reopen=1)
    page = render_template(
        "pages/passphrase.html",
        action=requested_path(),
        kept={name: values for name, values in sent.values.items() if name != _FIELD},
        typed=sent.text(_FIELD),
        refusal=refusal,
        status=403,
    )
    return page, refusal.status if refusal else 403
