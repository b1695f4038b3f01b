"""Reports: beginning one, following it, approving it, and setting who gets each kind."""

from datetime import date, time
from typing import Annotated, Any

from fastapi import Depends, Form, Response

from deskhand.insights.reports.periods import KINDS, Kind, Period, allowed, latest_period, period_to
from deskhand.insights.reports.schedules import Schedule
from deskhand.insights.reports.service import Decision, Reports
from deskhand.insights.reports.steps import Steps
from deskhand.notifications.outbox import Outbox
from deskhand.web.access import AskedLanguage
from deskhand.web.parts import TheStore, Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Staff, admin_router, filled

router = admin_router()

_PAGE = "/staff/reports"


class ScheduleForm(Schedule):
    kind: Kind
    on: bool = False  # a box that is not ticked is not sent


@router.get("/reports")
async def page(language: AskedLanguage, reports: Use[Reports], outbox: Use[Outbox]) -> Response:
    today = await reports.today()
    return Page(
        "insights/reports/page.html",
        runs=await reports.runs.all(),
        schedules=await reports.schedules.all(language),
        destinations=await outbox.destinations.all(),
        latest={kind: latest_period(kind, today) for kind in KINDS},
        today=today,
    )


@router.get("/reports/runs")
async def runs(reports: Use[Reports]) -> Response:
    return Page("insights/reports/_runs.html", runs=await reports.runs.all())


@router.post("/reports", dependencies=[filled("first")])
async def begin(
    language: AskedLanguage,
    reports: Use[Reports],
    staff: Staff,
    kind: Annotated[Kind, Form()],
    last: Annotated[date, Form()],
    first: Annotated[date | None, Form()] = None,
    question: Annotated[str, Form(max_length=300)] = "",
    send: Annotated[bool, Form()] = False,
) -> Response:
    allowed(Period(last, last), await reports.today())
    period = Period(first, last) if first and kind == "question" else period_to(kind, last)
    run = await reports.begin(kind, period, staff.name, language, question, send)
    await staff.audit("report_begun", run.id)
    return saved(f"{_PAGE}/{run.id}", "")


@router.post("/reports/setup", dependencies=[filled("at", "weekday", "day_of_month")])
async def set_up(
    outbox: Use[Outbox], reports: Use[Reports], staff: Staff, form: Annotated[ScheduleForm, Form()]
) -> Response:
    form.at = time(form.at.hour, form.at.minute)
    form.recipients = [(await outbox.destinations.get(each)).id for each in dict.fromkeys(form.recipients)]
    await reports.schedules.save(form.kind, Schedule(**form.model_dump(exclude={"kind"})))
    await staff.audit("report_set_up", form.kind)
    return saved(_PAGE)


async def _shown_run(
    reports: Use[Reports], store: TheStore, outbox: Use[Outbox], run_id: str
) -> dict[str, Any]:
    run = await reports.runs.get(run_id)
    return {
        "run": run,
        "report": await reports.runs.report(run_id),
        "steps": await Steps(store, run_id).all(),
        "recipients": [each.name for each in await outbox.destinations.all() if each.id in run.recipients],
        "deliveries": await outbox.deliveries(run.notice_key),
    }


ShownRun = Annotated[dict[str, Any], Depends(_shown_run)]


@router.get("/reports/{run_id}")
async def one(run: ShownRun) -> Response:
    return Page("insights/reports/report.html", **run)


@router.get("/reports/{run_id}/progress")
async def progress(run: ShownRun) -> Response:
    return Page("insights/reports/_report.html", **run)


@router.post("/reports/{run_id}/decision")
async def decide(
    reports: Use[Reports], staff: Staff, run_id: str, decision: Annotated[Decision, Form()]
) -> Response:
    await reports.decide(run_id, decision, staff.name)
    await staff.audit(f"report_{decision}", run_id)
    return saved(f"{_PAGE}/{run_id}")
