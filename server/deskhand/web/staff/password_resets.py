"""Staff who have forgotten their password ask for a link, and use it."""

from fastapi import APIRouter, Request, Response

from deskhand.config.current import Config
from deskhand.errors import DeskhandError, Forbidden, Invalid, TooFrequent
from deskhand.staff.password_resets import LINK_MINUTES, PasswordResets, can_mail_links
from deskhand.store.audit import Audit
from deskhand.store.throttle import Throttle
from deskhand.web.access import AskedLanguage, client_of
from deskhand.web.parts import Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Text
from deskhand.web.staff.sign_in import TRIES_PER_NAME, form_page

router = APIRouter(prefix="/staff/sign-in")


@router.get("/forgot")
async def forgot_page(config: Use[Config]) -> Response:
    return _forgot(config)


@router.post("/forgot")
async def ask(
    request: Request,
    config: Use[Config],
    resets: Use[PasswordResets],
    language: AskedLanguage,
    name: Text = "",
) -> Response:
    if not can_mail_links(config.settings):
        return _forgot(config)
    try:
        await resets.ask(name, client_of(request), language)
    except TooFrequent as error:
        return _forgot(config, error)
    return saved("/staff/sign-in/forgot", "reset_asked")


@router.get("/reset")
async def reset_page(config: Use[Config], resets: Use[PasswordResets], token: str = "") -> Response:
    try:
        account = await resets.account_of(token)
    except Forbidden as error:
        return _forgot(config, error)
    return form_page("staff/sign_in/reset.html", name=account.name, token=token)


@router.post("/reset")
async def reset(
    config: Use[Config],
    resets: Use[PasswordResets],
    throttle: Use[Throttle],
    audit: Use[Audit],
    token: str = "",
    password: Text = "",
) -> Response:
    try:
        name = (await resets.account_of(token)).name
        await resets.use(token, password)
    except Forbidden as error:
        return _forgot(config, error)
    except Invalid as error:
        return form_page("staff/sign_in/reset.html", error, name=name, token=token)
    await throttle.forget(TRIES_PER_NAME, name.casefold())
    await audit.record(name, "password_reset", name)
    return saved("/staff/sign-in", "password_set")


def _forgot(config: Config, error: DeskhandError | None = None) -> Page:
    can_mail = can_mail_links(config.settings)
    return form_page("staff/sign_in/forgot.html", error, can_mail=can_mail, minutes=LINK_MINUTES)
