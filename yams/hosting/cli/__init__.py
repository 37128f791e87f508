"""The `yams` command. Each subcommand imports late, since `serve` must patch for gevent first."""

import sys

import click

from yams import __version__
from yams.config import CannotStart, first_line
from yams.hosting.cli.data import backup, copy, purge, restore
from yams.hosting.cli.groups import groups
from yams.hosting.cli.serve import serve


@click.group(
    commands=[serve, groups, backup, restore, copy, purge],
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Settings are environment variables named YAMS_*: see docs/hosting.md.",
)
@click.version_option(__version__, prog_name="yams", message="%(prog)s %(version)s")
def yams() -> None:
    """The score sheet for game night."""


def main() -> None:
    try:
        yams(prog_name="yams", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as asked:
        click.echo(asked.format_message())
    except click.ClickException as mistake:
        click.echo(f"yams: {mistake.format_message()} See yams --help.", err=True)
        sys.exit(mistake.exit_code)
    except click.Abort:
        sys.exit(130)
    except CannotStart as reason:
        sys.exit(f"yams: {reason}")
    except Exception as error:
        sys.exit(f"yams: That failed: {first_line(error)}")
