import subprocess
import sys

from tests.hosting.support import ENTRY
from tests.support.phone import Phone
from tests.support.server import clean_environment


def test_metrics_are_off_unless_asked_for(make_app):
    assert Phone(make_app()).get("/metrics").status == 404


def test_their_library_is_needed_only_when_they_are_on(tmp_path):
    script = """
import os, sys
sys.modules["prometheus_client"] = None
from yams import create_app
from yams.hosting.cli import main
create_app()
print("started without it")
os.environ["YAMS_METRICS"] = "on"
main()
"""
    environment = clean_environment(YAMS_DATA=str(tmp_path))
    done = subprocess.run(
        [sys.executable, "-c", script, "purge"], env=environment, capture_output=True, text=True
    )
    assert done.stdout == "started without it\n"
    assert done.stderr == 'yams: YAMS_METRICS needs its library: pip install ".[metrics]"\n'


def test_requests_are_counted_by_route_without_names_or_ids(make_app):
    keeper = Phone(make_app(metrics=True))
    game = keeper.start("Grace", "Liam")
    keeper.write(game, **ENTRY)
    keeper.request("GRACE", "/Grace")
    text = keeper.get("/metrics").text
    entries = 'route="/g/<token:game_id>/entries"'
    assert f'yams_requests_total{{method="POST",{entries},status="200"}} 1.0' in text
    assert f"yams_request_seconds_count{{{entries}}} 1.0" in text
    assert 'yams_requests_total{method="OTHER",route="-",status="404"} 1.0' in text
    assert "grace" not in text.lower()
    assert game.removeprefix("/g/") not in text
