"""What the commands share."""

from dataclasses import replace
from pathlib import Path

import click

from yams.config import Settings

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder of the SQLite database.  [default: your user data folder]",
)


def settings_for(data: Path | None) -> Settings:
    settings = Settings.from_environment()
    return replace(settings, data=data) if data else settings
