"""Every expected figure here was worked out from the orders and conversations, not by the code."""

import asyncio
from collections import Counter
from datetime import date

import pytest

from deskhand.conversations import events
from deskhand.insights.reports import job, sources
from deskhand.insights.reports.periods import Period, compared
from deskhand.shop.imported_shop import ImportedShop
from deskhand.shop.interface import ShopDown
from support.live import running_backend
from support.reports import Admin, held, placed

ASKED = events.CustomerMessage(text="Hello", client_id="1")
REPLY = events.ReplyText(turn="t", text="Hello")
SOLVED, TO_PERSON = events.Rated(solved=True), events.Escalated(cause="button")


def tables(report):
    return {table.title: {row[0]: row[1:] for row in table.rows} for table in report.tables}


def failed(tool):
    return events.ToolCalled(turn="t", agent="order", name=tool, ok=False)


def test_the_daily_report_for_29_february(admin, site, redis, receiver):
    site.stock(
        placed("2024-02-28T16:00:00Z", "100.00", "Zhejiang"),  # midnight in Shanghai
        placed("2024-02-29T04:00:00Z", "250.50", " zhejiang ", refunded="50.50"),
        placed("2024-02-29T15:59:59Z", "49.50", "Hainan"),
        placed("2024-02-29T05:00:00Z", "30.00", "Oregon", currency="USD"),
        placed("2024-02-29T05:00:00Z", "999.00", "Hainan", "cancelled"),
        placed("2024-02-29T06:00:00Z", "77.00", None, "unpaid"),
        placed("2024-02-29T16:00:00Z", "5000.00", "Hainan"),  # 1 March
        placed("2024-02-28T15:59:59Z", "300.00", "Zhejiang"),  # the day before
        placed("2024-02-28T01:00:00Z", "1200", "Tokyo", currency="JPY"),
        placed("2023-02-28T01:00:00Z", "800.00", "Hainan", refunded="101.00"),  # last year
        placed("2023-03-01T01:00:00Z", "7000.00", "Hainan"),
        placed(None, "9000.00", "Hainan"),
    )
    refund = {
        "proposal_id": "RF-1",
        "kind": "refund",
        "order_id": "1",
        "currency": "CNY",
        "rule": "no_reason",
    }
    paid_back = events.ProposalChanged(**refund, amount="50.50", status="done", arrival_days=3)
    held(site, redis, "2024-02-28T16:00:00Z", ASKED, REPLY, paid_back, SOLVED)
    held(site, redis, "2024-02-29T08:00:00Z", ASKED, TO_PERSON, REPLY)
    held(site, redis, "2024-02-29T09:00:00Z", ASKED)
    held(site, redis, "2024-02-28T15:59:00Z", ASKED, REPLY)
    admin.set_up("daily")

    run, report = admin.run("daily", send=True)

    shown = tables(report)
    assert shown["Orders placed, with their sales and their refunds so far"] == {
        "Orders": ["5", "2", "+150.0%", "1", "+400.0%"],
        "Cancelled orders": ["1", "0", "up from zero", "0", "up from zero"],
        "Orders with a refund": ["1", "0", "up from zero", "1", "no change"],
        "Sales (CNY)": ["CN¥400.00", "CN¥300.00", "+33.3%", "CN¥800.00", "-50.0%"],
        "Refunds (CNY)": ["CN¥50.50", "CN¥0.00", "up from zero", "CN¥101.00", "-50.0%"],
        "Sales (JPY)": ["¥0", "¥1,200", "-100.0%", "¥0", "no change"],
        "Refunds (JPY)": ["¥0", "¥0", "no change", "¥0", "no change"],
        "Sales (USD)": ["$30.00", "$0.00", "up from zero", "$0.00", "up from zero"],
        "Refunds (USD)": ["$0.00", "$0.00", "no change", "$0.00", "no change"],
    }
    assert {region: row[0] for region, row in shown["Orders by region"].items()} == {
        "Zhejiang": "2",
        "No region": "1",
        "Hainan": "1",
        "Oregon": "1",
        "Tokyo": "0",
    }
    assert shown["Sales by region"]["Zhejiang (CNY)"][:3] == ["CN¥350.50", "CN¥300.00", "+16.8%"]
    assert shown["Sales by region"]["Hainan (CNY)"][::2] == ["CN¥49.50", "up from zero", "-93.8%"]
    assert {region: row[0] for region, row in shown["Refunds by region"].items()} == {
        "Zhejiang (CNY)": "CN¥50.50",
        "Hainan (CNY)": "CN¥0.00",
    }
    assert shown["Support"] == {
        "Conversations": ["3", "1", "+200.0%"],
        "Rated solved": ["1", "0", "up from zero"],
        "Rated not solved": ["0", "0", "no change"],
        "No rating, no staff reply": ["1", "1", "no change"],
        "Passed to a person": ["1", "0", "up from zero"],
        "Finished with no person": ["1", "0", "up from zero"],
        "First reply, mean seconds": ["3", "2", "+50.0%"],
    }
    assert shown["Refunds completed through Deskhand"]["No longer wanted (CNY), amount"][0] == "CN¥50.50"
    [sent] = receiver.wait_for()
    assert sent.json["data"]["period"]["sales"] == {"CNY": "400.00", "USD": "30.00"}
    assert "- Orders: 5 (Day before 2, +150.0%; Last year 1, +400.0%)" in sent.json["text"]
    assert '<rect width="14.12%"' in admin.page(run)  # Hainan's 49.50 beside Zhejiang's 350.50


def test_a_day_with_nothing_reads_sensibly_in_the_reports_own_language(admin):
    admin.set_up("daily", language="zh")

    run, report = admin.run("daily", send=True)

    assert (report.summary, report.charts, report.missing) == ("没有订单。没有新会话。", [], [])
    assert tables(report)["本期下单的订单及其销售额与累计退款"]["订单数"] == ["0", "0", "持平", "0", "持平"]
    assert "没有订单" in admin.page(run)


@pytest.mark.parametrize(
    ("kind", "days"),
    [
        ("weekly", "2024-02-26 2024-03-03 2024-02-19 2024-02-25 2023-02-25 2023-03-03"),
        ("monthly", "2025-02-01 2025-02-28 2025-01-01 2025-01-31 2024-02-01 2024-02-29"),
    ],
)
def test_like_is_set_against_like(kind, days):
    first, last, *others = map(date.fromisoformat, days.split())

    assert [day for p in compared(kind, Period(first, last))[1:] for day in (p.first, p.last)] == others


def test_with_no_llm_the_weekly_report_names_anomalies_and_failures(admin, site, redis):
    site.stock(*(placed(f"2024-02-{day}T10:00", "10.00", "Hainan") for day in [*range(16, 30), *[27] * 6]))
    site.stock(*(placed("2024-02-23T10:00", "10", currency=code) for code in ("USD", "EUR", "GBP", "JPY")))
    log = [failed("track_parcel")] * 4 + [failed("list_orders")] * 3 + [failed("look_up_order")]
    for _ in range(2):
        held(site, redis, "2024-02-27T08:00:00Z", ASKED, *log, events.Rated(solved=False))
    held(site, redis, "2024-02-27T08:00:00Z", ASKED, events.Rated(solved=False))

    run, report = admin.run("weekly")

    assert report.lists["Anomalies"] == [
        "Orders: 17, against 7 in the period before (+142.9%).",
        "Sales: CN¥130.00, against CN¥70.00 in the period before (+85.7%).",
        "Orders from Hainan: 13, against 7 in the period before (+85.7%).",
        "Orders on Feb 27, 2024: 7, against 1 on a usual day.",
    ]
    assert report.lists["The commonest failures"] == [
        "The tool track_parcel failed: 8",
        "The tool list_orders failed: 6",
        "A customer said it was not solved: 3",
    ]
    assert (run.status, report.writing) == ("done", None)
    assert 100 < len(report.summary) <= 300
    assert "<title>Feb 27, 2024: CN¥70.00</title>" in admin.page(run)


def test_a_source_is_tried_again_and_then_named_as_missing(admin, site, monkeypatch):
    site.stock(placed("2024-02-29T10:00", "10.00"))
    tries, read = Counter(), ImportedShop.orders_placed

    async def unsteady(shop, since, before):
        tries[day := str(since.date())] += 1
        if day == "2023-02-28":
            await asyncio.sleep(30)
        if day == "2024-02-28" or tries[day] == 1:
            raise ShopDown("Closed")
        return await read(shop, since, before)

    monkeypatch.setattr(ImportedShop, "orders_placed", unsteady)
    monkeypatch.setattr(sources, "SECONDS", 0.4)

    _, report = admin.run("daily")

    assert list(tries.values()) == [2, 2, 2]
    assert tables(report)["Orders placed, with their sales and their refunds so far"]["Orders"] == [
        "1",
        "missing",
        "—",
        "missing",
        "—",
    ]
    assert report.missing == [
        "Missing: Orders, Feb 28, 2024. It could not be read, in two tries.",
        "Missing: Orders, Feb 28, 2023. It took too long, in two tries.",
    ]


def test_sources_are_read_three_at_a_time(admin, monkeypatch):
    reading, most = set(), []

    async def watched(shop, since, before):
        reading.add(since)
        most.append(len(reading))
        await asyncio.sleep(0.02)
        reading.remove(since)
        return []

    monkeypatch.setattr(ImportedShop, "orders_placed", watched)

    admin.run("weekly")

    assert (len(most), max(most)) == (21, 3)


def test_a_live_shops_day_is_cached(open_site, receiver, tmp_path):
    with running_backend(tmp_path) as backend:
        backend.stock(placed("2024-02-29T10:00", "10.00"))
        admin = Admin(open_site(**backend.settings), receiver)
        admin.run("daily")

    assert admin.run("daily")[1].data["period"]["sales"] == {"CNY": "10.00"}


def test_a_run_that_fails_outright_sends_a_notice_instead(admin, receiver, monkeypatch):
    monkeypatch.setattr(job, "build_report", lambda *_: 1 / 0)
    admin.set_up("daily")

    run, report = admin.run("daily", send=True)

    assert (run.status, report) == ("failed", None)
    assert [sent.json["title"] for sent in receiver.wait_for()] == ["Failed: Daily report · Feb 29, 2024"]
    assert "ZeroDivisionError" in admin.page(run)


def test_a_bad_request_begins_nothing(admin, site):
    for fields in (
        {"kind": "daily", "last": "2999-01-01"},
        {"kind": "weekly", "last": "0001-01-01"},
        {"kind": "question", "last": "2024-02-29", "question": " "},
        {"kind": "question", "first": "2024-03-01", "last": "2024-02-29", "question": "Why?"},
        {"kind": "question", "first": "2023-03-01", "last": "2024-02-29", "question": "Why?"},
    ):
        assert admin.browser.submit("/staff/reports", **fields).status_code == 422

    assert site.call(admin.reports.runs.all) == []
