"""A shop's own agent and scenario files, which use every field that the release had, are still read."""

import json
import shutil
import sys

from release.desks import RELEASE

FILES = RELEASE / "files"


def test_the_released_agent_and_scenario_files_still_play(commands, receiver, tmp_path):
    gifts = shutil.copytree(FILES / "agents", tmp_path / "agents") / "gifts.md"
    gifts.write_text(gifts.read_text("utf-8").replace("http://the-shops-server", receiver.url), "utf-8")
    receiver.usually.status = 503
    variables = {"DESKHAND_AGENTS": str(gifts.parent), "SHOP_PYTHON": sys.executable, "SHOP_KEY": "a-key"}
    flags = "--json", "--at-once", 1, "--report", tmp_path / "report.html"

    played = commands.run("eval", "scenarios", FILES / "scenarios.yaml", *flags, **variables)

    assert played.returncode == 0, played.stdout + played.stderr
    assert [bool(result["failures"]) for result in json.loads(played.stdout)["results"]] == [
        False,
        False,
        True,
    ]
    assert receiver.received[0].headers["Authorization"] == "Bearer a-key"
