"""Staff sign in and out."""

import re
from datetime import timedelta
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.demo.sample_shop import SampleCustomers
from deskhand.errors import DeskhandError, Unauthorized
from deskhand.staff.accounts import Accounts
from deskhand.staff.second_factors import SecondFactors
from deskhand.store import keys
from deskhand.store.throttle import Rate, Throttle
from deskhand.web.access import STAFF_COOKIE, clear_cookie, client_of, set_cookie
from deskhand.web.parts import Use
from deskhand.web.responses import Page, go_to
from deskhand.web.staff.dependencies import Text

router = APIRouter(prefix="/staff")

HALF_COOKIE = "deskhand_staff_half"  # between the password and the code

TRIES_PER_NAME = Rate("sign-in-name", 10, 600, guards_a_secret=True)
_TRIES_PER_CLIENT = Rate("sign-in-client", 60, 600)


@router.get("/sign-in")
async def sign_in_page(
    request: Request,
    sample_customers: Use[SampleCustomers],
    accounts: Use[Accounts],
    link: str = "",
    to: str = "",
) -> Response:
    if not (link and sample_customers):
        return form_page("staff/sign_in.html", name="", to=to, no_accounts=not await accounts.all())
    if not await accounts.signed_in(link):
        raise Unauthorized("old_link")
    return enter(request, onwards(to), link)


@router.post("/sign-in")
async def sign_in(
    request: Request,
    throttle: Use[Throttle],
    accounts: Use[Accounts],
    factors: Use[SecondFactors],
    name: Text = "",
    password: Text = "",
    to: Text = "",
) -> Response:
    try:
        await throttle.count(_TRIES_PER_CLIENT, client_of(request))
        await throttle.count(TRIES_PER_NAME, name.strip().casefold())
        account = await accounts.check_password(name, password)
    except DeskhandError as error:
        return form_page("staff/sign_in.html", error, name=name, to=to)
    await throttle.forget(TRIES_PER_NAME, name.strip().casefold())
    if account.second_factor or await accounts.second_factor_required():
        return ask_for_code(
            request, await factors.begin(account, _own(to), sets_up=not account.second_factor)
        )
    return enter(request, onwards(to), await accounts.sign_in(account))


@router.post("/sign-out")
async def sign_out(request: Request, accounts: Use[Accounts]) -> Response:
    await accounts.sign_out(request.cookies.get(STAFF_COOKIE, ""))
    response = RedirectResponse("/staff/sign-in", 303)
    clear_cookie(request, response, STAFF_COOKIE)
    return response


def enter(request: Request, response: Response, token: str) -> Response:
    set_cookie(request, response, STAFF_COOKIE, token, timedelta(seconds=keys.SIGN_IN.seconds))
    return response


def ask_for_code(request: Request, half_token: str) -> Response:
    response = go_to("/staff/sign-in/code")
    set_cookie(request, response, HALF_COOKIE, half_token, timedelta(seconds=keys.HALF_SIGN_IN.seconds))
    return response


def form_page(template: str, error: DeskhandError | None = None, /, **context: Any) -> Page:
    """A step of signing in. These pages post without htmx, so a refusal shows the form again."""
    return Page(template, error.status if error else 200, error=error, **context)


def onwards(to: str) -> Response:
    return RedirectResponse(_own(to), 303)


def _own(to: str) -> str:
    return to if re.fullmatch(r"/staff[\w/-]*", to) else "/staff"
