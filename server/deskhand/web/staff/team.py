"""Accounts, and the audit log."""

from typing import Annotated

from fastapi import Form, Query, Request, Response

from deskhand.errors import Invalid, Unauthorized
from deskhand.staff.accounts import Accounts, StaffRole
from deskhand.store.audit import Audit
from deskhand.store.throttle import Throttle
from deskhand.web.parts import Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Staff, Text, admin_router, staff_router
from deskhand.web.staff.sign_in import TRIES_PER_NAME, enter

own = staff_router()
router = admin_router()

Role = Annotated[StaffRole, Form()]

_ENTRIES_PER_PAGE = 100


@own.get("/password")
async def password_page() -> Response:
    return Page("staff/password.html")


@own.post("/password")
async def change_password(
    request: Request,
    throttle: Use[Throttle],
    accounts: Use[Accounts],
    staff: Staff,
    current: Text = "",
    password: Text = "",
) -> Response:
    await throttle.count(TRIES_PER_NAME, staff.name.casefold())
    try:
        await accounts.check_password(staff.name, current)
    except Unauthorized:
        raise Invalid("wrong_password") from None
    account = await accounts.set_password(staff.name, password)
    await staff.audit("password_changed", staff.name)
    return enter(request, saved("/staff/password"), await accounts.sign_in(account))


@router.get("/team")
async def team(accounts: Use[Accounts]) -> Response:
    return Page("staff/team.html", accounts=await accounts.all())


@router.post("/team")
async def add(
    accounts: Use[Accounts], staff: Staff, role: Role, name: Text = "", password: Text = ""
) -> Response:
    account = await accounts.add(name, password, role)
    await staff.audit("account_added", f"{account.name} ({role})")
    return saved("/staff/team")


@router.post("/team/role")
async def set_role(accounts: Use[Accounts], staff: Staff, name: Text, role: Role) -> Response:
    account = await accounts.set_role(name, role)
    await staff.audit("role_changed", f"{account.name} ({role})")
    return saved("/staff/team")


@router.post("/team/disabled")
async def set_disabled(
    accounts: Use[Accounts], staff: Staff, name: Text, disabled: Annotated[bool, Form()]
) -> Response:
    account = await accounts.set_disabled(name, disabled)
    await staff.audit("account_disabled" if disabled else "account_enabled", account.name)
    return saved("/staff/team")


@router.get("/audit")
async def audit_log(
    audit: Use[Audit], before: Annotated[str | None, Query(pattern=r"^[1-9][0-9]{0,14}-[0-9]{1,15}$")] = None
) -> Response:
    entries = await audit.entries(_ENTRIES_PER_PAGE, before)
    return Page("staff/audit.html", entries=entries, has_more=len(entries) == _ENTRIES_PER_PAGE)
