import re

import pytest

from support.data import an_order


@pytest.fixture
def claim(open_site):
    """A refund of 900.00 in review, on an imported order, so that approving it leaves a task."""
    site = open_site()
    site.stock(an_order(total="900"))
    chat = site.chat()
    return site, chat, chat.confirmed("Order 1001 arrived broken, I want a refund")


def test_approve_less_never_approves_the_full_amount(claim):
    site, chat, proposal = claim
    staff, path = site.signed_in(), f"/proposals/{proposal['proposal_id']}/approve"

    for amount in ("", " ", "\u3000", "\u00a0", "\u200b", "0", "1,5"):
        assert "Type an amount above zero" in staff.submit(f"/staff{path}", amount=amount).text
        assert site.staff.post(path, json={"amount": amount}).status_code == 422
    for amount in ("900", " 900.00", "９００"):
        assert "is the full amount" in staff.submit(f"/staff{path}", amount=amount).text

    assert chat.statuses(proposal)[-1] == "review"


def test_a_decision_on_a_status_that_has_passed_is_refused(claim):
    site, chat, proposal = claim
    ada, bo, path = site.signed_in(), site.signed_in("Bo"), f"/staff/proposals/{proposal['proposal_id']}"
    ada.submit(f"{path}/approve", seen="review")
    assert chat.settled(proposal) == "requested"

    assert "Ada has already decided" in bo.submit(f"{path}/reject", seen="review", reason="No").text

    assert bo.submit(f"{path}/complete", seen="requested").status_code == 204


def test_a_blank_field_is_refused_and_not_taken_for_its_default(claim):
    site, chat, _ = claim
    admin = site.signed_in()
    forms = {
        f"/staff/c/{chat.id}/proposals": ("quantity", {"order_id": "1001", "kind": "refund"}),
        "/staff/prompts/release": ("percent", {"seen": "x", "how": "try"}),
        "/staff/reports": ("first", {"kind": "question", "last": "2024-02-29", "question": "Why?"}),
        "/staff/reports/setup": ("at", {"kind": "daily", "language": "en"}),
    }

    for path, (name, others) in forms.items():
        for blank in ("", "\u3000"):
            assert "left blank" in admin.submit(path, **others, **{name: blank}).text
    for name in ("refund_limit", "daily_limit"):
        assert "only spaces" in admin.submit("/staff/policy", version=0, **{name: " "}).text


def names_on(staff, path):
    return dict(re.findall(r"<dt>([\w ]+ by)</dt><dd>(\w+)", staff.get(path).text))


def test_each_person_is_named_for_what_they_did(claim):
    site, chat, proposal = claim
    ada, bo, path = site.signed_in(), site.signed_in("Bo"), f"/staff/proposals/{proposal['proposal_id']}"
    ada.submit(f"{path}/approve", seen="review")
    chat.settled(proposal)
    assert "Ada" not in bo.submit(f"{path}/take-over", seen="executing").text  # the job moved it

    bo.submit(f"{path}/complete", seen="requested")

    assert names_on(ada, path) == {"Decided by": "Ada", "Marked done by": "Bo"}
    assert "Bo has already marked" in ada.submit(f"{path}/reject", seen="requested", reason="No").text
    assert "Ada has already decided" in bo.submit(f"{path}/approve", seen="review").text
    assert "Bo has already" in site.as_staff(chat).answer(proposal, "complete").json()["detail"]
    assert not {"decided_by", "completed_by"} & set(chat.events()[-1])


def test_nobody_is_said_to_have_decided_what_they_did_not(claim):
    site, chat, overruled = claim
    site.stock(an_order("1002", total="20", item="Mug", customer="c2"))
    automatic = site.chat("c2").confirmed("Order 1002 arrived broken, I want a refund")
    ada, bo = site.signed_in(), site.signed_in("Bo")
    first, second = (f"/staff/proposals/{each['proposal_id']}" for each in (overruled, automatic))
    ada.submit(f"{first}/approve")
    chat.settled(overruled)

    bo.submit(f"{first}/reject", reason="It was paid already")
    bo.submit(f"{second}/complete")

    assert names_on(ada, first) == {"First approved by": "Ada", "Decided by": "Bo"}
    assert names_on(ada, second) == {"Marked done by": "Bo"}
