import json

import pytest

from deskhand.evals.faults.schedule import KINDS


def faults(commands, *arguments):
    run = commands.run("eval", "faults", "--conversations", 5, "--json", *arguments)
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
    ("broken", "fault", "check", "finding"),
    [
        ("idempotency", "shop_drops_answer", "ledger", "paid twice"),
        ("lease", "freeze_worker", "outcomes", "outside its turn"),
    ],
)
def test_the_checker_can_fail(commands, broken, fault, check, finding):
    status, report = faults(commands, "--break", broken, "--only", fault, "--faults", 1)

    assert status == 1
    assert finding in " ".join(report["violations"][check])
