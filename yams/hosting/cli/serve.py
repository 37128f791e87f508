import gc
from dataclasses import replace
from pathlib import Path

import click

from yams.hosting.cli.options import data_option, settings_for


@click.command(context_settings={"show_default": True})
@click.option("--host", default="0.0.0.0", metavar="HOST", help="127.0.0.1 keeps it private.")
@click.option("--port", default=8000, type=click.IntRange(0, 65535), metavar="PORT")
@data_option
@click.option(
    "--workers", default=1, type=click.IntRange(1), metavar="N", help="Above 1 needs PostgreSQL."
)
def serve(host: str, port: int, data: Path | None, workers: int) -> None:
    """Serve the score sheet to the phones on this network."""
    settings = replace(settings_for(data), listen_host=host or "0.0.0.0")
    gc.disable()  # The server enables it once loaded. Imports make little garbage to collect.

    # Patch before importing the server, or psycopg and the locks would block the event loop.
    from gevent import monkey

    monkey.patch_all()
    from yams.hosting import server

    server.serve(settings, port, workers)
