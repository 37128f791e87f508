"""pgbouncer on loopback, in front of one scratch database."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from tests.support.server import free_port, wait_until

PROGRAM = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
POOL_SIZE = 5

# Taking the server's connections in turn makes any state that is left on one of them show.
CONFIGURATION = """
[databases]
yams = {target}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = {mode}
default_pool_size = {size}
server_round_robin = 1
"""


@contextmanager
def pooled(url, mode):
    """The address of the same database, through the pooler."""
    if not PROGRAM:
        pytest.skip("no pgbouncer here")
    port = free_port()
    address = f"postgresql://yams@127.0.0.1:{port}/yams"
    target = " ".join(f"{name}={value}" for name, value in conninfo_to_dict(url).items())
    user = ["--user", "nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.

    def answers():
        assert process.poll() is None, log.read_text()
        with suppress(psycopg.OperationalError), psycopg.connect(address):
            return True
        return False

    with tempfile.TemporaryDirectory() as folder:
        file, log = Path(folder, "pgbouncer.ini"), Path(folder, "log")
        file.write_text(CONFIGURATION.format(target=target, port=port, mode=mode, size=POOL_SIZE))
        with log.open("w") as output:
            process = subprocess.Popen([PROGRAM, *user, file], stderr=output)
        try:
            wait_until(answers)
            yield address
        finally:
            process.kill()
            process.wait()
