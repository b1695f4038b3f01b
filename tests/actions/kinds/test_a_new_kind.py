"""The manual's worked examples, pasted into a copy of the code and run."""

import re
import shutil
from pathlib import Path

import pytest

from release.desks import offer, offered, opened
from support.data import an_order
from support.fake_llm import call, hand_to, say
from support.site import Turn, eventually

ROOT = Path(__file__).parents[3]
GUIDE = (ROOT / "docs" / "development" / "adding-a-kind-of-action.md").read_text()
NOTE = "Happy <b>birthday</b>, Quillon"


def with_the_examples(copy):
    for folder in ("server", "templates", "agents", "static"):
        shutil.copytree(ROOT / folder, copy / folder)
    files = re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", GUIDE, re.M | re.S)
    assert [Path(path).suffix for path, _ in files] == [
        ".py",
        ".html",
        ".yaml",
        ".yaml",
        ".py",
        ".html",
        ".yaml",
    ]
    for path, text in files:
        (copy / path).write_text(text)
    return str(copy / "server")


@pytest.fixture
def without(redis, redis_server, portal):
    """Today's code on the same store, with no worker."""
    with opened(portal, redis_server) as site:
        site.stock(
            an_order("1001", "paid"), an_order("1002", "paid"), an_order("1003"), an_order("1004", "unpaid")
        )
        site.add_account("Ada")
        yield site


@pytest.fixture
def site(without, redis_server, llm, commands, tmp_path):
    _, site = commands.start(
        "serve",
        PYTHONPATH=with_the_examples(tmp_path),
        REDIS_URL=redis_server,
        OPENAI_BASE_URL=llm.settings["OPENAI_BASE_URL"],
        DESKHAND_MODEL="fake-1",
        DESKHAND_QUICK_TRIAGE="false",
        DESKHAND_BURST_SECONDS="0",
        DESKHAND_SECOND_OPINION="false",
    )
    site.account = without.account
    yield site
    site.close()


def test_one_module_one_template_and_its_messages_make_a_kind(site, without, llm, redis):
    chat, staff = site.chat(), site.signed_in("Ada")
    llm.script(hand_to("order"), call("propose_gift_note", order_id="1001", text=NOTE), say("Here it is."))

    turn = chat.say("Please put a note in order 1001")
    card = turn.proposal
    assert (card["kind"], card["details"]) == ("gift_note", {"text": NOTE})
    assert "Shall I add this note to order 1001?" in turn.text
    assert not Turn(site.chat(None, chat.id).events()).proposal.get("details")
    chat.say("yes")
    assert chat.settled(card) == "requested"
    assert NOTE in staff.get("/staff/tasks.csv").text

    page = staff.get(f"/staff/c/{chat.id}").text
    assert ("Happy &lt;b&gt;birthday" in page, page.count("Offer a gift note")) == (True, 3)
    offers = [("1002", "Enjoy"), ("1002", "Enjoy it"), ("1002", " "), ("1003", "Too late")]
    answers = [offer(staff, chat, order, "gift_note", text=text).status_code for order, text in offers]
    assert (answers[0] < 300, answers[2:]) == (True, [422, 409])
    statuses = [event["status"] for event in Turn(chat.events()).of("proposal")]
    assert statuses[-3:] == ["proposed", "expired", "proposed"]  # a correction replaces the card
    site.staff.post(f"/proposals/{card['proposal_id']}/complete").raise_for_status()
    assert "Added" in staff.get(f"/staff/c/{chat.id}").text

    credit = offered(staff, chat, "1003", "late_credit")
    chat.answer(credit).raise_for_status()
    assert (credit["amount"], chat.settled(credit)) == ("5.00", "review")
    assert "Check that the parcel was late" in staff.get(f"/staff/c/{chat.id}").text
    assert "has had its credit" in offer(staff, chat, "1003", "late_credit").text
    assert "Nothing was paid" in offer(staff, chat, "1004", "late_credit").text
    assert offered(staff, chat, "1003", "refund", reason="quality")["amount"] == "294.00"
    eventually(lambda: "Late delivery credit" in staff.get("/staff/dashboard").text)

    llm.script(hand_to("order"), call("propose_gift_note"), say(""))
    turn = (asked := site.chat()).say("Please add a note")
    turn = asked.choose(asked.choose(turn.question, order="1002").question, text="x" * 201)
    assert turn.question["fields"][0]["label"] == "Note"
    assert asked.choose(turn.question, text="Hooray").proposal["details"] == {"text": "Hooray"}

    # Once the modules are deleted again
    page = without.admin.get(f"/staff/c/{chat.id}").raise_for_status().text
    assert ("Enjoy it" in page, "check_late" in page) == (True, True)
    without.staff.post(f"/proposals/{credit['proposal_id']}/reject").raise_for_status()
    without.call(without.desk.proposals.ledger.forget_customer, "c1")
    page = without.admin.get(f"/staff/proposals/{card['proposal_id']}").raise_for_status().text
    assert "Quillon" not in page
