import threading

import pytest
from redis import Redis

from deskhand.errors import SetupError
from deskhand.store import keys
from deskhand.store.backup import back_up, restore
from deskhand.store.local import local_server
from support.data import an_order
from support.pictures import a_picture
from support.site import eventually


@pytest.fixture
def elsewhere(tmp_path):
    with local_server(tmp_path / "elsewhere") as url:
        yield url


def contents(url):
    with Redis.from_url(url) as store:
        read = {
            b"string": store.get,
            b"hash": store.hgetall,
            b"list": lambda name: store.lrange(name, 0, -1),
            b"set": store.smembers,
            b"zset": lambda name: store.zrange(name, 0, -1, withscores=True),
            b"stream": store.xrange,
        }
        names = [name for name in store.keys() if not name.startswith(keys.DOCKET.encode())]  # noqa: SIM118
        found = {name: (read[store.type(name)](name), store.pexpiretime(name)) for name in names}
    return {name: held for name, held in found.items() if held[0] != []}


def test_a_restored_store_is_the_same_and_carries_on(site, redis, redis_server, commands, tmp_path):
    site.stock(an_order(total="900.00"))
    chat = site.chat()
    proposal = chat.confirmed("The kettle of order 1001 arrived broken")
    site.signed_in().get("/staff?q=kettle")
    guest = site.chat(None)
    site.client().post(f"/c/{guest.id}/photos", files={"photo": ("a.jpg", a_picture())})
    guest.turn_after("0")
    site.call(site.desk.inbox.search.catch_up)
    redis.zadd("deskhand:large", {f"成员{n}": n / 3 for n in range(2000)})
    redis.set("deskhand:binary", b"\xff\x00", ex=600)
    file = tmp_path / "store.backup"

    def backed_up_at_rest():  # the site's jobs go on writing for a moment
        before = contents(redis_server)
        commands.run("backup", file, REDIS_URL=redis_server).check_returncode()
        return contents(redis_server) == before and before

    held = eventually(backed_up_at_rest, 90)
    advice = commands.run("restore", file).stdout
    assert "Import a new export" in advice
    assert proposal["proposal_id"] in advice

    with local_server(tmp_path / "data") as url:
        found = contents(url)
    assert {name: found.pop(name) for name in held} == held
    assert found.keys() == {keys.RESTORE.encode(), keys.PROPOSALS_TO_LOOK_UP.encode()}
    assert file.stat().st_mode & 0o077 == 0
    _, restored = commands.start("serve")
    restored.staff.post(f"/proposals/{proposal['proposal_id']}/approve").raise_for_status()
    assert restored.chat(id=chat.id).settled(proposal) == "requested"
    assert restored.chat(id=chat.id).say("Hello").outcome == "answered"


def test_a_backup_of_a_busy_store_is_of_one_moment(redis, redis_server, elsewhere, tmp_path):
    names, done = [f"deskhand:count:{n}" for n in range(3000)], threading.Event()
    redis.mset(dict.fromkeys([*names, keys.FORMAT], 0))

    def count_together():
        for step in range(1, 10**9):
            redis.mset(dict.fromkeys(names[::50], step))
            if done.is_set():
                return

    (writer := threading.Thread(target=count_together)).start()
    back_up(redis_server, tmp_path / "file")
    done.set()
    writer.join()
    restore(elsewhere, tmp_path / "file", replace=False)

    with Redis.from_url(elsewhere) as store:
        assert len(set(store.mget(names[::50]))) == 1


def test_a_restore_loses_nothing_by_mistake(redis, redis_server, open_site, tmp_path):
    file, cut = tmp_path / "file", tmp_path / "cut"
    with pytest.raises(SetupError, match="never run on this store"):
        back_up(redis_server, file)
    redis.set(keys.FORMAT, 1)
    back_up(redis_server, file)
    cut.write_bytes(file.read_bytes()[:-6])
    redis.set("deskhand:new", 1)

    with pytest.raises(SetupError, match="not empty"):
        restore(redis_server, file, replace=False)
    with pytest.raises(SetupError, match="not a whole"):
        restore(redis_server, cut, replace=True)
    assert redis.exists("deskhand:new")

    restore(redis_server, file, replace=True)
    assert redis.keys() == [keys.FORMAT]
    open_site().chat().say("Hello")
    with pytest.raises(SetupError, match="Stop it first"):
        restore(redis_server, file, replace=True)
