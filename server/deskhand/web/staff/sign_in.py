"""Staff sign in and out."""

import re
from datetime import timedelta

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.demo.sample_shop import SampleCustomers
from deskhand.errors import DeskhandError, Unauthorized
from deskhand.staff.accounts import Accounts
from deskhand.store import keys
from deskhand.store.throttle import Rate, Throttle
from deskhand.web.access import STAFF_COOKIE, clear_cookie, client_of, language_asked, set_cookie
from deskhand.web.parts import Use
from deskhand.web.responses import Page
from deskhand.web.staff.dependencies import Text

router = APIRouter(prefix="/staff")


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
        return Page("staff/sign_in.html", name="", to=to, message=None)
    if not await accounts.signed_in(link):
        raise Unauthorized("old_link")
    return enter(request, _onwards(to), link)


@router.post("/sign-in")
async def sign_in(
    request: Request,
    throttle: Use[Throttle],
    accounts: Use[Accounts],
    name: Text = "",
    password: Text = "",
    to: Text = "",
) -> Response:
    try:
        await throttle.count(_TRIES_PER_CLIENT, client_of(request))
        await throttle.count(TRIES_PER_NAME, name.strip().casefold())
        account = await accounts.check_password(name, password)
    except DeskhandError as error:
        message = error.message(language_asked(request))
        return Page("staff/sign_in.html", error.status, name=name, to=to, message=message)
    await throttle.forget(TRIES_PER_NAME, name.strip().casefold())
    return enter(request, _onwards(to), await accounts.sign_in(account))


@router.post("/sign-out")
async def sign_out(request: Request, accounts: Use[Accounts]) -> Response:
    await accounts.sign_out(request.cookies.get(STAFF_COOKIE, ""))
    response = RedirectResponse("/staff/sign-in", 303)
    clear_cookie(request, response, STAFF_COOKIE)
    return response


def enter(request: Request, response: Response, token: str) -> Response:
    set_cookie(request, response, STAFF_COOKIE, token, timedelta(seconds=keys.SIGN_IN.seconds))
    return response


def _onwards(to: str) -> Response:
    return RedirectResponse(to if re.fullmatch(r"/staff[\w/-]*", to) else "/staff", 303)
