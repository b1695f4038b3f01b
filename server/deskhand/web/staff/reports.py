"""Reports: beginning one, following it, approving it, and setting who gets each kind."""

from datetime import date, time
from typing import Annotated, Any

from fastapi import Form, Request, Response

from deskhand.desk import Desk
from deskhand.insights.reports.periods import KINDS, Kind, Period, allowed, latest_period, period_to
from deskhand.insights.reports.service import Decision
from deskhand.insights.reports.setups import Setup
from deskhand.insights.reports.steps import Steps
from deskhand.languages import LANGUAGES, Language
from deskhand.web.access import Staff, TheDesk, language_asked
from deskhand.web.rendering import render, saved
from deskhand.web.staff.routers import admin_router, filled

router = admin_router()

_PAGE = "/staff/reports"

Ticked = Annotated[bool, Form()]


@router.get("/reports")
async def page(request: Request, desk: TheDesk) -> Response:
    today = await desk.reports.today()
    return render(
        request,
        "staff/insights/reports.html",
        runs=await desk.reports.runs.all(),
        setups=await desk.reports.current_setups(language_asked(request)),
        channels=await desk.outbox.channels.all(),
        latest={kind: latest_period(kind, today) for kind in KINDS},
        today=today,
        languages=LANGUAGES,
    )


@router.get("/reports/runs")
async def runs(request: Request, desk: TheDesk) -> Response:
    return render(request, "staff/insights/_report_runs.html", runs=await desk.reports.runs.all())


@router.post("/reports", dependencies=[filled("first")])
async def begin(
    request: Request,
    desk: TheDesk,
    staff: Staff,
    kind: Annotated[Kind, Form()],
    last: Annotated[date, Form()],
    first: Annotated[date | None, Form()] = None,
    question: Annotated[str, Form(max_length=300)] = "",
    send: Ticked = False,
) -> Response:
    allowed(Period(last, last), await desk.reports.today())
    period = Period(first, last) if first and kind == "question" else period_to(kind, last)
    run = await desk.reports.begin(kind, period, staff.name, language_asked(request), question, send)
    await desk.audit.record(staff.name, "report_begun", run.id)
    return saved(request, f"{_PAGE}/{run.id}", "")


@router.post("/reports/setup", dependencies=[filled("at", "weekday", "day_of_month")])
async def set_up(
    request: Request,
    desk: TheDesk,
    staff: Staff,
    kind: Annotated[Kind, Form()],
    language: Annotated[Language, Form()],
    recipients: Annotated[list[str], Form(default_factory=list)],
    at: Annotated[time, Form()] = time(9),
    weekday: Annotated[int, Form(ge=0, le=6)] = 0,
    day_of_month: Annotated[int, Form(ge=1, le=28)] = 1,
    on: Ticked = False,
    goes_by_itself: Ticked = False,
) -> Response:
    setup = Setup(
        on=on,
        at=time(at.hour, at.minute),
        weekday=weekday,
        day_of_month=day_of_month,
        recipients=[(await desk.outbox.channels.get(each)).id for each in dict.fromkeys(recipients)],
        language=language,
        goes_by_itself=goes_by_itself,
    )
    await desk.reports.setups.save(kind, setup)
    await desk.audit.record(staff.name, "report_set_up", kind)
    return saved(request, _PAGE)


@router.get("/reports/{run_id}")
async def one(request: Request, desk: TheDesk, run_id: str) -> Response:
    return render(request, "staff/insights/report.html", **await _standing(desk, run_id))


@router.get("/reports/{run_id}/progress")
async def progress(request: Request, desk: TheDesk, run_id: str) -> Response:
    return render(request, "staff/insights/_report.html", **await _standing(desk, run_id))


@router.post("/reports/{run_id}/decision")
async def decide(
    request: Request, desk: TheDesk, staff: Staff, run_id: str, decision: Annotated[Decision, Form()]
) -> Response:
    await desk.reports.decide(run_id, decision, staff.name)
    await desk.audit.record(staff.name, f"report_{decision}", run_id)
    return saved(request, f"{_PAGE}/{run_id}")


async def _standing(desk: Desk, run_id: str) -> dict[str, Any]:
    run = await desk.reports.runs.get(run_id)
    return {
        "run": run,
        "report": await desk.reports.runs.report(run_id),
        "steps": await Steps(desk.store, run_id).all(),
        "recipients": [each.name for each in await desk.outbox.channels.all() if each.id in run.recipients],
        "deliveries": await desk.outbox.deliveries(run.notice_key),
    }
