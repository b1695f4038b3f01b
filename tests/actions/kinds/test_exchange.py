import asyncio

import pytest

from deskhand.actions.policy import Declined, Policy
from deskhand.actions.remainder import Claim
from deskhand.config.settings import Settings
from deskhand.errors import Invalid
from deskhand.shop.catalogue import variants_meant
from deskhand.shop.identity import Customer
from deskhand.shop.orders import Item, Swap
from deskhand.shop.pricing import charges
from deskhand.text.tables import File
from support.data import a_shipped_order, an_order, days_ago
from support.guest import Guest
from support.policy import decide_exchange
from support.products import read_variants
from support.returns import SETTINGS

PRODUCTS = """product,variant,price,stock
Shirt,blue / M,100.00,5
Shirt,blue / L,120.00,1
Shirt,white / M,60.00,5
Shirt,red / M,100.00,0
"""
ITEMS = [{"name": "Shirt", "variant": "blue / M", "price": "100.00"}, {"name": "Socks", "price": "100.00"}]


def stock(site, products=PRODUCTS, total="200.00", **fields):
    site.call(site.desk.shops.catalogue.save, read_variants(File("p.csv", products.encode()), "CNY"))
    site.stock(an_order(total=total, items=ITEMS, **fields))


def shirt(site):
    order = site.order("1001")
    return next(i["variant"] for i in order["items"] if "variant" in i), order["refunded"], order.get("owed")


@pytest.mark.parametrize(
    ("text", "fields", "result"),
    [
        ("Exchange the shirt for a large", {}, ("blue / L", "0.00", "20.00")),
        ("Can I swap my blue shirt for the white one?", {"status": "paid"}, ("white / M", "40.00", None)),
        ("Exchange the shirt for white", {"total": "100.00"}, ("white / M", "20.00", None)),
        ("订单1001换成L码", {"status": "unpaid"}, ("blue / L", "0.00", None)),
    ],
)
def test_code_works_out_the_difference_at_the_price_that_was_paid(site, text, fields, result):
    stock(site, **fields)

    assert site.chat().confirmed(text)["status"] == "done"
    assert shirt(site) == result


def test_a_guests_exchange_waits_for_their_order_and_promises_no_refund(open_site):
    site = open_site(**SETTINGS)
    stock(site, customer={"email": "sam@example.com"})
    guest = Guest(site)

    assert not guest.say("shirt's too snug, can I swap it for a large?").of("request")
    assert guest.say("1001 sam@example.com").proposal["kind"] == "exchange"

    page = guest.browser.get(guest.url).text
    assert ("The exchange is made once" in page, "The refund goes" in page) == (True, False)


def test_an_order_still_adds_up_after_an_exchange_at_the_same_price(site):
    stock(site, PRODUCTS.replace("120.00", "100.00"), total="208.00", shipping="8.00")

    site.chat().confirmed("Exchange the shirt for a large")

    assert shirt(site)[0] == "blue / L"
    assert charges(site.call(site.desk.shops.order, "1001")) == {"shipping": 800}


def test_what_is_out_of_stock_is_refused_and_the_rest_offered(site):
    stock(site)
    chat = site.chat()

    turn = chat.say("Exchange the shirt for a red one")

    assert "out of stock" in turn.text
    assert [option["value"] for option in turn.question["fields"][0]["options"]] == ["blue / L", "white / M"]
    assert chat.confirmed("white then")["amount"] == "40.00"


def test_the_last_one_in_stock_goes_to_one_customer(site):
    stock(site)
    site.stock(an_order("2001", customer="c2", total="200.00", items=ITEMS))
    chats = site.chat(), site.chat("c2")
    proposals = [chat.say("Exchange the shirt for a large").proposal for chat in chats]

    for chat, proposal in zip(chats, proposals, strict=True):
        chat.answer(proposal)

    assert [chat.settled(p) == "done" for chat, p in zip(chats, proposals, strict=True)].count(True) == 1


def test_the_last_one_is_not_promised_to_customers_who_confirm_at_once(open_site):
    site = open_site()
    stock(site)
    late = {"total": "200.00", "items": ITEMS, "delivered_at": days_ago(20)}  # so they share no day's limit
    site.stock(*(an_order(f"200{n}", customer=f"b{n}", **late) for n in range(4)))
    asked = [
        (chat := site.chat(f"b{n}"), chat.say("Exchange the shirt for a large").proposal) for n in range(4)
    ]

    async def confirm_at_once():
        await asyncio.gather(
            *(site.desk.store.blpop("nothing", 0.05) for _ in range(12))
        )  # opens connections
        confirm = site.desk.proposals.confirm
        await asyncio.gather(
            *(confirm(p["proposal_id"], Customer(id=f"b{n}")) for n, (_, p) in enumerate(asked))
        )

    site.call(confirm_at_once)

    assert sorted(chat.settled(proposal) for chat, proposal in asked) == ["expired"] * 3 + ["review"]
    stock(site, "product,variant,price,stock,sku\nShirt,blue / L,120.00,1,S-BL\n")
    assert "out of stock" in site.chat().say("Exchange the shirt for a large").text


def test_a_cheaper_variant_pays_back_its_tax_too_and_the_rest_keeps_its_own(site):
    stock(site, total="230.00", tax="20.00", shipping="10.00")
    chat = site.chat()

    assert chat.confirmed("Exchange the shirt for white")["amount"] == "44.00"
    assert approved(site, chat, "The shirt is torn, I want a refund") == "66.00"
    assert approved(site, chat, "The socks arrived torn, I want a refund") == "120.00"


def test_a_price_that_changed_is_asked_about_again(site):
    stock(site)
    chat = site.chat()
    proposal = chat.say("Exchange the shirt for a large").proposal
    stock(site, PRODUCTS.replace("120", "150"))

    assert chat.answer(proposal).json()["error"] == "amount_changed"
    assert chat.events()[-1]["owed"] == "50.00"


def test_an_open_exchange_is_a_task_and_its_item_is_not_refunded_with_the_rest(open_site):
    site = open_site()
    stock(site)
    chat = site.chat()
    exchange = chat.confirmed("Exchange the shirt for white")

    assert (exchange["status"], shirt(site)) == ("requested", ("blue / M", "0.00", None))
    assert chat.say("The socks arrived torn, I want a refund").proposal["amount"] == "100.00"
    site.staff.post(f"/proposals/{exchange['proposal_id']}/complete").raise_for_status()
    assert shirt(site) == ("white / M", "40.00", None)
    assert chat.say("The shirt is torn, I want a refund").proposal["amount"] == "60.00"


def test_staff_decide_on_a_late_exchange_and_none_is_made_on_the_way(site):
    stock(site, delivered_at=days_ago(20))
    assert site.chat().confirmed("Exchange the shirt for white")["status"] == "review"

    site.stock(
        a_shipped_order("2001", customer="c2", items=ITEMS),
        an_order("3001", "shipped", customer="c3", items=ITEMS),
    )
    assert "once you have it" in site.chat("c2").say("Exchange the shirt for white").text
    assert site.chat("c3").confirmed("Exchange the shirt for white")["status"] == "review"


def test_a_table_of_variants_is_read_as_people_save_it():
    untidy = "Our stock\n\n商品名称;规格;价格;库存\n" + PRODUCTS.split("\n", 1)[1].replace(",", ";").replace(
        ".", ","
    )

    assert read_variants(File("a", untidy.encode("gbk")), "CNY") == read_variants(
        File("b", PRODUCTS.encode()), "CNY"
    )
    with pytest.raises(Invalid, match="line 3: “lots”"):
        read_variants(File("c", PRODUCTS.replace(",1\n", ",lots\n").encode()), "CNY")


def approved(site, chat, text):
    proposal = chat.confirmed(text)
    assert proposal["status"] == "review"
    site.staff.post(f"/proposals/{proposal['proposal_id']}/approve").raise_for_status()
    chat.settled(proposal)
    return proposal["amount"]


def test_exchanging_up_and_back_pays_nothing_out(site):
    stock(site)
    chat = site.chat()
    chat.confirmed("Exchange the shirt for a large")

    assert approved(site, chat, "Exchange the shirt for a medium") == "0.00"
    assert shirt(site) == ("blue / M", "0.00", None)


def test_after_an_exchange_staff_decide_and_the_other_items_keep_their_discount(site):
    stock(site, total="100.00")
    chat = site.chat()
    chat.confirmed("Exchange the shirt for white")

    assert approved(site, chat, "The socks arrived torn, I want a refund") == "50.00"


def test_extra_charges_count_against_the_days_limit(site):
    stock(site, PRODUCTS.replace("120.00,1", "400.00,9"))
    site.stock(an_order("1002", total="200.00", items=ITEMS))

    statuses = [
        site.chat().confirmed(f"Exchange the shirt of order {n} for a large")["status"] for n in (1001, 1002)
    ]

    assert statuses == ["done", "review"]


def test_a_task_holds_its_stock_and_an_import_drops_no_variant(open_site):
    site = open_site()
    stock(site)
    task = site.chat().confirmed("Exchange the shirt for a large")

    def in_stock():
        return [variant.stock for variant in site.call(site.desk.shops.catalogue.variants_of, "Shirt")]

    assert in_stock() == [5, 0, 5, 0]
    site.staff.post(f"/proposals/{task['proposal_id']}/reject")
    site.call(
        site.desk.shops.catalogue.save,
        read_variants(File("p", b"product,variant,price,stock\nShirt,red / M,1,7"), "CNY"),
    )
    assert in_stock() == [5, 1, 5, 7]


def test_one_unit_is_not_exchanged_twice_although_another_costs_the_same():
    order = an_order(total="200.00", items=[ITEMS[0], ITEMS[0] | {"variant": "green / S"}])
    swaps = (Swap(old=order.items[0], new=Item(name="Shirt", quantity=1, price=6000), sku="white"),)
    claim = Claim((Item(name="Shirt", quantity=1, price=10000),), 10000, 4000, False, swaps=swaps)

    assert decide_exchange(order, swaps, True, [claim], Policy.of(Settings()), days_ago(0)) == Declined(
        "already_refunded"
    )


def test_one_of_two_is_exchanged_once_even_after_an_export_that_shows_it(site):
    stock(site)
    site.stock(an_order(total="200.00", items=[ITEMS[0] | {"quantity": 2}]))

    assert site.chat().confirmed("Exchange one of the shirts for a white one")["amount"] == "40.00"
    site.stock(
        an_order(total="200.00", items=[ITEMS[0], ITEMS[0] | {"variant": "white / M", "price": "60.00"}])
    )

    assert [item["variant"] for item in site.order("1001")["items"]] == ["blue / M", "white / M"]


@pytest.mark.parametrize(("text", "meant"), [("1.5L", "1.5L"), ("the 15L one", "15L"), ("Pro+", "Pro+")])
def test_punctuation_tells_variants_apart(text, meant):
    rows = "".join(f"Pot,{name},1,1\n" for name in ("15L", "1.5L", "5L", "Pro", "Pro+"))
    variants = read_variants(File("p", f"product,variant,price,stock\n{rows}".encode()), "CNY")

    assert [variant.options for variant in variants_meant(text, variants)] == [meant]


def test_accents_in_a_short_file_are_not_taken_for_chinese():
    text = "product,variant,price,stock\nShirt,blue / M,79.50,12\nMug,Nuë Röfé-Baçdälô,9.90,1200\n"

    assert read_variants(File("p", text.encode()), "CNY")[1].options == "Nuë Röfé-Baçdälô"


@pytest.mark.parametrize(("verb", "owes"), [("confirm", True), ("dismiss", False)])
def test_the_card_says_how_a_difference_is_paid_unless_the_exchange_is_off(site, verb, owes):
    stock(site)
    chat = site.chat()
    chat.answer(chat.say("Exchange the shirt for a large").proposal, verb).raise_for_status()

    page = site.client().get(f"/c/{chat.id}").text

    assert ("Still to pay" in page, "Nothing is charged in this chat" in page) == (owes, owes)
