"""Servers that run the code of another release, such as 1.0."""

import subprocess

import pytest

from tests.support.server import ROOT, Server

RELEASE_1 = "bf96d64"


def run_from(server, tree):
    server.cwd = tree
    server.settings["PYTHONPATH"] = str(tree)
    return server


def server_of_release_1(folder):
    archive = subprocess.run(["git", "archive", RELEASE_1, "yams"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("this checkout does not have the history of release 1.0")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    return run_from(Server(folder / "server"), folder)
