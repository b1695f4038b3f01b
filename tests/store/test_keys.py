"""The table of keys is whole and true, and is the only place that names one."""

import gzip
import json
import re
from datetime import timedelta
from pathlib import Path

import pytest

import deskhand
from deskhand.staff.privacy.erasure import STEPS
from deskhand.store import backup, keys
from deskhand.store.key_declaration import Namespace
from release.desks import RELEASE
from support.busy_shop import BusyShop
from support.data import an_order

SOURCE = Path(deskhand.__file__).parent


def misfits(expiring):
    """Of these names, each with whether it expires, those that the table does not describe."""
    found = []
    for name, expires in expiring.items():
        declared = [key for key in keys.TABLE if key.match(name)]
        if len(declared) != 1 or (declared[0].parts and name == declared[0]):
            found.append((name, declared))
        elif expires != bool(declared[0].lifetime) and not (
            declared[0].kept_once_used or declared == [keys.JOBS]
        ):
            found.append((name, "expires" if expires else "never expires"))
    return found


def lines_with(pattern, suffix, *allowed):
    return [
        f"{path.relative_to(SOURCE)}: {line.strip()}"
        for path in SOURCE.rglob(f"*.{suffix}")
        if str(path.relative_to(SOURCE)) not in allowed
        for line in path.read_text().splitlines()
        if re.search(pattern, line)
    ]


@pytest.fixture
def declare(monkeypatch):
    """Adds a key to the table for one test."""
    table = Namespace(keys.NAMESPACE)
    table += keys.TABLE
    monkeypatch.setattr(keys, "TABLE", table)
    return table.declare


def test_every_key_of_a_busy_shop_is_declared_with_its_lifetime(site, receiver, redis):
    shop, unused = BusyShop(site, receiver), site.chat(None)

    left = {name: ms for name in redis.scan_iter() if (ms := redis.pttl(name)) != -2}

    assert len(left) > 30
    assert misfits({name: ms >= 0 for name, ms in left.items()}) == []
    for key in (key for key in keys.TABLE if isinstance(key.lifetime, timedelta)):
        assert [name for name, ms in left.items() if key.match(name) and ms > key.seconds * 1000] == []
    assert left[keys.STATE(unused.id)] > 0 > left[keys.STATE(shop.chat.id)]


def test_every_key_of_the_release_is_declared_with_its_lifetime():
    with gzip.open(RELEASE / "store.backup", "rt") as file:
        records = {record[0]: record for record in map(json.loads, file) if isinstance(record, list)}

    assert len(records) > 100
    assert misfits({name: record[3] > 0 for name, record in records.items() if len(record) > 1}) == []


def test_a_key_that_is_not_as_declared_is_noticed():
    wrong = {"deskhand:new": False, keys.AUDIT: True, keys.GUEST_CODE("1001"): False, keys.ORDER: False}

    assert [name for name, _ in misfits(wrong)] == list(wrong)


def test_only_the_table_names_a_key_or_a_fixed_lifetime():
    assert lines_with(r"""["'~&]deskhand:""", "py", "store/keys.py") == []
    assert lines_with("deskhand:", "lua") == []
    assert lines_with(r"\b(ex|px)=\d|\.p?expire\([^()]*, \d|\.lock\(.*timeout=\d", "py") == []
    assert lines_with(r"'P?EXPIRE', [^,]*, \d|'[EP]X', \d", "lua") == []


def test_lua_is_in_lua_files_and_each_is_used():
    assert lines_with(r"redis\.p?call|\.eval\(|\.evalsha\(|register_script", "py", "store/lua.py") == []
    used = "\n".join([*lines_with(r"Script\(", "py"), *lines_with("^--include", "lua")])
    assert [p.name for p in SOURCE.rglob("*.lua") if not re.search(rf'"{p.stem}"|/{p.name}', used)] == []


def test_one_helper_runs_every_watched_transaction():
    assert lines_with(r"\.transaction\(|WatchError", "py", "store/transactions.py") == []


@pytest.mark.parametrize("key", [key for key in keys.TABLE if key.of or key.parts], ids=str)
def test_a_personal_key_says_how_it_is_erased(key):
    if not key.of:
        assert not {"conversation", "customer"} & set(key.parts), "its name is personal"
        return
    can_be_done = {
        "delete": key.parts == [key.of],
        "unlist": not key.parts,
        "mask": key.of == "customer",
        "scrub": any(key in scrubbed for scrubbed in STEPS.values()),
        "expire": isinstance(key.lifetime, timedelta) and key.lifetime <= timedelta(minutes=10),
    }
    assert can_be_done[key.erasure]


def test_a_newly_declared_personal_key_is_erased_with_no_other_edit(site, redis, declare):
    site.stock(an_order(customer={"id": "c1", "name": "Sam Zqxname"}))
    chat = site.chat("c1")
    chat.say("Hello")
    ids = {"conversation": chat.id, "customer": "c1", "order": "1001"}
    for owner, id_ in ids.items():
        own = declare(f"new:{owner}:{{{owner}}}", "", of=owner)
        redis.mset({own(id_): 1, own("other"): 1})
        redis.sadd(declare(f"new:{owner}-set", "", of=owner, erasure="unlist"), id_, "other")
        redis.zadd(declare(f"new:{owner}-zset", "", of=owner, erasure="unlist"), {id_: 1, "other": 2})
    prose = declare("new:prose", "", of="customer", erasure="mask")
    redis.set(prose, json.dumps({"text": "Ask Sam Zqxname today"}))

    site.call(site.desk.privacy.erase_customer, "c1", "Ada")

    assert re.fullmatch(r"Ask \W+ today", json.loads(redis.get(prose))["text"])
    for owner in ids:
        assert redis.keys(f"deskhand:new:{owner}:*") == [f"deskhand:new:{owner}:other"]
        assert redis.smembers(f"deskhand:new:{owner}-set") == {"other"}
        assert redis.zrange(f"deskhand:new:{owner}-zset", 0, -1) == ["other"]


def test_a_backup_leaves_out_only_what_is_declared_so(redis, redis_server, declare, tmp_path):
    cache = declare("cache:{name}", "", backed_up=False)
    redis.mset({keys.FORMAT: 1, cache("a"): 1, keys.JOBS("queue"): 1, "deskhand:of-another-release": 1})

    backup.back_up(redis_server, tmp_path / "file")
    backup.restore(redis_server, tmp_path / "file", replace=True)

    assert set(redis.keys()) == {keys.FORMAT, "deskhand:of-another-release"}


def test_scripts_run_after_the_server_has_forgotten_them(site, redis):
    site.stock(an_order())
    chat = site.chat()
    chat.say("Hello")

    redis.script_flush()

    assert chat.settled(chat.confirmed("The kettle of order 1001 arrived broken")) == "done"
