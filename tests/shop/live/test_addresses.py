import pytest

from deskhand.shop.addresses.address import Address
from deskhand.shop.interface import ForStaff
from deskhand.shop.live.addresses import is_at, moved
from support.live import a_change, a_live_order


def at(line):
    return Address(**dict(zip(Address.model_fields, line.split("|"), strict=True)))


PORTLAND = at("Sam|1 Old Road|Apt 9|Portland|OR|97201-1234|US|")
BERLIN = at("Sam|Alte Straße 1||Berlin|DE-BE|10115|DE|")
YORK = at("Sam|1 Old Road||York|ENG|YO1 7HH|GB|")
HANGZHOU = at("Sam|西湖区文三路1号|2楼|杭州市|CN12|310012|CN|")


def to(line):
    return a_change(a_live_order(), "address", address=line)


@pytest.mark.parametrize(
    ("old", "typed", "fields"),
    [
        (PORTLAND, "5 Elm St, Apt 4, portland, Oregon 97205, US", "Sam|5 Elm St|Apt 4|portland|OR|97205|US|"),
        (PORTLAND, "5 Elm St, Portland 04101", "Sam|5 Elm St||Portland|ME|04101|US|"),
        (
            PORTLAND,
            "Jo Smith, 5 Elm St, Salem 97301, 503-555-0100",
            "Jo Smith|5 Elm St||Salem|OR|97301|US|+15035550100",
        ),
        (BERLIN, "Neue Straße 12a, 10437 Berlin", "Sam|Neue Straße 12a||Berlin|DE-BE|10437|DE|"),
        (BERLIN, "Neue Straße 12a, 20095 Hamburg", "Sam|Neue Straße 12a||Hamburg||20095|DE|"),
        (YORK, "Flat 2, 8 Mill Lane, York yo1 9ab", "Sam|8 Mill Lane|Flat 2|York|ENG|YO1 9AB|GB|"),
        (
            HANGZHOU,
            "杭州市滨江区江南大道100号，邮编310051",
            "Sam|滨江区江南大道100号||杭州市|CN12|310051|CN|",
        ),
        (HANGZHOU, "宁波市示例路1号 张三 13800000001", "张三|示例路1号||宁波市|CN12||CN|+8613800000001"),
    ],
)
def test_a_move_within_the_country_replaces_every_field_of_the_place(old, typed, fields):
    new = moved(old, to(typed))

    assert (new, is_at(old, to(typed)), is_at(new, to(typed))) == (at(fields), False, True)


@pytest.mark.parametrize(
    ("old", "typed", "why"),
    [
        (PORTLAND, "5 Elm St", "surely"),
        (PORTLAND, "Apt 4, Portland 97205", "surely"),
        (PORTLAND, "5 Elm St, Portland", "surely"),
        (PORTLAND, "5 Elm St, Portland, OR 04101", "another region"),
        (PORTLAND, "8 Mill Lane, York YO1 9AB", "another country"),
        (YORK, "8 Mill Lane, New York 10001", "surely"),
        (HANGZHOU, "上海市黄浦区杭州路1号", "code"),
        (HANGZHOU, "滨江区江南大道100号", "surely"),
        (Address(), "5 Elm St, Portland 97205", "surely"),
    ],
)
def test_anything_less_sure_is_for_staff(old, typed, why):
    with pytest.raises(ForStaff, match=why):
        moved(old, to(typed))


def test_only_staff_can_tell_whether_a_company_moves_too():
    with pytest.raises(ForStaff, match="company"):
        moved(PORTLAND, to("5 Elm St, Portland 97205"), "Acme")
