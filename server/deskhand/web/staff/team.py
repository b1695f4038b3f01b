"""What admins do with accounts, and the audit log."""

from typing import Annotated

from fastapi import Depends, Form, Query, Response

from deskhand.config.current import Config
from deskhand.conversations.takeover import Takeover
from deskhand.errors import Conflict, NotFound
from deskhand.staff.accounts import Account, Accounts, StaffRole
from deskhand.staff.password_resets import PasswordResets, can_mail_links
from deskhand.staff.second_factors import SecondFactors
from deskhand.store.audit import Audit
from deskhand.store.throttle import Throttle
from deskhand.web.access import AskedLanguage
from deskhand.web.parts import Use
from deskhand.web.responses import Page, go_to, saved
from deskhand.web.staff.dependencies import Staff, Text, admin_router
from deskhand.web.staff.sign_in import TRIES_PER_NAME

router = admin_router()

Role = Annotated[StaffRole, Form()]
Flag = Annotated[bool, Form()]

_PAGE = "/staff/team"
_ENTRIES_PER_PAGE = 100


async def _colleague(accounts: Use[Accounts], staff: Staff, name: Text) -> Account:
    """Admins change their own password and second factor where their password is asked for."""
    if (account := await accounts.get(name)) is None:
        raise NotFound("unknown_account", name=name)
    if account.name == staff.name:
        raise Conflict("own_account")
    return account


Colleague = Annotated[Account, Depends(_colleague)]


@router.get("/team")
async def team(
    config: Use[Config], accounts: Use[Accounts], freed: Annotated[int, Query(ge=0)] = 0
) -> Response:
    return Page(
        "staff/team.html",
        accounts=await accounts.all(),
        required=await accounts.second_factor_required(),
        can_mail=can_mail_links(config.settings),
        freed=freed,
    )


@router.post("/team")
async def add(
    accounts: Use[Accounts], staff: Staff, role: Role, name: Text = "", password: Text = "", email: Text = ""
) -> Response:
    account = await accounts.add(name, password, role, email)
    await staff.audit("account_added", f"{account.name} ({role})")
    return saved(_PAGE)


@router.post("/team/role")
async def set_role(accounts: Use[Accounts], staff: Staff, name: Text, role: Role) -> Response:
    account = await accounts.set_role(name, role)
    await staff.audit("role_changed", f"{account.name} ({role})")
    return saved(_PAGE)


@router.post("/team/disabled")
async def set_disabled(
    accounts: Use[Accounts], takeover: Use[Takeover], staff: Staff, name: Text, disabled: Flag
) -> Response:
    account = await accounts.set_disabled(name, disabled)
    await staff.audit("account_disabled" if disabled else "account_enabled", account.name)
    if not disabled:
        return saved(_PAGE)
    return go_to(f"{_PAGE}?done=disabled&freed={await takeover.free_from(account.name)}")


@router.post("/team/email")
async def set_email(accounts: Use[Accounts], staff: Staff, name: Text, email: Text = "") -> Response:
    account = await accounts.set_email(name, email)
    await staff.audit("email_changed", account.name)
    return saved(_PAGE)


@router.post("/team/password")
async def set_password(
    accounts: Use[Accounts], throttle: Use[Throttle], staff: Staff, colleague: Colleague, password: Text = ""
) -> Response:
    await accounts.set_password(colleague.name, password)
    await throttle.forget(TRIES_PER_NAME, colleague.name.casefold())  # they may have guessed too often
    await staff.audit("password_reset", colleague.name)
    return saved(_PAGE, "colleagues_password_set")


@router.post("/team/reset-link")
async def mail_reset_link(
    resets: Use[PasswordResets], language: AskedLanguage, staff: Staff, colleague: Colleague
) -> Response:
    await resets.mail(colleague, language)
    await staff.audit("reset_link_sent", colleague.name)
    return saved(_PAGE, "reset_sent")


@router.post("/team/second-factor/remove")
async def remove_second_factor(factors: Use[SecondFactors], staff: Staff, colleague: Colleague) -> Response:
    await factors.remove(colleague.name)
    await staff.audit("second_factor_removed", colleague.name)
    return saved(_PAGE)


@router.post("/team/second-factor/required")
async def require_second_factor(accounts: Use[Accounts], staff: Staff, required: Flag) -> Response:
    if required and not ((own := await accounts.get(staff.name)) and own.second_factor):
        raise Conflict("own_second_factor_first")
    await accounts.require_second_factor(required)
    await staff.audit("second_factor_required" if required else "second_factor_optional")
    return saved(_PAGE)


@router.get("/audit")
async def audit_log(
    audit: Use[Audit], before: Annotated[str | None, Query(pattern=r"^[1-9][0-9]{0,14}-[0-9]{1,15}$")] = None
) -> Response:
    entries = await audit.entries(_ENTRIES_PER_PAGE, before)
    return Page("staff/audit.html", entries=entries, has_more=len(entries) == _ENTRIES_PER_PAGE)
