from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from deskhand.config.hours import Hours
from deskhand.errors import Invalid
from deskhand.web.staff.hours_form import days_shown, read_week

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
    "typed",
    ["9-18", "9am to 6PM", "9-6pm", "9am-18:00", "０９：００～１８：００", "9.00 – 18.00", "9:00至18:00"],
)
def test_hours_are_read_as_people_type_them(typed):
    assert Hours.parse([typed], "") == Hours.parse(["09:00-18:00"], "")


@pytest.mark.parametrize(
    ("day", "holiday"),
    [
        *((day, "") for day in ("9-5", "25:00-26:00", "soon", "1-5pm", "9:00-5:00", "09:00-05:00", "1pm-5")),
        *((day, "") for day in ("13:00-5:00", "9am-5:00", "1:00-5:00", "10-2am", "9:00-9:00")),
        ("", "01/02/2026"),
        ("", "2026-02-30"),
    ],
)
def test_unclear_hours_are_quoted_back(day, holiday):
    with pytest.raises(Invalid, match=day or holiday):
        Hours.parse([day], holiday)


@pytest.mark.parametrize(
    ("typed", "opens", "closes"),
    [("9-12", 9, 12), ("8:00-22:00", 8, 22), ("9:00-24:00", 9, 0), ("0-24", 0, 0), ("18:00-09:00", 18, 9)],
)
def test_text_that_has_one_reading_is_taken(typed, opens, closes):
    assert Hours.parse([typed], "").week == (((time(opens), time(closes)),),)


def as_sent(hours):
    """The fields of the form as it is shown."""
    form = {}
    for day, shown in enumerate(days_shown(hours)):
        form[f"mode_{day}"] = shown.mode
        for row, span in enumerate(shown.rows):
            form[f"opens_{day}_{row}"], form[f"closes_{day}_{row}"] = (
                (f"{t:%H:%M}" for t in span) if span else ("", "")
            )
            if span and span[1] <= span[0]:
                form[f"overnight_{day}_{row}"] = "on"
    return form


@pytest.mark.parametrize(
    "hours",
    [
        OFFICE,
        Hours(),
        Hours.parse(["0-24", "9am-9am", "7-8, 9-10, 11-12, 13-14, 15-16, 23-24", *[""] * 4], ""),
    ],
)
def test_what_is_stored_comes_back_from_the_form_unchanged(hours):
    assert read_week(as_sent(hours), "en") == hours.week


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"closes_0_0": "05:00"}, "Monday: 05:00 is not after 09:00"),
        ({"closes_1_0": "09:00"}, "Tuesday: 09:00 is not after 09:00"),
        ({"overnight_0_1": "on"}, "more than 24 hours"),
        ({"opens_2_1": "11:00"}, "Wednesday: two sets of hours overlap"),
        ({"closes_0_1": ""}, "give both"),
        ({"opens_0_0": "9am"}, "give both"),
        ({"mode_6": "times", "opens_6_0": "", "closes_6_0": ""}, "Sunday: give both"),
        ({f"mode_{day}": "closed" for day in range(7)}, "Every day is closed"),
    ],
)
def test_the_form_refuses_what_it_would_have_to_guess(changes, said):
    with pytest.raises(Invalid, match=said):
        read_week(as_sent(OFFICE) | changes, "en")
