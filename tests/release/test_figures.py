"""The release's figures stay, and its conversations gain those that it did not count."""

from collections import Counter
from datetime import date

import pytest

from deskhand.insights.figures import Figures
from deskhand.store import keys


@pytest.mark.parametrize("stored", ["backup"], indirect=True)
def test_the_releases_days_open_with_their_figures_and_with_what_was_finished(stored):
    store, totals = stored.desk.store, stored.desk.totals
    released = Figures.adding([stored.call(store.hgetall, keys.TOTALS_EVER)])
    days = sorted(stored.call(store.keys, keys.TOTALS_OF_DAY("????-??-??")))
    first, last = (date.fromisoformat(keys.TOTALS_OF_DAY.part(days[end], "day")) for end in (0, -1))

    figures = Figures.adding(stored.call(totals.by_day, first, last).values())

    assert Counter(released) <= figures
    listed = len(stored.call(totals.conversations_in, "conversations", first, last, 0, 1000))
    assert figures["finished"] + figures["stopped"] == listed
    # Its orders were imported, so staff carried out every change.
    assert (figures["finished|done"], figures["stopped|task"], figures["stopped|person"]) == (0, 19, 2)
    for page in ("/staff/dashboard", "/staff/dashboard/figures.csv"):
        assert (
            "Passed on, or staff wrote" in stored.admin.get(page, params={"since": first, "until": last}).text
        )
