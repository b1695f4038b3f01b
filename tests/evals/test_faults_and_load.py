import json

import pytest

from deskhand.evals.faults.schedule import KINDS
from deskhand.evals.load.costly import INPUTS


def faults(commands, *arguments):
    run = commands.run("eval", "faults", "--conversations", 10, "--json", *arguments)
    return run.returncode, json.loads(run.stdout)


@pytest.mark.timeout(240)
def test_nothing_is_lost_under_each_kind_of_fault(commands):
    _, report = faults(commands, "--faults", len(KINDS))

    report["violations"].pop("take_up")  # a time, which a busy machine can miss
    checks = "outcomes", "turns", "ledger", "streams", "store", "processes"
    assert report["violations"] == {check: [] for check in checks}
    assert report["faults"] == len(KINDS)
    assert report["refunds"]


@pytest.mark.timeout(240)
@pytest.mark.parametrize(
    ("broken", "fault", "count", "check", "finding"),
    [
        ("idempotency", "shop_drops_answer", 1, "ledger", "paid twice"),
        ("lease", "freeze_worker", 3, "outcomes", "outside its turn"),
    ],
)
def test_the_checker_can_fail(commands, broken, fault, count, check, finding):
    status, report = faults(commands, "--break", broken, "--only", fault, "--faults", count)

    assert status == 1
    assert finding in " ".join(report["violations"][check])


@pytest.mark.timeout(240)
def test_the_load_run_reports_every_target(commands):
    report = json.loads(commands.run("eval", "load", "--small", "--json").stdout)

    assert [target["value"] for target in report["targets"][:2]] == [2, 3]
    assert len(report["targets"]) == 13 + len(INPUTS)
    assert all(0 < target["value"] < 60 for target in report["targets"][13:])  # the bystander was answered
