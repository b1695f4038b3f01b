from dataclasses import replace

import pytest

from deskhand.shop.live.addresses import Address, placed

PORTLAND = Address("1 Old Road", "Apt 9", "Portland", "97201-1234", "OR", "US", other_names=("Oregon",))
BERLIN = Address("Alte Straße 1", "", "Berlin", "10115", "", "DE")
YORK = Address("1 Old Road", "", "York", "YO1 7HH", "", "GB")
HANGZHOU = Address("西湖区文三路1号", "2楼", "杭州市", "310012", "ZJ", "CN")


@pytest.mark.parametrize(
    ("old", "typed", "street", "unit", "postcode"),
    [
        (PORTLAND, "5 Elm St, Apt 4, portland, Oregon 97205, US.", "5 Elm St", "Apt 4", "97205"),
        (BERLIN, "Neue Straße 12a, 10437 Berlin", "Neue Straße 12a", "", "10437"),
        (YORK, "Flat 2, 8 Mill Lane, York yo1 9ab", "8 Mill Lane", "Flat 2", "YO1 9AB"),
        (HANGZHOU, "浙江省杭州市滨江区江南大道 100 号 3 栋 201", "滨江区江南大道100号3栋201", "", ""),
        (HANGZHOU, "杭州市滨江区江南大道100号，邮编310051", "滨江区江南大道100号", "", "310051"),
    ],
)
def test_a_move_within_the_city_replaces_every_field_below_it(old, typed, street, unit, postcode):
    new = placed(old, typed)

    assert new == replace(old, street=street, unit=unit, postcode=postcode)
    assert placed(new, typed) == new


@pytest.mark.parametrize(
    ("old", "typed"),
    [
        (PORTLAND, "5 Elm St"),
        (PORTLAND, "Apt 4, Portland 97205"),
        (PORTLAND, "5 Elm St, Portland"),
        (PORTLAND, "5 Elm St, Portland, ME 04101"),
        (PORTLAND, "5 Elm St, Portland 04101"),
        (PORTLAND, "5 Elm St, South Portland 97205"),
        (PORTLAND, "Jo Smith, 5 Elm St, Portland 97205"),
        (PORTLAND, "5 Elm St 503-555-0100, Portland 97205"),
        (replace(PORTLAND, company="Acme"), "5 Elm St, Portland 97205"),
        (YORK, "8 Mill Lane, New York 10001"),
        (HANGZHOU, "上海市黄浦区杭州路1号"),
        (HANGZHOU, "滨江区江南大道100号"),
        (HANGZHOU, "杭州市滨江区江南大道100号 张三"),
        (HANGZHOU, "杭州市滨江区江南大道100号 张三 13800000001"),
        (Address(), "5 Elm St, Portland 97205"),
    ],
)
def test_anything_less_sure_is_not_placed(old, typed):
    assert placed(old, typed) is None
