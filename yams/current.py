"""The settings of the running application. Apart from `config`, which must load without Flask."""

from flask import current_app

from yams.config import Settings


def settings() -> Settings:
    found: Settings = current_app.config["YAMS"]
    return found
