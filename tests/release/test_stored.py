"""What a shop stored with the release opens whole, from its data folder and from its backup."""

import gzip
import hashlib
import json
import lzma
from collections import Counter
from decimal import Decimal

from release.desks import RELEASE, offer, offered, working
from release.making import shop
from release.reading import counters, differences, queue_lengths, read_everything, stock
from support.site import PASSWORD, Chat, Turn, eventually

NEW_ADDRESS = "5 Elm Street, Portland, OR 97205"

# Once the open work is finished. Every other order stays as the release left it.
ORDERS = {
    "A1010": {"refunded": "29.89"},
    "A1011": {"refunded": "162.00", "status": "cancelled"},
    "A1012": {"address": NEW_ADDRESS},
    "A1013": {"refunded": "40.00", "variant": "white / M"},
    "A1020": {"refunded": "900.00"},
    "A1022": {"refunded": "108.00"},
    "A1023": {"owed": "20.00", "variant": "blue / L"},
    "A1024": {"address": NEW_ADDRESS},
    "A1030": {"refunded": "179.38"},
    "A1040": {"refunded": "40.36"},
    "A1041": {"refunded": "162.00", "status": "cancelled"},
    "A1042": {"address": NEW_ADDRESS},
    "A1043": {"refunded": "40.00", "variant": "white / M"},
    "A1044": {"refunded": "200.00"},
}
NOT_DONE = {"proposed_unanswered": "expired", "review_cancel": "rejected", "failed_cancel": "failed"}


def released_reading():
    return json.loads(lzma.decompress((RELEASE / "reading.json.xz").read_bytes()))


def as_customer(site, names, case):
    conversation = names["conversations"][case]
    return site.chat(conversation["customer"], conversation["link"])


def as_staff(site, names, case):
    return Chat(site.staff, names["conversations"][case]["id"])


def test_everything_reads_back_as_it_did_under_the_release(stored, names, receiver):
    released = released_reading()

    assert list(differences(released, read_everything(stored, names))) == []

    _accounts_keep_their_passwords_and_rights(stored)
    _pages_show_what_was_saved(stored, names, receiver)
    _what_was_private_stays_so(stored, names, released)


def _accounts_keep_their_passwords_and_rights(site):
    disabled = site.client().post("/staff/sign-in", data={"name": "Cy", "password": PASSWORD})
    assert disabled.status_code == 401
    assert site.member.get("/staff/team").status_code == 403


def _pages_show_what_was_saved(site, names, carrier):
    admin = site.admin
    article = site.staff.get("/articles", params={"q": "descale"}).json()["articles"][0]["id"]
    saved = {
        "/staff/policy": [f'"{v}"' if v.isdigit() else v for v in shop.POLICY.values()],
        "/staff/brand": shop.BRAND.values(),
        "/staff/hours": ["09:15-17:45", "10:00-12:30", "2027-02-06", '"37"'],
        "/staff/privacy": ["36499"],
        "/staff/saved-replies": ["Apology", "We are sorry for the wait."],
        "/staff/prompts/1": ["Warmer tone"],
        "/staff/prompts/1/support.md": ["Answer as a Juniper shopkeeper."],
        "/staff/prompts/2/refund.md": ["Offer an exchange first."],
        "/staff/channels": ["Warehouse hook"],
        "/staff/reports": ["07:35", names["report"]],
        f"/staff/reports/{names['report']}": [],
        "/staff/team": ["Ada", "Bo", "Cy"],
        "/staff/audit": [names["proposals"]["done_for_less"]["proposal_id"], "Apology"],
        f"/articles/{article}": ["Descale the kettle monthly with citric acid."],
        f"/staff/c/{names['conversations']['held']['id']}": ["Second dent this month."],
        f"/staff/proposals/{names['proposals']['review_goods']['proposal_id']}": ["108.00"],
        f"/staff/proposals/{names['proposals']['requested_erased']['proposal_id']}": ["200.00"],
    }
    for path, values in saved.items():
        page = admin.get(path).raise_for_status().text
        assert [value for value in values if value not in page] == [], path
    # Between them these have each stored type of event and each kind of proposal.
    for case in (
        "held",
        "waiting",
        "reset",
        "done_for_less",
        "review_tool",
        "review_guest",
        "review_exchange",
        "failed_cancel",
    ):
        conversation = names["conversations"][case]
        admin.get(f"/staff/c/{conversation['id']}").raise_for_status()
        admin.get(f"/c/{conversation['link']}").raise_for_status()

    admin.submit("/staff/connections/track17/test")
    assert carrier.received[-1].headers["17token"] == "a-stored-carrier-key"


def _what_was_private_stays_so(site, names, released):
    held, reset, guest = as_customer(site, names, "held"), names["conversations"]["reset"], site.api()
    photo = f"/c/{held.id}/photos/{Turn(as_staff(site, names, 'held').events()).of('photo')[0]['photo_id']}"
    owner = site.client()
    owner.post("/identify", data={"token": held.api.headers["Authorization"].split()[1]})

    assert [hashlib.sha256(owner.get(photo).content).hexdigest()] == released["export"]["photos"]
    assert site.client().get(photo).status_code == 404
    assert "Second dent" not in str(held.events())
    assert "Orchard Lane" not in str(Chat(guest, held.id).events())
    assert site.chat("someone else", held.id).post("Hello").status_code == 403
    for gone in (reset["id"], names["erased"]):
        assert guest.get(f"/conversations/{gone}/events").status_code == 404


def test_the_open_work_can_be_finished_and_nothing_is_paid_twice(stored, names, portal):
    admin, proposals = stored.admin, names["proposals"]
    # The cards are over a day old, so the workers' first sweep would rightly expire them.
    for case in ("proposed_refund", "proposed_cancel", "proposed_address", "proposed_exchange"):
        confirmed = as_customer(stored, names, case).answer(proposals[case]).raise_for_status().json()
        assert (confirmed["id"], confirmed["amount"]) == (
            proposals[case]["proposal_id"],
            proposals[case]["amount"],
        )

    with working(portal, stored):
        _finish_the_proposals(stored, names, admin)
        _orders_show_each_change_once(stored, names)
        assert stock(admin, names) == {"blue / M": 5, "blue / L": 0, "white / M": 2}
        _totals_count_each_refund_once(stored, names)
        _conversations_carry_on(stored, names, admin)
        _only_what_is_left_of_an_order_can_be_refunded(stored, names, admin)


def _finish_the_proposals(site, names, admin):
    proposals, staff = names["proposals"], site.staff

    def decide(case, verb):
        return staff.post(f"/proposals/{proposals[case]['proposal_id']}/{verb}")

    def settled(case):
        return as_staff(site, names, case).settled(proposals[case])

    decide("review_cancel", "reject").raise_for_status()
    admin.submit(
        f"/staff/proposals/{proposals['failed_cancel']['proposal_id']}/acknowledge"
    ).raise_for_status()
    assert decide("requested_erased", "complete").json()["status"] == "done"
    cases = [case for case in proposals if case in names["conversations"]]
    to_do = [case for case in cases if case not in NOT_DONE and proposals[case]["status"] != "done"]
    for case in to_do:
        # Past the policy's ten years, a card that was confirmed above needs staff too.
        if as_staff(site, names, case).statuses(proposals[case])[-1] == "review":
            decide(case, "approve").raise_for_status()
    for case in to_do:
        # What may have reached a shop is never sent again, nor offered as a task.
        assert settled(case) == (
            "unknown" if case in ("unknown_refund", "executing_sent") else "requested"
        ), case
        assert decide(case, "complete").raise_for_status().json()["amount"] == proposals[case]["amount"]
    eventually(lambda: settled("proposed_unanswered") != "proposed")

    for case in cases:
        assert decide(case, "complete").status_code == decide(case, "approve").status_code == 409, case
        statuses = as_staff(site, names, case).statuses(proposals[case])
        assert (statuses[-1], statuses.count("done")) == (NOT_DONE.get(case, "done"), case not in NOT_DONE), (
            case
        )
    assert proposals["failed_cancel"]["proposal_id"] not in admin.get("/staff?queue=failed").text


def _orders_show_each_change_once(site, names):
    def figures(order):
        variant = next((item["variant"] for item in order["items"] if "variant" in item), None)
        return {
            name: order.get(name) for name in ("status", "total", "paid", "refunded", "owed", "address")
        } | {"variant": variant}

    expected = {
        id_: figures(order) | ORDERS.get(id_, {}) for id_, order in released_reading()["orders"].items()
    }
    assert {id_: figures(site.order(id_)) for id_ in names["orders"]} == expected


def _totals_count_each_refund_once(site, names):
    def counted():
        totals = Counter()
        for name, value in counters(site).items():
            totals[name.split()[0]] += value
        return totals["deskhand_refunds_total"], totals["deskhand_refunded_minor_units_total"]

    # Totals are counted from conversations, so the refund whose conversation was erased is not in them.
    done = [
        p for case, p in names["proposals"].items() if case in names["conversations"] and case not in NOT_DONE
    ]
    amounts = [amount for proposal in done if (amount := Decimal(proposal["amount"]))]
    eventually(lambda: counted()[0] >= len(amounts))
    assert counted() == (len(amounts), sum(amounts) * 100)


def _conversations_carry_on(site, names, admin):
    queued = as_staff(site, names, "queued").turn_after("0")
    assert (queued.outcome, len(queued.of("turn_ended"))) == ("answered", 1)
    assert [event["title"] for event in queued.of("citation")] == ["Caring for your kettle"]
    assert queued.of("turn_started")[0]["version"] == 1

    held = as_customer(site, names, "held")
    asked = held.post("Are you there?").raise_for_status().json()["id"]
    site.staff.post(f"/conversations/{held.id}/replies", json={"text": "I am."}).raise_for_status()
    assert Turn(held.events(asked)).of("turn_started") == []
    site.staff.post(f"/conversations/{held.id}/hand-back").raise_for_status()
    assert held.say("Where is order A1006?").outcome == "answered"
    assert as_customer(site, names, "reset").say("How do I descale the kettle?").outcome == "answered"

    waiting = names["conversations"]["waiting"]["id"]
    site.staff.post(f"/conversations/{waiting}/replies", json={"text": "您好"}).raise_for_status()
    for case in ("waiting", "request"):
        [request] = Turn(as_staff(site, names, case).events()).of("request")
        admin.submit(f"/staff/requests/{request['request_id']}/close").raise_for_status()
    admin.submit("/staff/differences/restore").raise_for_status()  # which a restore asks of staff
    left = {name: count for name, count in queue_lengths(site).items() if count and name != "turns"}
    assert left == {}


def _only_what_is_left_of_an_order_can_be_refunded(site, names, admin):
    def refund(case, **fields):
        chat = as_customer(site, names, case)
        proposal = offered(admin, chat, names["proposals"][case]["order_id"], reason="quality", **fields)
        if chat.answer(proposal).raise_for_status().json()["status"] == "review":
            site.as_staff(chat).answer(proposal, "approve").raise_for_status()
        assert chat.settled(proposal) == "requested"
        return site.as_staff(chat).answer(proposal, "complete").raise_for_status().json()["amount"]

    def is_refused(case, **fields):
        chat, order_id = as_customer(site, names, case), names["proposals"][case]["order_id"]
        return offer(admin, chat, order_id, reason="quality", **fields).status_code == 409

    # 290.00 was paid for a kettle at 200.00, two mugs at 45.00 and a towel at 33.33. The kettle went back.
    assert is_refused("done_refund", quantity=[1, 0, 0])
    assert [refund("done_refund", quantity=[0, 1, 0]), refund("done_refund")] == ["40.36", "70.26"]
    assert is_refused("done_refund")
    # The same order, of which one mug was on its way back.
    assert is_refused("requested_refund", quantity=[0, 2, 0])
    assert refund("requested_refund") == "249.64"
    # The bulb brings the 12.00 of shipping with it, but not the 12.00 kept on the lamp's return.
    assert is_refused("done_return", quantity=[1, 0])
    assert refund("done_return") == "42.00"
    # Nor does the tray bring the 300.00 by which staff lowered the oven's refund.
    assert is_refused("done_for_less", quantity=[1, 0])
    assert refund("done_for_less") == "50.00"
    assert refund("done_exchange") == "85.00"

    refunded = [site.order(id_)["refunded"] for id_ in ("A1001", "A1040", "A1002", "A1005", "A1004")]
    assert refunded == ["290.00", "290.00", "150.00", "650.00", "125.00"]


def test_a_backup_made_after_the_upgrade_holds_no_saved_secret(commands, tmp_path):
    def secrets_in(file):
        text = gzip.decompress(file.read_bytes()).decode()
        return [secret for secret in ("a-stored-carrier-key", "hooks.invalid") if secret in text]

    commands.run("restore", RELEASE / "store.backup").check_returncode()
    commands.run("backup", file := tmp_path / "new.backup").check_returncode()
    elsewhere = commands.run("restore", file, DESKHAND_DATA=str(tmp_path / "elsewhere"))

    assert (len(secrets_in(RELEASE / "store.backup")), secrets_in(file)) == (2, [])
    assert [p for p in (tmp_path / "data").rglob("*.aof") if b"a-stored-carrier-key" in p.read_bytes()] == []
    assert "another key: 17TRACK, Warehouse hook." in elsewhere.stdout
