import json

import pytest

from deskhand.shop.importing.importer import Options
from deskhand.shop.importing.importer import read as read_files
from deskhand.text.tables import File
from support.data import ZONE

CLEAN = {"id": "1001", "status": "cancelled", "total": "1299.50", "placed_at": "2026-03-05T01:00:00Z"}


def reading(*lines):
    text = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    return read_files([File("orders.jsonl", text.encode())], Options("CNY", ZONE))


def read(*lines):
    result = reading(*lines)
    assert result.rejected == []
    return list(result.orders.values())


def test_defaults_follow_the_status():
    paid, unpaid = read(
        {"id": "1", "status": "paid", "total": "5"}, {"id": "2", "status": "unpaid", "total": "5"}
    )

    assert (paid.currency, paid.paid, paid.refunded, unpaid.paid) == ("CNY", 500, 0, 0)


def test_minor_units_follow_the_currency():
    orders = read(*({**CLEAN, "id": code, "currency": code, "total": "12"} for code in ("jpy", "KWD")))

    assert [order.total for order in orders] == [12, 12000]


@pytest.mark.parametrize(
    "change",
    [
        {"id": 1001},
        {"status": " Canceled "},
        {"total": 1299.5},
        {"total": "1,299.50"},
        {"placed_at": "2026/3/5 09:00"},
        {"placed_at": "2026-03-05 09:00:00 +0800"},
        {"delivered_at": "", "items": None, "notes": "unknown fields are ignored"},
    ],
)
def test_other_spellings_give_the_same_order(change):
    assert read(CLEAN | change) == read(CLEAN)


def test_a_mark_blank_lines_and_capitals_change_nothing():
    shouted = json.dumps({name.upper(): value for name, value in CLEAN.items()})

    assert read("\ufeff" + shouted + "\r", "", " ") == read(CLEAN)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (CLEAN | {"total": "1.299"}, "more decimals"),
        (CLEAN | {"total": "1,299"}, "total: '1,299' is not a plain amount"),
        (CLEAN | {"total": "-1"}, "total"),
        (CLEAN | {"placed_at": "03/05/2026"}, "does not start with the year"),
        (CLEAN | {"status": "lost"}, "status"),
        (CLEAN | {"currency": "RMBX"}, "not a currency"),
        (CLEAN | {"total": "1"}, "earlier line"),
        ({"id": "2"}, "total: Field required"),
        ("id,total", "not JSON"),
        ("[1]", "one JSON object per line"),
        ("[" * 100_000, "recursion"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_fault_is_named_with_its_line(line, cause):
    [rejected] = reading(CLEAN, line).rejected

    assert (rejected.line, cause in str(rejected.error)) == (2, True)
