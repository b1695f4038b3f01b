import json

from support.data import ADDRESS, PHONE, an_order, days_ago
from support.fake_llm import say


def case_file(llm):
    return json.loads(llm.requests[-1]["messages"][0]["content"].rpartition("Case file: ")[2])


def test_the_case_file_names_the_shop_the_customer_and_their_latest_orders(llm, open_site):
    site = open_site(shop_name="Tea & Co", **llm.settings)
    buyer = {"id": "c1", "name": "Lin Wei", "phone": PHONE, "email": "lin@example.com"}
    site.stock(
        *(an_order(f"100{n}", total=f"1{n}.50", customer=buyer, placed_at=days_ago(n + 3)) for n in range(8))
    )
    site.stock(an_order("2001", customer="c2"))
    llm.script(say("Hello Lin. Order 1001 came to ¥11.50."))

    turn = site.chat().say("Hello")

    told = case_file(llm)
    assert (told["shop_name"], told["customer_name"], told["has_older_orders"]) == (
        "Tea & Co",
        "Lin Wei",
        True,
    )
    assert [order["order_id"] for order in told["recent_orders"]] == ["1000", "1001", "1002", "1003", "1004"]
    assert turn.text == "Hello Lin. Order 1001 came to ¥11.50."
    assert not any(detail in llm.seen for detail in (ADDRESS, PHONE, "lin@example.com"))


def test_a_contact_in_place_of_a_name_is_left_out(llm, llm_site):
    llm_site.stock(an_order(customer={"id": "c1", "name": "lin@example.com"}))
    llm.script(say("Hello."))

    llm_site.chat().say("Hello")

    assert "customer_name" not in case_file(llm)


def test_a_guests_case_file_has_only_the_shop(llm, llm_site):
    llm_site.stock(an_order())
    llm.script(say("Hello."))

    llm_site.chat(None).say("Hello")

    assert case_file(llm) == {"shop_name": "Deskhand", "signed_in": False}


def test_a_listed_order_backs_only_words_that_name_it(llm, llm_site):
    llm_site.stock(an_order("1001", "paid"), an_order("1002", "cancelled"))
    llm.script(say("Order 1002 has been cancelled."), *[say("Your order has been cancelled.")] * 2)

    assert llm_site.chat().say("Hello").text == "Order 1002 has been cancelled."
    assert "cancelled" not in llm_site.chat().say("Hello").text
