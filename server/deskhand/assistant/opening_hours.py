"""The opening hours in the settings, in words for a customer. Pure."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby

from babel.dates import get_day_names

from deskhand.config.hours import ALL_DAY, Hours, Span
from deskhand.languages import LOCALE, Language, spell_date, translate

_HOLIDAYS_TOLD = 6


def spell_hours(hours: Hours, zone: str, today: date, language: Language) -> str:
    """The whole week, so that it answers a question about any day. Empty where none are set."""
    holidays = [(first, last) for first, last in hours.holidays if last >= today]
    if not (any(hours.week) or holidays):
        return ""

    def say(key: str, **values: object) -> str:
        return translate(language, f"opening_hours.{key}", **values)

    def times(spans: Sequence[Span]) -> str:
        told = (say("all_day") if s == ALL_DAY else f"{s[0]:%H:%M}–{s[1]:%H:%M}" for s in sorted(spans))
        return separator.join(told) or say("closed")

    def on(day: date) -> str:
        is_holiday = any(first <= day <= last for first, last in holidays)
        return times(() if is_holiday else hours.spans_of_days[day.weekday()])

    def between(first: str, last: str) -> str:
        return first if first == last else say("between", first=first, last=last)

    separator, names = (
        translate(language, "question.separator"),
        get_day_names("wide", locale=LOCALE[language]),
    )
    lines = [
        say("soon", today=on(today), tomorrow=on(today + timedelta(days=1))),
        "",
        say("week", zone=zone),
        "",
    ]
    for spans, run in groupby(range(7), key=hours.spans_of_days.__getitem__):
        days = [names[day] for day in run]
        lines.append(say("days", days=between(days[0], days[-1]), times=times(spans)))
    closures = [between(*(spell_date(day, language) for day in each)) for each in holidays[:_HOLIDAYS_TOLD]]
    return "\n".join([*lines, *(say("days", days=days, times=say("closed")) for days in closures)])
