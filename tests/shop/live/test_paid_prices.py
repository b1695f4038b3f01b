"""A live shop's items are refunded at what was paid, and once, even after a restore."""

from datetime import UTC, datetime

import pytest

from deskhand.actions.restores import Restores
from support.live import a_live_order
from support.site import eventually

KETTLE = "The kettle of order 1001 arrived broken"
ITEMS = [
    {"name": "Mug", "quantity": 3, "price": "20.00", "discount": "10.00", "tax": "5.00"},
    {"name": "Kettle", "price": "100.00", "tax": "20.00", "sku": "K"},
    {"name": "Oven", "price": "200.00", "tax": "0"},
]


@pytest.fixture(params=["backend", "shopify", "woocommerce"])
def kind(request):
    return request.param


@pytest.fixture
def site(kind, request, open_site):
    fake = request.getfixturevalue(kind)
    fake.stock(a_live_order(status="delivered", items=ITEMS, total="387.00", tax="27.00"))
    return open_site(**fake.settings if kind == "backend" else fake.settings(fake.url))


def paid_out(site, chat, proposal):
    chat.answer(proposal).raise_for_status()
    if chat.settled(proposal) == "review":  # WooCommerce knows no day of delivery
        site.as_staff(chat).answer(proposal, "approve").raise_for_status()
    assert chat.settled(proposal) == "done"
    return proposal["amount"]


def test_each_item_comes_back_with_its_own_discount_and_tax(site):
    chat = site.chat("7")
    texts = KETTLE, "One of the mugs arrived broken", "The rest is broken too, refund the whole order"

    assert [paid_out(site, chat, chat.say(text).proposal) for text in texts] == ["120.00", "18.33", "248.67"]
    assert site.order("1001")["refunded"] == "387.00"


def rewind(site, redis, saved):
    """As a restore does, without stopping the site."""
    with redis.pipeline() as pipe:
        pipe.delete(*redis.keys("deskhand:proposal*"), *redis.keys("deskhand:reserved*"))
        for name, value in saved.items():
            pipe.restore(name, 0, value, replace=True)
        pipe.execute()
    site.call(Restores(site.desk.proposals.ledger).note, datetime.now(UTC))


def proposals_in(redis):
    return {name: redis.dump(name) for name in redis.keys("deskhand:proposal*")}


def test_an_item_refunded_since_the_backup_is_not_paid_for_again(site, redis, kind):
    chat = site.chat("7")
    paid_out(site, chat, chat.say(KETTLE).proposal)
    rewind(site, redis, {})

    turn = (chat := site.chat("7")).say(KETTLE)

    if kind == "backend":  # which says only how much it has refunded
        chat.answer(turn.proposal)
        assert site.as_staff(chat).events()[-1]["review_rule"] == "after_restore"
    else:
        assert turn.of("proposal") == []
        assert paid_out(site, chat, chat.say("The oven arrived broken").proposal) == "200.00"


def test_a_proposal_that_was_open_in_the_backup_is_found_in_the_shop(site, redis):
    chat = site.chat("7")
    proposal = chat.say(KETTLE).proposal
    saved = proposals_in(redis)
    paid_out(site, chat, proposal)

    rewind(site, redis, saved)

    eventually(lambda: chat.statuses(proposal).count("done") == 2)
    assert site.order("1001")["refunded"] == "120.00"
