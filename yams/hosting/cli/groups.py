"""`yams groups`: finding a group again, when no phone has its link or its rights."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from yams import create_app
from yams.config import CannotStart, Settings
from yams.hosting.cli.options import data_option, settings_for

if TYPE_CHECKING:
    from yams.hosting.directory import Listed


@click.command()
@click.option("--link", metavar="GROUP", help="Make a private link for this code or name.")
@data_option
def groups(link: str | None, data: Path | None) -> None:
    """List the groups, or give one to a new phone. Safe while serving."""
    from yams.hosting import directory, opening
    from yams.models import db
    from yams.models.storage import files

    settings = settings_for(data)
    if not settings.database_url:
        files.require_database(settings)
    with opening.alone_if_migrating(settings, wait=0):
        app = create_app(settings)
    with app.app_context():
        try:
            found = list(directory.groups())
            if link is None:
                _print_list(found)
            else:
                _print_link(settings, _chosen(found, link))
        finally:
            db.session.close()
            db.engine.dispose()


def _print_list(found: "list[Listed]") -> None:
    from yams.hosting.server import terminal

    if not found:
        click.echo("There is no group yet.")
        return
    click.echo("Code      Last played  Group")
    for group in found:
        click.echo(f"{group.code}  {group.last_played}   {terminal.title_of(group)}")
    click.echo("To give one to a new phone, run this again with --link and its code.")


def _chosen(found: "list[Listed]", typed: str) -> "Listed":
    wanted = typed.strip().casefold()
    # Any visitor can name a group, so a name must not be able to stand in for another's code.
    matches = [group for group in found if group.code == wanted] or [
        group for group in found if group.title.casefold() == wanted
    ]
    if len(matches) != 1:
        problem = "Several groups have that name" if matches else "No group has that code or name"
        raise CannotStart(f"{problem}. Run this without --link to see the codes.")
    return matches[0]


def _print_link(settings: Settings, group: "Listed") -> None:
    from yams.hosting import directory
    from yams.hosting.server import address_change, terminal

    address = settings.public_url or address_change.last_address(settings)
    link = (address or "") + directory.make_private_link(group)
    after = "" if address else ", to add after the server's address"
    click.echo(f"A private link for {terminal.title_of(group)}{after}:\n{link}")
    if address and sys.stdout.isatty():
        terminal.print_qr_code(link)
    click.echo(address_change.HOW_TO_USE)
