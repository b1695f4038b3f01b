"""What staff change in their own account. Each change asks for their password."""

from typing import Annotated

from fastapi import Depends, Request, Response

from deskhand.config.current import Config
from deskhand.errors import Conflict, Invalid, Unauthorized
from deskhand.staff.accounts import Account, Accounts
from deskhand.staff.password_resets import can_mail_links
from deskhand.staff.second_factors import SecondFactors
from deskhand.store.throttle import Throttle
from deskhand.web.parts import Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Staff, Text, staff_router
from deskhand.web.staff.sign_in import TRIES_PER_NAME, ask_for_code, enter

router = staff_router()

_PAGE = "/staff/password"


async def _with_password(
    throttle: Use[Throttle], accounts: Use[Accounts], staff: Staff, current: Text = ""
) -> Account:
    await throttle.count(TRIES_PER_NAME, staff.name.casefold())
    try:
        account = await accounts.check_password(staff.name, current)
    except Unauthorized:
        raise Invalid("wrong_current_password") from None
    await throttle.forget(TRIES_PER_NAME, staff.name.casefold())
    return account


Own = Annotated[Account, Depends(_with_password)]


@router.get("/password")
async def page(config: Use[Config], accounts: Use[Accounts]) -> Response:
    required = await accounts.second_factor_required()
    return Page("staff/password.html", required=required, can_mail=can_mail_links(config.settings))


@router.post("/password")
async def change_password(
    request: Request, accounts: Use[Accounts], staff: Staff, own: Own, password: Text = ""
) -> Response:
    account = await accounts.set_password(own.name, password)
    await staff.audit("password_changed", own.name)
    return enter(request, saved(_PAGE), await accounts.sign_in(account))


@router.post("/account/email")
async def change_email(accounts: Use[Accounts], staff: Staff, own: Own, email: Text = "") -> Response:
    await accounts.set_email(own.name, email)
    await staff.audit("email_changed", own.name)
    return saved(_PAGE)


@router.post("/account/second-factor")
async def set_up_second_factor(request: Request, factors: Use[SecondFactors], own: Own) -> Response:
    return ask_for_code(request, await factors.begin(own, _PAGE, sets_up=True))


@router.post("/account/second-factor/remove")
async def remove_second_factor(
    request: Request, accounts: Use[Accounts], factors: Use[SecondFactors], staff: Staff, own: Own
) -> Response:
    if await accounts.second_factor_required():
        raise Conflict("second_factor_required")
    account = await factors.remove(own.name)
    await staff.audit("second_factor_removed", own.name)
    return enter(request, saved(_PAGE), await accounts.sign_in(account))
