"""The second step of a sign-in: giving a code, or setting up the app that makes them."""

import segno
from fastapi import APIRouter, Request, Response

from deskhand.config.current import Config
from deskhand.errors import DeskhandError, Unauthorized
from deskhand.staff.accounts import Accounts
from deskhand.staff.second_factors import HalfSignIn, SecondFactors
from deskhand.store.audit import Audit
from deskhand.web.access import clear_cookie
from deskhand.web.parts import Use
from deskhand.web.responses import saved
from deskhand.web.staff.dependencies import Text
from deskhand.web.staff.sign_in import HALF_COOKIE, enter, form_page, onwards

router = APIRouter(prefix="/staff/sign-in")


@router.get("/code")
async def code_page(request: Request, config: Use[Config], factors: Use[SecondFactors]) -> Response:
    try:
        half = await factors.half_signed_in(request.cookies.get(HALF_COOKIE, ""))
    except Unauthorized:
        return _start_again()
    return await _page(config, factors.accounts, half)


@router.post("/code")
async def give_code(
    request: Request, config: Use[Config], factors: Use[SecondFactors], audit: Use[Audit], code: Text = ""
) -> Response:
    token = request.cookies.get(HALF_COOKIE, "")
    try:
        half = await factors.half_signed_in(token)
    except Unauthorized:
        return _start_again()
    response: Response
    try:
        if half.secret:
            account, codes = await factors.set_up(half, code)
            await audit.record(account.name, "second_factor_set_up", account.name)
            response = form_page("staff/sign_in/recovery_codes.html", codes=codes, to=half.to)
        else:
            account, recovered = await factors.check(token, code)
            if recovered:
                await audit.record(account.name, "recovery_code_used", account.name)
            response = saved("/staff/password", "recovered") if recovered else onwards(half.to)
    except DeskhandError as error:
        return await _page(config, factors.accounts, half, error)
    clear_cookie(request, response, HALF_COOKIE)
    return enter(request, response, await factors.accounts.sign_in(account))


def _start_again() -> Response:
    return saved("/staff/sign-in", "not_in_time")


async def _page(
    config: Config, accounts: Accounts, half: HalfSignIn, error: DeskhandError | None = None
) -> Response:
    if not half.secret:
        return form_page("staff/sign_in/code.html", error, name=half.name)
    uri = half.uri(config.settings.shop_name)
    return form_page(
        "staff/sign_in/set_up.html",
        error,
        secret=half.secret,
        uri=uri,
        qr_code=segno.make_qr(uri).svg_data_uri(light="#fff", omitsize=True),
        required=await accounts.second_factor_required(),
    )
