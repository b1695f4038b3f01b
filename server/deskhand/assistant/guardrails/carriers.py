"""Tells whether a link is the carrier's own page for a parcel in the records."""

import re
from collections.abc import Sequence

from deskhand.assistant.guardrails.records import Record
from deskhand.assistant.guardrails.references import CARRIERS, TRACKING_PAGE
from deskhand.assistant.word_lists import FLAGS, WORD_EDGE, any_word

_LINK = re.compile(r"(?: https?:// )? (?P<host> [a-z0-9.-]++ ) (?P<page> / .* )?", FLAGS)
# Less the tracking number, it has no other number, and no site that it could send the customer on to.
_PLAIN_PAGE = re.compile(
    r"(?: [a-z_=&?\#-] | \d (?!\d\d) | / (?!/) | \. (?: html? | aspx? | page | action ) \b )*+", FLAGS
)


def is_tracking_link(link: str, records: Sequence[Record]) -> bool:
    found = _LINK.fullmatch(link.lower())
    if not found:
        return False
    host, page = found["host"], (found["page"] or "").rstrip("/")
    names = [name for site, names in CARRIERS.items() if f".{host}".endswith(f".{site}") for name in names]
    carrier = re.compile(f"{WORD_EDGE} {any_word(names)} {WORD_EDGE}", FLAGS)
    return any(
        _PLAIN_PAGE.fullmatch(page.replace(str(parcel["tracking_number"]).lower(), ""))
        and (not page or TRACKING_PAGE.search(host + page))
        for record in records
        for parcel in record.objects
        if parcel.get("tracking_number") and carrier.search(str(parcel.get("carrier")))
    )
