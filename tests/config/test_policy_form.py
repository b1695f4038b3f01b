"""Every rule of the policy, in the form, the environment and the backtest."""

from html.parser import HTMLParser

import pytest

from deskhand.actions.policy import Policy
from deskhand.config.settings import POLICY, Settings, load_settings
from deskhand.errors import SetupError
from support.data import an_order, days_ago

EVERY_RULE = {
    "return_address": "1 Depot Road\nLeeds",
    "return_deadline_days": "10",
    "keep_below": "9.50",
    "remedies": "credit,adjustment",
    "credit_bonus": "5",
    "adjustment_percent": "30",
    "late_days": "4",
    "return_fee": "4.50",
    "refund_shipping": "fault",
    "standard_shipping": "3.90",
    "extended_from": "2027-11-01",
    "extended_to": "2027-12-24",
    "extended_days": "60",
    "extended_until": "2028-01-31",
    "final_sale": "Clearance, 内衣",
    "return_windows": "season:winter: 60，TV-55＝15",
    "photo_required": "on",
    "currency_limits": "eur 80 1000; JPY 9000",
    "withdrawal": "on",
}


class Form(HTMLParser):
    """What a browser would post."""

    def __init__(self, page):
        super().__init__()
        self.fields, self._open = {}, None
        self.feed(page[page.index('<form id="policy"') :].partition("</form>")[0])

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "input" and (given.get("type") != "checkbox" or "checked" in given):
            self.fields.setdefault(given["name"], []).append(given.get("value", "on"))
        elif tag in ("textarea", "select"):
            self._name = given["name"]
            self.fields[self._name] = [""]
        elif "selected" in given and "value" in given:
            self.fields[self._name] = [given["value"]]
        self._open = tag == "textarea" or ("selected" in given and "value" not in given)

    def handle_data(self, data):
        if self._open:
            self.fields[self._name], self._open = [data.replace("\n", "\r\n")], None

    def handle_endtag(self, tag):
        self._open = None


def policy_of(site):
    return Policy.of(site.call(site.desk.config.current))


def test_the_form_and_the_environment_set_every_rule_alike_and_no_form_loses_one(site, monkeypatch):
    for name, value in EVERY_RULE.items():
        monkeypatch.setenv(f"DESKHAND_{name.upper()}", value)
    admin, wanted = site.signed_in(), Policy.of(load_settings())
    untouched = Form(admin.get("/staff/policy").text).fields
    assert untouched.keys() | {"return_first"} >= set(POLICY)

    admin.submit("/staff/policy", version=0, **EVERY_RULE).raise_for_status()
    assert policy_of(site) == wanted
    assert wanted.return_windows == (("season:winter", 60), ("TV-55", 15))
    admin.submit("/staff/policy", **Form(admin.get("/staff/policy").text).fields).raise_for_status()
    admin.submit("/staff/policy", version=2, return_days=7, return_instructions="").raise_for_status()
    assert policy_of(site) == wanted

    admin.submit("/staff/policy", **untouched | {"version": 3}).raise_for_status()
    assert policy_of(site).version == Policy.of(Settings()).version


def test_a_preset_fills_the_form_and_is_in_force_only_once_saved(site):
    admin, before = site.signed_in(), policy_of(site)

    for preset, expected in {
        "eu": (14, 100, "always", True),
        "us": (30, 100, "fault", False),
        "china": (7, 100, "fault", False),
    }.items():
        page = admin.get("/staff/policy", params={"preset": preset}).text
        assert "not legal advice" in page
        assert policy_of(site) == before
        admin.submit("/staff/policy", **Form(page).fields).raise_for_status()
        before = policy_of(site)
        assert (
            before.return_days,
            before.return_percent,
            before.refund_shipping,
            before.withdrawal,
        ) == expected
    assert admin.get("/staff/policy?preset=mars").status_code == 404


def test_a_rule_that_cannot_be_read_is_refused_with_its_cause(site):
    admin = site.signed_in()

    for typed, said in [
        ({"return_fee": "-1"}, "return_fee"),
        ({"return_fee": "1.005"}, "more decimals than CNY"),
        ({"keep_below": "0.001"}, "more decimals than CNY"),
        ({"refund_shipping": "often"}, "refund_shipping"),
        ({"return_windows": "shoes 60 {days}"}, "shoes 60 {days}"),
        ({"return_windows": "shoes: 60\nShoes: 30"}, "listed twice"),
        ({"return_windows": "shoes: 99999"}, "shoes"),
        ({"currency_limits": "EUR 1,000"}, "no commas"),
        ({"currency_limits": "JPY 10.5"}, "more decimals than JPY"),
        ({"currency_limits": "ZZZ 10"}, "not a currency code"),
        ({"currency_limits": "CNY 10"}, "own currency"),
        ({"extended_from": "2027-11-01", "extended_days": "60"}, "first and the last day"),
        (
            {"extended_from": "2027-11-02", "extended_to": "2027-11-01", "extended_days": "60"},
            "in this order",
        ),
    ]:
        refused = admin.submit("/staff/policy", version=0, **typed)
        assert (refused.status_code, said in refused.text) == (422, True), typed
    assert "重复了" in admin.submit("/staff/policy?lang=zh", version=0, return_windows="a:1,A:2").text
    assert site.desk.config.version == 0


def test_a_refusal_names_its_field_by_its_label(site):
    admin = site.signed_in()

    for name, typed, label in [
        ("return_fee", "1,299", "Fixed fee"),
        ("keep_below", "0.001", "need not come back"),
        ("currency_limits", "EUR", "Limits in other currencies"),
        ("credit_bonus", "101", "Percent added"),
    ]:
        refused = admin.submit("/staff/policy", version=0, **{name: typed}).text
        assert label in refused
        assert f'data-field="{name}"' in refused


@pytest.mark.parametrize("typed", ["1299,50", "1.299,50", "1 299,50", "£1,299.50"])
def test_an_amount_may_have_a_decimal_comma_or_its_currencys_sign(site, typed):
    site.signed_in().submit("/staff/policy", version=0, currency="GBP", refund_limit=typed).raise_for_status()

    assert str(site.call(site.desk.config.current).refund_limit) == "1299.50"


def test_a_fault_in_the_environment_names_its_variable(monkeypatch):
    monkeypatch.setenv("DESKHAND_EXTENDED_DAYS", "60")

    with pytest.raises(SetupError, match="DESKHAND_EXTENDED_FROM"):
        load_settings()


@pytest.mark.parametrize("name", ["final_sale", "excluded_products", "person_topics"])
@pytest.mark.parametrize(
    "typed", ["[Sale] hats, 内衣", '["[Sale] hats", "内衣"]', ' [ "[Sale] hats ","","内衣" ]\n']
)
def test_a_list_in_the_environment_may_be_written_as_json(monkeypatch, name, typed):
    monkeypatch.setenv(f"DESKHAND_{name.upper()}", typed)

    assert getattr(load_settings(), name) == ("[Sale] hats", "内衣")


@pytest.mark.parametrize("typed", ["['sale', 'outlet']", '["sale", "outlet",]', '["sale", 7]'])
def test_a_list_that_is_nearly_json_is_refused(monkeypatch, typed):
    monkeypatch.setenv("DESKHAND_FINAL_SALE", typed)

    with pytest.raises(SetupError, match=r"DESKHAND_FINAL_SALE.*commas"):
        load_settings()


def test_the_backtest_shows_each_rule(site):
    boots = [{"name": "Boots", "price": 100, "sku": "BT-1"}]
    placed = days_ago(12)
    site.stock(
        an_order(total=110, shipping=10, items=boots),
        an_order("1002", total=50, delivered_at=days_ago(10), placed_at=placed),
        an_order("1003", total=20, item="Mug"),
        an_order("1004", total=30, item="Lamp", currency="EUR"),
    )
    admin, chat = site.signed_in(), site.chat()
    chat.confirmed("I changed my mind, I want to return order 1001")
    chat.say("I changed my mind, I want to return order 1002")
    chat.confirmed("Order 1003 arrived broken, refund please")
    chat.confirmed("Order 1004 arrived broken, refund please")
    around = {"extended_from": days_ago(14).date(), "extended_to": days_ago(10).date()}

    for typed, shown in [
        ({"return_fee": "5"}, "-CN¥5.00"),
        ({"refund_shipping": "fault"}, "-CN¥9.50"),
        ({"final_sale": "bt-1"}, "-CN¥104.50"),
        ({"return_windows": "BT-1: 1"}, "-CN¥104.50"),
        ({"extended_days": 30, **around}, "+CN¥47.50"),
        ({"photo_required": "on"}, "1003"),
        ({"currency_limits": "EUR 30"}, "1004"),
    ]:
        tried = admin.submit("/staff/policy/backtest", **typed).text
        assert ("1 of the last 4" in tried, shown in tried) == (True, True), typed


def test_the_form_warns_of_an_article_or_a_law_that_says_otherwise(site):
    site.call(site.desk.articles.add, "Our returns", "You can return anything within 30 days.")
    admin = site.signed_in()

    assert "Our returns" in admin.submit("/staff/policy/backtest", return_days=14).text
    assert "Our returns" not in admin.submit("/staff/policy/backtest", return_days=30).text
    assert "give less" in admin.submit("/staff/policy/backtest", withdrawal="on").text
    lawful = {"withdrawal": "on", "return_days": 14, "return_percent": 100}
    assert "give less" not in admin.submit("/staff/policy/backtest", **lawful).text
