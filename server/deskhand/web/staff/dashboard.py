"""The dashboard, and its figures and their conversations as CSV."""

from datetime import date, datetime, timedelta
from typing import Annotated

from fastapi import Depends, Query, Response

from deskhand.config.current import Config
from deskhand.conversations.log import Conversations, short_id
from deskhand.errors import Invalid
from deskhand.insights.alerts import Alerts
from deskhand.insights.export import rows_of
from deskhand.insights.figures import Figures, percent, spell_cost
from deskhand.insights.totals import MOST_DAYS, Totals
from deskhand.languages import translate
from deskhand.notifications.failing import failing_deliveries
from deskhand.notifications.outbox import Outbox
from deskhand.pacing import paced
from deskhand.web.access import AskedLanguage
from deskhand.web.parts import Use
from deskhand.web.responses import Page, spreadsheet
from deskhand.web.staff.dependencies import Staff, admin_router
from deskhand.web.staff.figure_lists import FigureNames
from deskhand.web.staff.inbox_list import Day

router = admin_router()

_USUAL_DAYS = 30
_MOST_ROWS = 100_000
_USUALLY_UNCOUNTED = 100  # those written in while a page is being made


async def _span(config: Use[Config], since: Day | None = None, until: Day | None = None) -> tuple[date, date]:
    until = until or datetime.now(config.settings.timezone).date()
    since = since or until - timedelta(days=_USUAL_DAYS - 1)
    if not 0 <= (until - since).days < MOST_DAYS:
        raise Invalid("bad_range", days=MOST_DAYS - 1)
    return since, until


Span = Annotated[tuple[date, date], Depends(_span)]


@router.get("/dashboard")
async def dashboard(
    totals: Use[Totals],
    config: Use[Config],
    alerts: Use[Alerts],
    outbox: Use[Outbox],
    names: FigureNames,
    span: Span,
) -> Response:
    days, today = await totals.by_day(*span), datetime.now(config.settings.timezone).date()
    return Page(
        "insights/dashboard.html",
        since=span[0],
        until=span[1],
        days=days,
        figures=Figures.adding(days.values()),
        shortcuts={count: today - timedelta(days=count - 1) for count in (1, 7, 30, 90)},
        names=names,
        percent=percent,
        spell_cost=spell_cost,
        is_behind=await totals.uncounted() > _USUALLY_UNCOUNTED,
        alerts=await alerts.firing(),
        failing=await failing_deliveries(outbox),
    )


@router.get("/dashboard/figures.csv")
async def export_figures(names: FigureNames, totals: Use[Totals], staff: Staff, span: Span) -> Response:
    days = await totals.by_day(*span)
    rows = [(day, *row) async for day in paced(days) if days[day] for row in rows_of(days[day], names)]
    await staff.audit("figures_exported", f"{span[0]} {span[1]}")
    return spreadsheet("figures.csv", translate(names.language, "dashboard.columns"), rows)


@router.get("/dashboard/conversations.csv")
async def export_conversations(
    language: AskedLanguage,
    conversations: Use[Conversations],
    totals: Use[Totals],
    config: Use[Config],
    staff: Staff,
    span: Span,
    figure: Annotated[str, Query(max_length=200)],
) -> Response:
    found = await conversations.several(await totals.conversations_in(figure, *span, 0, _MOST_ROWS))
    rows = [
        (
            short_id(c.id),
            c.active_at and c.active_at.astimezone(config.settings.timezone).strftime("%Y-%m-%d %H:%M"),
            c.owner and (c.owner.name or c.owner.id),
            c.preview,
            None if c.solved is None else translate(language, f"dashboard.rated.{int(c.solved)}"),
        )
        for c in found.values()
    ]
    await staff.audit("figures_exported", f"{figure} {span[0]} {span[1]}")
    return spreadsheet("conversations.csv", translate(language, "dashboard.conversation_columns"), rows)
