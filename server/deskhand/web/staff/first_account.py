"""A new desk's first account, for whoever can read what `deskhand serve` printed."""

import hmac

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.errors import DeskhandError, Forbidden, Invalid
from deskhand.staff.accounts import SHORTEST_PASSWORD, Accounts
from deskhand.store import Store, keys
from deskhand.store.audit import Audit
from deskhand.store.secrets import own_secret
from deskhand.web.parts import TheStore, Use
from deskhand.web.staff.dependencies import Text
from deskhand.web.staff.sign_in import enter, form_page

router = APIRouter(prefix="/staff")


async def first_account_key(store: Store) -> str:
    """Made from the store's own secret, so that every process takes it, before and after a restart."""
    secret = await own_secret(store, keys.GUEST_SECRET)
    return hmac.new(secret.get_secret_value().encode(), b"first account", "sha256").hexdigest()[:32]


@router.get("/first-account")
async def page(store: TheStore, accounts: Use[Accounts], key: str = "") -> Response:
    if await accounts.all():
        return RedirectResponse("/staff", 303)
    await _check(store, key)
    return _form(key)


@router.post("/first-account")
async def create(
    request: Request,
    store: TheStore,
    accounts: Use[Accounts],
    key: Text = "",
    name: Text = "",
    password: Text = "",
    again: Text = "",
) -> Response:
    if await accounts.all():
        return RedirectResponse("/staff", 303)
    await _check(store, key)
    try:
        if password != again:
            raise Invalid("first_account_passwords")
        account = await accounts.add(name, password)
    except DeskhandError as error:
        return _form(key, error, name)
    await Audit(store).record(account.name, "account_added", account.name)
    return enter(request, RedirectResponse("/staff/country", 303), await accounts.sign_in(account))


async def _check(store: Store, key: str) -> None:
    if not hmac.compare_digest(key.encode(), (await first_account_key(store)).encode()):
        raise Forbidden("first_account_link")


def _form(key: str, error: DeskhandError | None = None, name: str = "") -> Response:
    return form_page("staff/first_account.html", error, key=key, name=name, shortest=SHORTEST_PASSWORD)
