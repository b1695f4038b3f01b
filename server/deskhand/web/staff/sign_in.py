"""Staff sign in and out."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.errors import DeskhandError, Unauthorized
from deskhand.staff.accounts import SIGN_IN_LIFETIME
from deskhand.store.throttle import Rate
from deskhand.web.access import STAFF_COOKIE, TheDesk, clear_cookie, client_of, language_asked, set_cookie
from deskhand.web.rendering import render
from deskhand.web.staff.routers import Text

router = APIRouter(prefix="/staff")


TRIES_PER_NAME = Rate("sign-in-name", 10, 600, guards_a_secret=True)
_TRIES_PER_CLIENT = Rate("sign-in-client", 60, 600)


@router.get("/sign-in")
async def sign_in_page(request: Request, desk: TheDesk, link: str = "", to: str = "") -> Response:
    if not (link and desk.sample_customers):
        return render(request, "staff/sign_in.html", name="", to=to, message=None)
    if not await desk.accounts.signed_in(link):
        raise Unauthorized("old_link")
    return enter(request, _onwards(to), link)


@router.post("/sign-in")
async def sign_in(
    request: Request, desk: TheDesk, name: Text = "", password: Text = "", to: Text = ""
) -> Response:
    try:
        await desk.throttle.count(_TRIES_PER_CLIENT, client_of(request))
        await desk.throttle.count(TRIES_PER_NAME, name.strip().casefold())
        account = await desk.accounts.check_password(name, password)
    except DeskhandError as error:
        message = error.message(language_asked(request))
        return render(request, "staff/sign_in.html", error.status, name=name, to=to, message=message)
    await desk.throttle.forget(TRIES_PER_NAME, name.strip().casefold())
    return enter(request, _onwards(to), await desk.accounts.sign_in(account))


@router.post("/sign-out")
async def sign_out(request: Request, desk: TheDesk) -> Response:
    await desk.accounts.sign_out(request.cookies.get(STAFF_COOKIE, ""))
    response = RedirectResponse("/staff/sign-in", 303)
    clear_cookie(request, response, STAFF_COOKIE)
    return response


def enter(request: Request, response: Response, token: str) -> Response:
    set_cookie(request, response, STAFF_COOKIE, token, SIGN_IN_LIFETIME.total_seconds())
    return response


def _onwards(to: str) -> Response:
    return RedirectResponse(to if re.fullmatch(r"/staff[\w/-]*", to) else "/staff", 303)
