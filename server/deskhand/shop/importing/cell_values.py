"""Amounts and dates as a file spells them. The file's other values settle what one alone leaves open."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import Decimal
from functools import lru_cache, partial
from typing import Literal

from dateutil import parser

from deskhand.errors import Invalid
from deskhand.languages import any_of, gathered

DateOrder = Literal["day-first", "month-first"]
DecimalMark = Literal["point", "comma"]

_NOTHING = frozenset({"", "-", "--", "null", "nan", "0000-00-00 00:00:00", *gathered("tables", "nothing")})
_LONGEST = 100  # of an amount or a date
_SIGN = r"(?:[^\d\s.,()%'#!-]{1,5}\.?)?"
_AMOUNT = re.compile(rf"(-?) ?({_SIGN}) ?(-?\d[\d.,' ]{{0,30}}?) ?({_SIGN})")
_EXPONENT = re.compile(r"-?\d{1,20}(?:[.,]\d{1,20})?[eE][+-]?\d\d?")
_UNCLEAR_AMOUNT = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_ISO = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d:\d\d( ?[+-][\d:]{4,5}|Z)?)?$")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b")
_date_words = partial(any_of, "dates")
_AFTER_YEAR_OR_MONTH = re.compile(f"{_date_words('after_year')}|{_date_words('after_month')}")
_AFTER_DAY = re.compile(_date_words("after_day"))
_HALF_DAY = re.compile(
    rf"(?:({_date_words('before_morning_time')})|{_date_words('before_afternoon_time')}) ?([\d:]+)"
)
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_ZONES = {"EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "CET": 1, "CEST": 2}


def cell_at(cells: list[str], place: int) -> str:
    """Without what exporters add to keep a spreadsheet from reading text as a number."""
    cell = cells[place] if place < len(cells) else ""
    if cell.startswith('="') and cell.endswith('"'):
        cell = cell[2:-1]
    cell = cell.lstrip("'`").strip()
    return "" if cell.lower() in _NOTHING else cell


@dataclass(frozen=True)
class Formats:
    decimals: DecimalMark | None
    dates: DateOrder | None = None
    zone: tzinfo = UTC

    def amount(self, text: str) -> Decimal:
        if _EXPONENT.fullmatch(text):  # its mark can only be for decimals
            if abs(amount := Decimal(text.replace(",", "."))) >= 10**12:
                raise Invalid("row.bad_amount", value=text)
            return amount
        digits = _digits(text)
        mark = _mark_in(digits) or self.decimals
        if mark is None and _UNCLEAR_AMOUNT.fullmatch(digits):
            raise Invalid("row.unclear_amount", value=text)
        decimal, group = (",", r"\.") if mark == "comma" else (r"\.", ",")
        if not re.fullmatch(
            rf"-?(\d{{1,12}}|\d{{1,3}}({group}\d\d)*({group}\d{{3}}){{1,3}})({decimal}\d+)?", digits
        ):
            raise Invalid("row.bad_amount", value=text)
        return Decimal(re.sub(group, "", digits).replace(",", "."))

    def count(self, text: str) -> int:
        try:
            count = int(text) if text.isascii() and text.isdigit() and len(text) < 10 else self.amount(text)
        except Invalid as error:
            if error.code == "row.unclear_amount":
                raise
            raise Invalid("row.bad_quantity", value=text) from None
        if count % 1 or any(currency_marks(text)):
            raise Invalid("row.bad_quantity", value=text)
        return int(count)

    def moment(self, text: str) -> datetime:
        try:
            if len(text) > _LONGEST:
                raise ValueError
            moment = self._parsed(unicodedata.normalize("NFKC", text))
            return moment.replace(tzinfo=moment.tzinfo or self.zone).astimezone(UTC)
        except (ValueError, ArithmeticError):
            raise Invalid("row.bad_date", value=text) from None

    def _parsed(self, text: str) -> datetime:
        if re.fullmatch(r"[3-6]\d{4}(\.\d+)?", text):  # a spreadsheet's count of days
            return (_SPREADSHEET_EPOCH + timedelta(seconds=round(float(text) * 86400))).replace(tzinfo=None)
        if re.fullmatch(r"1\d{9}(\d{3})?", text):
            return datetime.fromtimestamp(int(text[:10]), UTC)
        if _ISO.match(text):  # most are, and this is quick
            return datetime.fromisoformat(text)
        year_last = _YEAR_LAST.search(text) if not re.match(r"\d{4}", text) else None
        if year_last and self.dates is None and int(year_last[1]) != int(year_last[2]):
            raise Invalid("row.unclear_date", value=text)
        text = _AFTER_DAY.sub(" ", _AFTER_YEAR_OR_MONTH.sub("-", text))
        text = _HALF_DAY.sub(lambda found: f"{found[2]} {'AM' if found[1] else 'PM'}", text)
        text = re.sub(r"(?:UTC|GMT)(?=[+-])", "", text)  # dateutil would turn that offset round
        day_first = bool(year_last) and self.dates == "day-first"
        zones = {name: hours * 3600 for name, hours in _ZONES.items()}
        # Two different defaults show whether the text left any part of the date out.
        one, other = (
            parser.parse(text, default=datetime(year, month, month), dayfirst=day_first, tzinfos=zones)  # noqa: DTZ001
            for year, month in ((2000, 1), (2004, 3))
        )
        if one != other:
            raise ValueError
        return one


def date_order(texts: Iterable[str]) -> DateOrder | None:
    found = [date for text in texts if (date := _YEAR_LAST.match(text))]
    day_first, month_first = (any(int(date[part]) > 12 for date in found) for part in (1, 2))
    return None if day_first == month_first else "day-first" if day_first else "month-first"


def decimal_mark(texts: Iterable[str]) -> DecimalMark | None:
    marks = {_mark_in(_digits(text)) for text in set(texts)} - {None}
    return marks.pop() if len(marks) == 1 else None


def currency_marks(text: str) -> tuple[str, ...]:
    """What stands before and after an amount's digits."""
    return found.group(2, 4) if (found := _split(text)) else ()


def _digits(text: str) -> str:
    return found[1] + re.sub(r"[' ]", "", found[3]) if (found := _split(text)) else ""


@lru_cache(maxsize=256)  # each is read for its currency and then for its digits
def _split(text: str) -> re.Match[str] | None:
    if len(text) > _LONGEST:
        return None
    text = unicodedata.normalize("NFKC", text).replace("’", "'").replace("−", "-").strip()
    in_brackets = text.startswith("(") and text.endswith(")")  # an accountant's minus
    return _AMOUNT.fullmatch(f"-{text[1:-1]}" if in_brackets else text)


def _mark_in(digits: str) -> DecimalMark | None:
    marks = re.findall(r"[.,]", digits)
    if not marks or _UNCLEAR_AMOUNT.fullmatch(digits):
        return None
    # A mark that stands more than once groups thousands.
    return "comma" if (marks[-1] == ",") == (marks.count(marks[-1]) == 1) else "point"
