"""The `yams` command."""

import sys

import click

from yams import __version__
from yams.cli.serve import serve
from yams.config import CannotStart


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="yams", message="%(prog)s %(version)s")
def yams() -> None:
    """The score sheet for game night."""


yams.add_command(serve)


def main() -> None:
    try:
        yams(prog_name="yams")
    except CannotStart as reason:
        sys.exit(f"yams: {reason}")
