"""`yams serve`: the port, the announcement, and the HTTP server that fits the system."""

import errno
import gc
import socket
import sys
import time
from contextlib import suppress
from importlib.util import find_spec

from yams import addresses, create_app
from yams.config import CannotStart, Settings, first_line
from yams.hosting.server import address_change, logs, metrics_folder, terminal
from yams.models import db
from yams.models.storage import disk
from yams.models.storage.locks import sole_writer
from yams.web.rendering import templating

_PORT_WAIT = 2.0  # A server that was just stopped may hold the port for a moment.


def serve(settings: Settings, port: int, workers: int) -> None:
    if workers > 1 and not settings.database_url:
        raise CannotStart(
            "--workers needs PostgreSQL: with SQLite, a process would never hear of another's "
            "entries, and its viewers would see a stale sheet. Set YAMS_DATABASE_URL, or use one."
        )
    if find_spec("gunicorn") and sys.platform != "win32":
        from yams.hosting.server.workers import run
    elif workers == 1:
        from yams.hosting.server.plain import run
    else:
        raise CannotStart("--workers needs gunicorn, which does not run on this system.")
    disk.require_temporary_folder()
    logs.configure()
    _raise_file_limit()
    # The port is only tried now. Open during the start, it would gather every page's retries.
    _listen(settings.listen_host, port).close()
    with sole_writer(settings), metrics_folder.shared(settings.metrics and workers > 1):
        app = create_app(settings)
        templating.warm_up(app)
        listener = _listen(settings.listen_host, port)
        with app.app_context():
            if address := _announce(settings, listener.getsockname()[1]):
                address_change.offer_if_moved(settings, address)
            db.session.close()
            db.engine.dispose()  # A forked worker must not inherit a connection.
        print("Ctrl+C stops it.", flush=True)
        # Garbage collection then skips what is loaded, so workers go on sharing those pages.
        gc.freeze()
        # At Python's own threshold, the objects of requests under way grow old, which brings on
        # collections of the whole heap.
        gc.set_threshold(20_000)
        gc.enable()
        run(app, listener, workers)


def _raise_file_limit() -> None:
    """Each viewer is an open file."""
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        for wanted in (hard, 10_240):  # macOS reports no hard limit, but refuses to set that.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()  # the announced address is IPv4
    deadline = time.monotonic() + _PORT_WAIT
    while True:
        try:
            return socket.create_server(
                (host, port), family=family, backlog=4096, dualstack_ipv6=both
            )
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                reason = first_line(error).partition(" (while")[0]
                raise CannotStart(f"Cannot listen on {host}, port {port}: {reason}.") from None
            if time.monotonic() > deadline:
                raise CannotStart(
                    f"Port {port} is already in use. Free it, or pick another with --port."
                ) from None
            time.sleep(0.05)


def _announce(settings: Settings, port: int) -> str | None:
    """Returns the address in use, or None on a laptop that has not joined a network yet."""
    host = settings.listen_host
    here = "localhost" if host in addresses.EVERYWHERE else addresses.in_url(host)
    local = f"http://{here}:{port}"
    print(f"Yams is running at {local}")
    reachable = addresses.reachable_host(host)
    if shared := settings.public_url or (reachable and f"http://{reachable}:{port}"):
        print(f"On a phone, open {shared} or scan this:")
        terminal.print_qr_code(shared)
        if not settings.public_url:
            _print_other_addresses(host, port)
    else:
        print("Only this machine can reach it.")
    print(f"Games are kept in {'PostgreSQL' if settings.database_url else settings.sqlite_path}.")
    return shared or (None if host in addresses.EVERYWHERE else local)


def _print_other_addresses(host: str, port: int) -> None:
    if others := list(addresses.candidates(host).items())[1:]:
        print("If a phone cannot open it, try one of these, and set YAMS_PUBLIC_URL to it:")
    for address, card in others:
        print(f"  http://{address}:{port} ({card.encode('ascii', 'replace').decode()})")
