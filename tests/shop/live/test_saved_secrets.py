"""What admins save is encrypted, and without the key only that is asked for again."""

import re
from functools import partial

import pytest

from deskhand.cli.doctor.secrets import check_saved_secrets
from deskhand.config.settings import Settings
from deskhand.errors import SetupError
from deskhand.notifications.destinations import Destinations
from deskhand.notifications.notice import Notice
from deskhand.store import keys
from deskhand.store.cipher import Cipher, key_file, make_key_file
from deskhand.store.connection import connect
from support.data import an_order
from support.fake_woocommerce import KEY, SECRET
from support.live import a_live_order
from support.site import eventually
from support.stored import everything_stored

FIRST, SECOND = "1" * 32, "2" * 32
SECRETS = re.compile(f"{KEY}|{SECRET}|t0ken|s3cret")


@pytest.fixture
def save(woocommerce, receiver):
    woocommerce.stock(a_live_order())
    hook = {"address": f"{receiver.url}/t0ken", "secret": "s3cret" * 6}

    def shop_and_destination(site):
        admin = site.signed_in()
        admin.submit("/staff/connections/woocommerce", url=woocommerce.url, key=KEY, secret=SECRET)
        admin.submit("/staff/channels", name="Ops", kind="webhook", language="en", topics="alerts", **hook)
        return site

    return shop_and_destination


@pytest.fixture
def doctor(portal, redis_server):
    async def findings(**given):
        async with connect(redis_server) as store:
            return [(f.level, f.text) async for f in check_saved_secrets(Settings(**given), store)]

    return lambda **given: portal.call(partial(findings, **given))


def works(site):
    [destination] = site.call(site.desk.outbox.destinations.all)
    return site.order("1001")["total"] == "150.00" and destination.secret.get_secret_value() == "s3cret" * 6


def test_nothing_secret_is_stored_in_clear(save, open_site, redis_server):
    save(open_site(secret_key=FIRST))

    assert SECRETS.findall(everything_stored(redis_server)) == []
    assert works(open_site(secret_key=FIRST))


def test_a_shared_store_stays_in_clear_until_there_is_a_key(
    save, open_site, redis, redis_server, doctor, tmp_path
):
    redis.set(keys.FORMAT, 1)
    make_key_file(Settings(data=tmp_path))  # other hosts do not have it
    shared = {"REDIS_URL": redis_server, "data": tmp_path}
    save(open_site(**shared))

    assert len(set(SECRETS.findall(everything_stored(redis_server)))) == 4
    [(level, text)] = doctor(**shared)
    assert (level, "DESKHAND_SECRET_KEY" in text, redis.get(keys.FORMAT)) == ("note", True, "1")

    assert works(open_site(secret_key=FIRST, **shared))
    assert (SECRETS.findall(everything_stored(redis_server)), redis.get(keys.FORMAT)) == ([], "2")


def test_a_key_that_is_set_later_opens_the_secrets_and_so_does_the_file_still(save, open_site, tmp_path):
    make_key_file(settings := Settings(data=tmp_path))
    save(open_site(data=tmp_path))
    assert works(open_site(secret_key=key_file(settings).read_text(), data=tmp_path / "elsewhere"))

    open_site(data=tmp_path, secret_key=SECOND)

    assert works(open_site(data=tmp_path / "elsewhere", secret_key=SECOND))
    assert works(open_site(data=tmp_path))


@pytest.mark.parametrize("other", [{"secret_key": SECOND}, {"REDIS_URL": "redis://unused"}])
def test_without_the_key_the_pages_ask_again(save, open_site, woocommerce, receiver, doctor, other, redis):
    save(first := open_site(secret_key=FIRST))
    stored = redis.hgetall(keys.CONNECTIONS)
    site = open_site(**other)
    site.stock(an_order(id="1001"))  # an old import must not stand in for the shop
    admin = site.signed_in("Bo", role="admin")

    pages = [admin.get(f"/staff/{page}").text for page in ("connections", "channels")]
    assert ["under another secret key" in page for page in pages] == [True, True]
    assert woocommerce.url in pages[0]
    assert "WooCommerce, Ops" in admin.get("/staff").text
    assert (site.staff.get("/orders/1001").status_code, admin.get("/staff").status_code) == (503, 200)
    assert ("fault", "These were saved under another key, and do not work: WooCommerce, Ops.") in doctor(
        **other
    )
    assert (redis.hgetall(keys.CONNECTIONS), works(first)) == (stored, True)

    shop = partial(admin.submit, "/staff/connections/woocommerce", url=woocommerce.url)
    assert [shop(key="", secret="").status_code, shop(key=KEY, secret=SECRET).status_code] == [422, 204]
    channel_id = re.search(r'name="channel_id" value="(\w+)"', pages[1])[1]
    unlock = partial(admin.submit, "/staff/channels/unlock", channel_id=channel_id, secret="s3cret" * 6)
    statuses = [unlock(address=address).status_code for address in ("nonsense", receiver.url, receiver.url)]
    assert (statuses, works(site)) == ([422, 204, 409], True)


def test_a_notice_waits_for_its_destination_to_be_entered_again(
    open_site, redis, receiver, portal, redis_server
):
    site = open_site(secret_key=SECOND)

    async def add_under_another_key():
        async with connect(redis_server) as store:
            destinations = Destinations(store, Cipher(Settings(secret_key=FIRST)), can_mail=False)
            return await destinations.add(
                name="Ops", kind="webhook", address=receiver.url, secret="s", topics=["alerts"]
            )

    destination, outbox = portal.call(add_under_another_key), site.desk.outbox
    site.call(outbox.send, "one", {"en": Notice(title="Hello", text="")}, "alerts")
    [delivery] = eventually(lambda: [d for d in site.call(outbox.deliveries, "one") if d.failure])
    assert (delivery.status, delivery.failure.cause, receiver.received) == ("waiting", "locked", [])

    site.call(outbox.destinations.unlock, destination.id, receiver.url, "s")

    assert eventually(lambda: receiver.received)[0].json["title"] == "Hello"


def test_a_token_cannot_be_sent_to_an_address_changed_in_the_store(save, open_site, redis, woocommerce):
    site = save(open_site(secret_key=FIRST))
    record = redis.hget(keys.CONNECTIONS, "woocommerce")
    redis.hset(keys.CONNECTIONS, "woocommerce", record.replace(woocommerce.url, f"{woocommerce.url}/other"))

    assert site.call(site.desk.config.current).woocommerce_url == woocommerce.url


def test_the_key_file_is_private_and_never_replaced(tmp_path):
    make_key_file(settings := Settings(data=tmp_path))
    made = key_file(settings).read_text()
    make_key_file(settings)

    assert (key_file(settings).read_text(), key_file(settings).stat().st_mode & 0o077) == (made, 0)
    key_file(settings).write_text("")
    with pytest.raises(SetupError, match=r"secret\.key is empty"):
        Cipher(settings)
