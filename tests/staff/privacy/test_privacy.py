import io
import json
import time
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from support.data import ADDRESS, an_order
from support.fake_llm import call, hand_to, say
from support.pictures import a_picture
from support.site import Turn, token
from support.stored import everything_stored

MARKER = "zqxmarker"


def files_holding(redis, text):
    files = [path for path in Path(redis.config_get("dir")["dir"]).rglob("*") if path.is_file()]
    return [path.name for path in files if text.encode() in path.read_bytes()]


@pytest.fixture
def customer(site):
    return site.client(cookies={"deskhand_customer": token()})


def test_erasure_leaves_the_customers_words_nowhere_and_keeps_the_proposals(
    llm, llm_site, redis, redis_server
):
    site = llm_site
    redis.config_set("rdbcompression", "no")  # or a search of the files could miss what they hold
    site.stock(an_order(status="paid"), an_order("1002", total="900"))
    admin, chat, other = site.signed_in(), site.chat(name=f"Sam {MARKER}"), site.chat("c2")
    llm.script(
        hand_to("order", MARKER),
        call("propose_address_change", address=f"5 {MARKER} Street, York"),
        say("Here."),
    )
    moved = chat.confirmed(f"Send it to 5 {MARKER} Street, York")
    llm.script(call("leave_request", topic="other", details=MARKER), hand_to("refund"))
    llm.script(
        call("propose_refund", order_id="1002", reason="quality"), say("Here."), say("Hello."), say(MARKER)
    )
    refund = chat.confirmed("1002 is broken")
    other.say("Keep this one")
    admin.get(
        f"/staff/c/{chat.id}/translations/e{Turn(chat.events()).of('customer_message')[0]['id']}?lang=zh"
    )
    admin.submit(f"/staff/c/{chat.id}/replies", text=MARKER, note="on")
    chat.api.post(f"/conversations/{chat.id}/rating", json={"solved": False, "comment": MARKER})
    site.client(cookies={"deskhand_customer": token()}).post(
        f"/c/{chat.id}/photos", files={"photo": a_picture()}
    )
    assert chat.id in admin.get(f"/staff?q={MARKER}&lang=en").text
    assert files_holding(redis, MARKER)
    assert admin.submit("/staff/privacy/erase", customer="c1", again="c2").status_code == 422

    erased = admin.submit("/staff/privacy/erase", customer="c1", again="c1")

    assert erased.headers["hx-redirect"].endswith("done=erased")
    stored = everything_stored(redis_server)
    assert not any(text in stored for text in (MARKER, ADDRESS, f"conversation:{chat.id}"))
    assert files_holding(redis, MARKER) == []
    assert chat.post("Hello?").status_code == 404
    assert other.events()[0]["text"] == "Keep this one"
    assert "Changed" in admin.get(f"/staff/proposals/{moved['proposal_id']}").text
    assert f"/staff/proposals/{refund['proposal_id']}" in admin.get("/staff?queue=review").text
    assert admin.submit(f"/staff/proposals/{refund['proposal_id']}/approve").status_code == 204
    assert f"conversation:{chat.id}" not in everything_stored(redis_server)


def test_erasure_in_the_middle_of_a_turn_is_not_undone_by_it(llm, llm_site, redis, redis_server):
    admin, chat = llm_site.signed_in(), llm_site.chat(None)
    llm.script(say(f"{MARKER}.", delay=1))
    chat.post(MARKER)

    admin.submit(f"/staff/c/{chat.id}/erase")
    time.sleep(1.5)

    assert MARKER not in everything_stored(redis_server)
    assert redis.xlen("deskhand:turns") == 0


def test_an_export_holds_the_customers_data_and_nobody_elses(site, customer):
    site.stock(an_order(), an_order("2001", customer="c2"))
    admin, chat = site.signed_in(), site.chat()
    chat.confirmed("Order 1001 arrived broken, I want a refund")
    site.chat("c2").say(MARKER)
    customer.post(f"/c/{chat.id}/photos", files={"photo": a_picture()})

    archive = zipfile.ZipFile(io.BytesIO(admin.submit("/staff/privacy/export", customer="c1").content))

    record = json.loads(archive.read("customer.json"))
    assert [len(record[part]) for part in ("conversations", "orders", "proposals")] == [1, 1, 1]
    assert (len(archive.namelist()), MARKER in json.dumps(record)) == (2, False)
    assert "Exported a customer" in admin.get("/staff/audit").text


def test_retention_erases_quiet_conversations_unless_staff_owe_them_something(site, redis):
    site.stock(an_order(total="900"))
    old, owed, recent = site.chat(), site.chat(), site.chat()
    old.say("Hello")
    recent.say("Hello")
    owed.confirmed("Order 1001 arrived broken, I want a refund")
    redis.zadd(
        "deskhand:conversations:recent", {chat.id: (time.time() - 31 * 86400) * 1000 for chat in (old, owed)}
    )
    site.signed_in().submit("/staff/privacy/retention", version=0, days=30)

    site.call(site.desk.privacy.enforce_retention)

    assert [site.client().get(f"/c/{chat.id}").status_code for chat in (old, owed, recent)] == [404, 200, 200]


def test_a_reset_link_locks_out_whoever_held_the_old_one(site, customer):
    chat = site.chat()
    chat.say("Hello")

    with site.client().stream("GET", f"/c/{chat.id}/stream") as watching:
        new = customer.post(f"/c/{chat.id}/link").headers["location"].split("?")[0]
        site.chat(id=new.removeprefix("/c/")).say(MARKER)
        assert MARKER not in watching.read().decode()

    assert [customer.get(page).status_code for page in (f"/c/{chat.id}", new)] == [404, 200]
    assert MARKER in json.dumps(site.as_staff(chat).events())


def test_a_photo_is_redrawn_and_shown_to_its_uploader_and_staff_on_any_process(open_site):
    site, other = open_site(), open_site()
    chat = site.chat(None)
    uploader, onlooker = site.client(), site.client()
    for browser in (uploader, onlooker):
        browser.get(f"/c/{chat.id}")
    exif = Image.Exif()
    exif[0x010F], exif[0x0112] = MARKER, 6  # the camera's make, and "turn it upright"

    uploader.post(
        f"/c/{chat.id}/photos",
        files={"photo": ("x.txt", a_picture((3200, 800), exif=exif) + MARKER.encode())},
    )

    path = f"/c/{chat.id}/photos/{site.as_staff(chat).events()[0]['photo_id']}"
    shown = other.signed_in().get(f"/staff{path}").content
    assert (Image.open(io.BytesIO(shown)).size, MARKER.encode() in shown) == ((400, 1600), False)
    assert [browser.get(path).status_code for browser in (uploader, onlooker)] == [200, 404]
    assert [path in browser.get(f"/c/{chat.id}").text for browser in (uploader, onlooker)] == [True, False]


def test_a_fake_or_huge_photo_gets_a_clear_message(site, customer):
    chat = site.chat()

    for content, words in [
        (b"<svg onload=alert(1)>", "not a JPEG"),
        (a_picture()[:200], "damaged"),
        (a_picture((9000, 9000), "PNG", "1"), "64 megapixels"),
        (a_picture() + bytes(20 * 2**20), "over 20 MB"),
    ]:
        response = customer.post(f"/c/{chat.id}/photos", files={"photo": ("a.jpg", content, "image/jpeg")})

        assert (response.status_code, words in response.text) == (422, True)
    assert chat.events() == []
