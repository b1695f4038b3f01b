from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from deskhand.config.hours import Hours
from deskhand.errors import Invalid

LONDON = ZoneInfo("Europe/London")
OFFICE = Hours.parse(["9:00-12:00, 13:00-18:00"] * 4 + ["22:00-02:00", "", ""], "2026-04-06 to 2026-04-07")


@pytest.mark.parametrize(
    ("now", "opening"),
    [
        ("2026-03-23T09:00Z", None),
        ("2026-03-23T12:00Z", "2026-03-23T13:00Z"),
        ("2026-03-23T18:00Z", "2026-03-24T09:00Z"),
        ("2026-03-28T01:59Z", None),  # Friday's night shift
        ("2026-03-28T02:00Z", "2026-03-30T08:00Z"),  # the clocks change on the Sunday
        ("2026-04-06T10:00Z", "2026-04-08T08:00Z"),
    ],
)
def test_the_next_opening_follows_breaks_nights_holidays_and_the_zone(now, opening):
    assert OFFICE.next_opening(datetime.fromisoformat(now), LONDON) == (
        opening and datetime.fromisoformat(opening)
    )


def test_with_no_hours_only_holidays_close_the_desk():
    hours = Hours.parse([""] * 7, "2026/1/1")

    assert hours.next_opening(datetime.fromisoformat("2026-01-02T03:00Z"), LONDON) is None
    assert (
        hours.next_opening(datetime.fromisoformat("2026-01-01T03:00Z"), LONDON).isoformat()
        == "2026-01-02T00:00:00+00:00"
    )


@pytest.mark.parametrize(
    "typed", ["9-18", "9am to 6PM", "０９：００～１８：００", "9.00 – 18.00", "9:00至18:00"]
)
def test_hours_are_read_as_people_type_them(typed):
    assert Hours.parse([typed], "") == Hours.parse(["09:00-18:00"], "")


@pytest.mark.parametrize(
    ("day", "holiday"),
    [("9-5", ""), ("25:00-26:00", ""), ("soon", ""), ("", "01/02/2026"), ("", "2026-02-30")],
)
def test_unclear_hours_are_quoted_back(day, holiday):
    with pytest.raises(Invalid, match=day or holiday):
        Hours.parse([day], holiday)
