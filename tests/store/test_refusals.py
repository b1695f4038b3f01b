"""A Redis that refuses something says what, and how to fix it."""

import json

import httpx
import pytest

from deskhand.cli.doctor.store import check_store
from deskhand.errors import SetupError
from deskhand.store import keys
from deskhand.store.connection import connect


@pytest.fixture
def user_with(redis, redis_server):
    def url(*rights):
        redis.execute_command(
            "ACL", "SETUSER", "desk", "reset", "on", ">word", "~deskhand:*", "+@all", *rights
        )
        return redis_server.replace("unix://", "unix://desk:word@")

    yield url
    redis.acl_deluser("desk")


@pytest.fixture
def doctor(portal):
    async def findings(url):
        async with connect(url) as store:
            return [finding async for finding in check_store(store) if finding.subject == "Redis"]

    return lambda url: [finding for finding in portal.call(findings, url) if finding.level != "ok"]


@pytest.mark.parametrize("setting", ["maxmemory", "min-replicas-to-write"])
def test_a_store_that_refuses_writes_is_not_ready(site, redis, setting):
    redis.config_set(setting, 1)
    try:
        statuses = [httpx.get(f"{site.url}/{path}").status_code for path in ("readyz", "healthz")]
    finally:
        redis.config_set(setting, 0)

    assert statuses == [503, 200]
    assert httpx.get(f"{site.url}/readyz").status_code == 200


def test_a_full_store_is_named(redis, redis_server, doctor):
    redis.config_set("maxmemory", 1)
    try:
        with pytest.raises(SetupError, match="Redis is full"):
            doctor(redis_server)
    finally:
        redis.config_set("maxmemory", 0)


ALL_BUT_ONE_DOCKETS = [
    f"&{pattern}"
    for pattern in (keys.LOG.glob, keys.DESK_CHANNEL, keys.JOBS("cancel:*"), keys.JOBS("slow:cancel:*"))
]


@pytest.mark.parametrize(
    "rights", [("resetchannels",), ("&deskhand:*",), ("&*", "-psubscribe"), ALL_BUT_ONE_DOCKETS]
)
def test_a_user_without_its_channels_is_a_fault(user_with, doctor, rights):
    [finding] = doctor(user_with(*rights))

    assert (finding.level, "&*" in finding.fix) == ("fault", True)


def test_a_user_without_its_channels_cannot_start_a_desk(user_with, commands):
    run = commands.run("worker", REDIS_URL=user_with("resetchannels"))

    assert (run.returncode, "pub/sub channels" in run.stderr, "Traceback" in run.stderr) == (1, True, False)


def test_a_refused_info_is_a_note(user_with, doctor):
    [finding] = doctor(user_with("&*", "-@dangerous"))

    assert (finding.level, "INFO" in finding.text) == ("note", True)


def test_the_doctor_names_any_other_refused_command(user_with, commands):
    run = commands.run("doctor", "--json", REDIS_URL=user_with("&*", "-@hash"))

    [fault] = [finding for finding in json.loads(run.stdout)["findings"] if finding["subject"] == "Redis"]
    assert "no permissions" in fault["text"]
    assert "+@all" in fault["mend"]
