import json

import pytest

from deskhand.evals.load.costly_inputs import INPUTS


@pytest.mark.timeout(240)
def test_the_load_run_reports_every_target(commands):
    report = json.loads(commands.run("eval", "load", "--small", "--json").stdout)

    assert [target["value"] for target in report["targets"][:2]] == [2, 3]
    assert len(report["targets"]) == 13 + len(INPUTS)
    assert all(0 < target["value"] < 60 for target in report["targets"][13:])  # the bystander was answered
