import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deskhand.actions.policy import Policy
from deskhand.config.settings import Settings
from deskhand.web.colours import contrast, palette
from support.data import an_order, days_ago
from support.site import Turn

UNWANTED = "I changed my mind, I want to return order {}"


def test_a_saved_policy_reaches_every_process_and_proposals_name_its_version(open_site):
    site, other = open_site(live=True), open_site(live=True)
    site.stock(an_order(delivered_at=days_ago(10)), an_order("1002"))
    admin, chat = site.signed_in(), other.chat()
    chat.say(UNWANTED.format(1002))
    assert not chat.say(UNWANTED.format(1001)).of("proposal")

    admin.submit("/staff/policy", version=0, return_days=14, return_percent=90)

    assert chat.say(UNWANTED.format(1001)).proposal["amount"] == "269.10"
    before, after = (event["policy_version"] for event in Turn(other.as_staff(chat).events()).of("proposal"))
    assert before != after
    assert f"{after} return_days 7 → 14" in admin.get("/staff/audit").text


def test_a_backtest_shows_what_would_change_and_saves_nothing(site):
    site.stock(
        an_order(), an_order("1002", total="100", delivered_at=days_ago(10)), an_order("1003", "paid", "50")
    )
    admin, chat = site.signed_in(), site.chat()
    chat.confirmed(UNWANTED.format(1001))
    chat.say(UNWANTED.format(1002))
    chat.confirmed("Cancel order 1003")

    tried = admin.submit("/staff/policy/backtest", return_days=14, return_percent=100).text

    assert "2 of the last 3 decisions would change" in tried
    assert "+CN¥114.95" in tried
    assert "0 of the last 3" in admin.submit("/staff/policy/backtest").text
    assert "To staff" in admin.submit("/staff/policy/backtest", refund_limit="100").text


@pytest.mark.parametrize(
    "typed",
    [
        {"refund_limit": "1,5"},
        {"refund_limit": "1.001"},
        {"return_percent": 0},
        {"timezone": "Mars"},
        {"currency": "ZZZ"},
    ],
)
def test_a_bad_policy_is_refused_and_the_old_one_stays(site, typed):
    before = Policy.of(site.desk.config.settings)

    assert site.signed_in().submit("/staff/policy", version=0, **typed).status_code == 422
    site.call(site.desk.config.current)
    assert site.desk.config.version == 0
    assert Policy.of(site.desk.config.settings) == before


def test_an_excluded_product_comes_back_only_if_faulty(site):
    items = [{"name": "Wool Socks", "price": "20"}, {"name": "Hat", "price": "100"}]
    site.stock(an_order(total="120", items=items), an_order("1002", item="纯棉内衣套装"))
    site.signed_in().submit("/staff/policy", version=0, excluded_products="sock，内衣")

    assert site.chat().say(UNWANTED.format(1001)).proposal["amount"] == "95.00"
    refused = site.chat().say(UNWANTED.format(1002))
    assert (refused.of("proposal"), "without a fault" in refused.text) == ([], True)
    assert site.chat().say("Order 1002 arrived torn, refund please").proposal["amount"] == "299.00"


def test_where_goods_must_come_back_the_money_waits_for_staff(site):
    site.stock(an_order(), an_order("1002", "paid", "10"))
    site.signed_in().submit("/staff/policy", version=0, return_first="on", return_instructions="To the depot")
    chat = site.chat()

    proposal = chat.confirmed("Order 1001 arrived broken, refund please")

    assert (proposal["status"], proposal["return_instructions"]) == ("review", "To the depot")
    assert chat.confirmed("Cancel order 1002")["status"] == "done"


def test_the_brand_shows_on_the_chat_page_as_text(site):
    site.signed_in().submit(
        "/staff/brand", version=0, shop_name="Tea <& Co>", greeting_en="Fancy a cup?", colour="#7a1fa2"
    )
    browser = site.client(follow_redirects=True)

    assert re.search(r"Tea &lt;&amp; Co&gt;.*Fancy a cup\?", browser.get("/").text, re.DOTALL)
    assert "--accent: #7a1fa2" in browser.get("/brand.css").text


@given(st.binary(min_size=3, max_size=3))
def test_any_colour_can_be_read_in_both_schemes(rgb):
    colours = palette(f"#{rgb.hex()}")

    assert min(contrast(colours.light, "#ffffff"), contrast(colours.dark, "#131817")) >= 4.5


def test_origins_are_read_as_a_browser_names_them():
    typed = "Shop.Example/help?x=1\nhttps://www.shop.example:443/, http://127.0.0.1:8001"

    assert Settings(widget_origins=typed).widget_origins == (
        "https://shop.example",
        "https://www.shop.example",
        "http://127.0.0.1:8001",
    )
    with pytest.raises(ValueError, match="not a site's address"):
        Settings(widget_origins="* 'unsafe-inline'")


def test_a_fault_in_the_settings_never_quotes_a_secret():
    with pytest.raises(ValueError, match="more decimals than JPY") as refusal:
        Settings(currency="JPY", refund_limit="10.50", track17_key="MADEUPKEY0123456789")

    assert "0123456789" not in str(refusal.value)


def test_the_shops_own_topics_are_saved_with_its_hours(site):
    admin = site.signed_in()
    admin.submit("/staff/hours", version=0, day=[""] * 7, review_hours=4, person_topics="bulk order\r\n批发")

    assert site.call(site.desk.config.current).person_topics == ("bulk order", "批发")
    assert "bulk order\n批发</textarea>" in admin.get("/staff/hours").text
