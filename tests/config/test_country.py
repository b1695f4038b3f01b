from zoneinfo import available_timezones

import pytest
from babel.numbers import is_currency

from deskhand.config.country import suggestion_for
from deskhand.config.presets import PRESETS
from deskhand.shop.addresses.countries import CODES
from support.data import an_order
from support.guest import Guest

UK = {"country": "GB", "currency": "GBP", "timezone": "Europe/London", "phone_region": "GB", "version": 0}
MOBILE = {"phone": "07400 123456"}


@pytest.mark.parametrize(
    ("country", "suggested"),
    [
        ("GB", ("GBP", "Europe/London", "uk")),
        ("CN", ("CNY", "Asia/Shanghai", "china")),
        ("NO", ("NOK", "Europe/Oslo", "eu")),
        ("CH", ("CHF", "Europe/Zurich", "us")),
        ("AU", ("AUD", "Australia/Sydney", "us")),
        ("NA", ("NAD", "Africa/Windhoek", "us")),
    ],
)
def test_a_country_suggests_its_currency_zone_and_preset(country, suggested):
    suggestion = suggestion_for(country)

    assert (suggestion.currency, suggestion.zones[0], suggestion.preset) == suggested


def test_every_country_has_suggestions_that_the_settings_take():
    zones = available_timezones()
    for each in map(suggestion_for, CODES):
        assert (is_currency(each.currency), each.zones[0] in zones, each.preset in PRESETS) == (True,) * 3


def test_a_saved_region_holds_at_once_in_every_process_and_for_earlier_orders(open_site):
    site, other = open_site(), open_site()
    site.stock(an_order(customer=MOBILE))
    admin = site.signed_in()
    assert Guest(other).find(contact="+44 7400 123456").status_code == 422
    assert 'value="GBP"' in admin.get("/staff/country?country=GB").text
    assert site.call(site.desk.config.current).currency == "CNY"

    assert admin.submit("/staff/country", **UK, preset="uk").status_code == 204

    assert other.chat(phone="+447400123456").say("Where is my order?").of("card")
    assert other.chat(None).say("Where is order 1001? My phone is +44 7400 123456").of("card")
    assert Guest(other).find(contact="+44 7400 123456").status_code == 204
    steps = {step.name: step.done for step in site.call(site.desk.checklist.steps)}
    assert (next(iter(steps)), steps["country"], steps["policy"]) == ("country", True, False)
    assert admin.submit("/staff/country", **UK).status_code == 409
    admin.submit("/staff/country", **UK | {"version": 1, "phone_region": "IE"})
    now = other.call(other.desk.config.current)
    assert (now.country, now.phone_region, now.currency, now.return_days) == ("GB", "IE", "GBP", 14)


def test_a_refused_setting_is_explained_in_the_readers_language(site):
    admin = site.signed_in()

    assert "“POUND” is not a currency" in admin.submit("/staff/country", **UK | {"currency": "pound"}).text
    assert "one per line" in admin.submit("/staff/policy", version=0, final_sale='["a", ').text
    assert "不是 CN、US" in admin.submit("/staff/country?lang=zh", **UK | {"phone_region": "UK"}).text
    assert "这样的网站地址" in admin.submit("/staff/brand?lang=zh", version=0, widget_origins="a b").text
