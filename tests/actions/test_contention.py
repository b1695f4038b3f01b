import asyncio

from deskhand.actions.change_request import ChangeRequest
from deskhand.actions.proposals import ByStaff
from deskhand.shop.identity import Customer
from deskhand.store.transactions import transact
from support.data import an_order

OWNER = Customer(id="c1")


def proposed(site, order_id="1001", customer=OWNER):
    origin = ByStaff(site.call(site.desk.conversations.start, "en", customer).id, "Ada")
    return site.call(
        site.desk.proposals.propose,
        origin,
        customer,
        order_id,
        ChangeRequest(kind="refund", reason="quality"),
    )


def after_each_look_up(site, monkeypatch, then):
    orders_of = site.desk.shops.orders_of

    async def watched(customer):
        orders = await orders_of(customer)
        await then()
        return orders

    monkeypatch.setattr(site.desk.shops, "orders_of", watched)


def test_more_confirms_than_connections_ask_the_shop_once(site, monkeypatch):
    site.stock(an_order(total="900"))
    proposal, look_ups = proposed(site), []

    async def count():
        look_ups.append(1)

    async def flood():
        return await asyncio.gather(*(site.desk.proposals.confirm(proposal.id, OWNER) for _ in range(400)))

    after_each_look_up(site, monkeypatch, count)

    assert {answer.status for answer in site.call(flood)} == {"review"}
    assert len(look_ups) == 1


def test_an_order_is_read_again_if_its_proposals_changed_while_the_shop_answered(site, monkeypatch):
    site.stock(an_order(total="900"))
    proposal, other, look_ups = proposed(site), proposed(site), []

    async def meddle():
        look_ups.append(1)
        if len(look_ups) == 1:
            await site.desk.proposals.ledger.move(other, "send_to_review")

    after_each_look_up(site, monkeypatch, meddle)
    answer = site.call(site.desk.proposals.confirm, proposal.id, OWNER)

    assert (answer.status, answer.cause, len(look_ups)) == ("expired", "already_refunded", 2)


def test_contenders_for_one_key_try_a_few_times_each(site, redis):
    attempts = []

    async def add_one(transaction):
        attempts.append(1)
        await transaction.watch("total")
        total = int(await transaction.get("total") or 0)
        transaction.multi()
        transaction.set("total", total + 1)

    async def crowd():
        await asyncio.gather(*(transact(site.desk.store, add_one) for _ in range(300)))

    site.call(crowd)

    assert redis.get("total") == "300"
    assert len(attempts) <= 3 * 300


def test_the_tests_notice_a_second_connection_within_a_transaction(site, one_connection_at_a_time):
    async def nested(transaction):
        await transaction.watch("total")
        await site.desk.store.get("total")

    site.call(transact, site.desk.store, nested)

    assert one_connection_at_a_time.pop() is not None
