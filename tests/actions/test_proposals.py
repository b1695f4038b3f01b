from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from deskhand.actions import execution
from support.data import an_order
from support.site import eventually, token

BROKEN = "Order 1001 arrived broken, I want a refund"


def at_once(*actions):
    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(lambda action: action(), actions))


def decide(site, proposal, verb, **body):
    return site.staff.post(f"/proposals/{proposal['proposal_id']}/{verb}", json=body or None)


def test_nothing_is_paid_until_the_customer_confirms(site):
    site.stock(an_order())
    chat = site.chat()
    proposal = chat.say(BROKEN).proposal
    assert (proposal["amount"], site.order("1001")["refunded"]) == ("299.00", "0.00")

    chat.answer(proposal)

    assert chat.settled(proposal) == "done"
    assert chat.statuses(proposal) == ["proposed", "executing", "done"]
    assert site.order("1001")["refunded"] == "299.00"


def test_a_refund_over_the_limit_waits_for_staff_while_the_chat_goes_on(site):
    site.stock(an_order(total="500.01"))
    chat = site.chat()
    proposal = chat.confirmed(BROKEN)
    assert proposal["status"] == "review"
    assert "waiting for our staff" in chat.say(f"How is {proposal['proposal_id'].lower()} going?").text

    assert decide(site, proposal, "approve").status_code == 200

    assert chat.settled(proposal) == "done"
    assert site.order("1001")["refunded"] == "500.01"


def test_a_rejection_tells_the_customer_why_and_frees_the_limit(site):
    site.stock(an_order(total="900"), an_order("1002", total="100"))
    chat = site.chat()
    decide(site, chat.confirmed(BROKEN), "reject", reason="The photo shows no damage")

    assert chat.events()[-1]["note"] == "The photo shows no damage"
    assert chat.confirmed("Order 1002 arrived broken, I want a refund")["status"] == "done"


def test_two_people_deciding_at_once_make_one_decision(site):
    site.stock(an_order(total="900"))
    proposal = site.chat().confirmed(BROKEN)

    answers = at_once(*(lambda verb=verb: decide(site, proposal, verb) for verb in ("approve", "reject") * 3))

    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409, 409, 409]


def test_many_clicks_in_two_conversations_make_one_refund(site):
    site.stock(an_order(items=[{"name": "Mug", "quantity": 2, "price": "40"}], total="80"))
    chats = [site.chat(), site.chat()]
    asked = [(chat, chat.say("One of the mugs arrived broken, refund please").proposal) for chat in chats]

    at_once(*(lambda pair=pair: pair[0].answer(pair[1]) for pair in asked * 4))

    assert sorted(chat.settled(proposal) for chat, proposal in asked) == ["done", "expired"]
    assert site.order("1001")["refunded"] == "40.00"


def test_splitting_over_orders_and_conversations_does_not_get_round_the_limit(site):
    site.stock(*(an_order(f"100{n}", "paid", total="200") for n in range(1, 6)))
    asked = [(chat := site.chat(), chat.say(f"Cancel order 100{n}").proposal) for n in range(1, 6)]

    at_once(*(lambda pair=pair: pair[0].answer(pair[1]) for pair in asked))

    assert sorted(chat.settled(proposal) for chat, proposal in asked) == ["done"] * 2 + ["review"] * 3


def test_everything_goes_to_staff_once_the_shops_day_is_spent(open_site):
    site = open_site(live=True, daily_limit=400)
    site.stock(an_order(), an_order("1002", customer="c2"))

    assert site.chat().confirmed(BROKEN)["status"] == "done"
    assert site.chat("c2").confirmed("Order 1002 arrived broken, I want a refund")["status"] == "review"


def test_a_changed_amount_is_asked_again(site):
    site.stock(an_order())
    chat = site.chat()
    proposal = chat.say(BROKEN).proposal
    site.stock(an_order(refunded="100"))

    assert chat.answer(proposal).json()["error"] == "amount_changed"

    assert chat.statuses(proposal) == ["proposed", "expired"]
    assert (chat.events()[-1]["status"], chat.events()[-1]["amount"]) == ("proposed", "199.00")


def test_an_order_that_ships_during_the_review_is_not_cancelled(site):
    site.stock(an_order(status="paid", total="900"))
    chat = site.chat()
    proposal = chat.confirmed("Cancel order 1001")
    site.stock(an_order(status="shipped", total="900"))

    decide(site, proposal, "approve")

    assert (chat.settled(proposal), site.order("1001")["refunded"]) == ("failed", "0.00")


def test_a_file_cannot_move_money(open_site):
    site = open_site()
    site.stock(an_order())
    chat = site.chat()
    proposal = chat.confirmed(BROKEN)
    assert (proposal["status"], site.order("1001")["refunded"]) == ("requested", "0.00")
    assert "is requested" in chat.say("How is my refund going?").text

    assert decide(site, proposal, "complete").json()["status"] == "done"

    assert site.order("1001")["refunded"] == "299.00"
    assert decide(site, proposal, "complete").status_code == 409


def test_importing_again_neither_loses_nor_doubles_a_refund(site):
    order = {"items": [{"name": "Mug", "price": "40"}, {"name": "Teapot", "price": "120"}], "total": "160"}
    site.stock(an_order(**order))
    site.chat().confirmed("The mug arrived broken, refund please")

    site.stock(an_order(**order))
    assert site.order("1001")["refunded"] == "40.00"
    site.stock(an_order(**order, refunded="40"))
    assert site.order("1001")["refunded"] == "40.00"


def test_a_job_that_was_never_queued_is_found_by_the_sweep(site):
    site.stock(an_order())
    chat = site.chat()
    proposal = chat.say(BROKEN).proposal
    ledger = site.desk.proposals.ledger
    stored = site.call(ledger.get, proposal["proposal_id"])

    site.call(ledger.move, stored, "confirm")

    assert chat.settled(proposal) == "done"


def test_an_unanswered_proposal_expires(site, monkeypatch):
    site.stock(an_order())
    chat = site.chat()
    proposal = chat.say(BROKEN).proposal

    monkeypatch.setattr(execution, "PROPOSAL_LIFETIME", timedelta(milliseconds=1))

    eventually(lambda: chat.statuses(proposal) == ["proposed", "expired"])
    assert chat.answer(proposal).status_code == 409


def an_outfit(status="delivered", **fields):
    items = [
        {"name": name, "price": price} for name, price in (("Hat", "100"), ("Scarf", "100"), ("Coat", "600"))
    ]
    return an_order(status=status, total="800", items=items, **fields)


def test_a_cancellation_does_not_strand_a_refund_that_waits(site):
    site.stock(an_outfit("paid"))
    chat = site.chat()
    hat, rest = chat.confirmed("I want a refund for the hat"), chat.confirmed("Cancel order 1001")

    for proposal in (rest, hat):
        decide(site, proposal, "approve")
        assert chat.settled(proposal) == "done"

    assert site.order("1001")["refunded"] == "800.00"


def test_an_approval_counts_the_tasks_that_are_still_open(open_site):
    site = open_site()
    site.stock(an_outfit())
    chat = site.chat()
    chat.confirmed("The hat arrived torn, refund please")
    coat = chat.confirmed("The coat arrived torn, refund please")
    site.stock(an_outfit(paid="650"))

    decide(site, coat, "approve")

    assert chat.settled(coat) == "failed"


def test_a_task_that_an_import_already_counts_is_counted_once(open_site):
    site = open_site()
    site.stock(an_outfit())
    chat = site.chat()
    hat = chat.confirmed("The hat arrived torn, refund please")
    site.stock(an_outfit(refunded="100"))
    scarf = chat.confirmed("The scarf arrived torn, refund please")

    assert chat.say("The coat arrived torn, refund please").proposal["amount"] == "600.00"
    for proposal in (scarf, hat):
        decide(site, proposal, "complete")
    assert site.order("1001")["refunded"] == "200.00"


def test_an_unpaid_orders_cancellation_cannot_be_ticked_off_once_it_is_paid(open_site):
    site = open_site()
    site.stock(an_order(status="unpaid"))
    proposal = site.chat().confirmed("Cancel order 1001")
    site.stock(an_order(status="paid"))

    assert decide(site, proposal, "complete").json()["error"] == "paid_since"


def test_the_pages_button_says_so_when_its_card_was_dismissed_elsewhere(site):
    site.stock(an_order())
    chat = site.chat()
    chat.answer(proposal := chat.say(BROKEN).proposal, "dismiss")

    answer = site.client(cookies={"deskhand_customer": token()}).post(
        f"/proposals/{proposal['proposal_id']}/confirm"
    )

    assert (answer.status_code, "no longer open" in answer.text) == (409, True)


def test_a_free_gift_is_not_refunded_and_a_person_is_offered(site):
    gift = {"name": "Hat", "price": "40", "discount": "40"}
    site.stock(an_order(total="100", items=[{"name": "Boots", "price": "100"}, gift]))
    chat = site.chat()

    assert "cost nothing" in chat.say("The hat arrived torn, refund please").text
    assert chat.say("yes").outcome == "escalated"
