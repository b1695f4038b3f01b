"""What staff routes share. Every one needs a sign-in, and every form its token: the routers see to that."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, params
from starlette.datastructures import UploadFile

from deskhand.conversations.log import Conversation, Conversations
from deskhand.errors import Forbidden, Invalid, Unauthorized
from deskhand.staff.accounts import Accounts
from deskhand.store.audit import Audit
from deskhand.text.tables import File
from deskhand.web.access import STAFF_COOKIE, csrf_token
from deskhand.web.parts import Use

Text = Annotated[str, Form(max_length=1000)]
Number = Annotated[int, Form()]


@dataclass(frozen=True)
class SignedIn:
    name: str
    is_admin: bool
    _log: Audit

    async def audit(self, action: str, subject: str = "") -> None:
        await self._log.record(self.name, action, subject)


async def _signed_in(request: Request, accounts: Use[Accounts], audit: Use[Audit]) -> SignedIn:
    if account := await accounts.signed_in(request.cookies.get(STAFF_COOKIE, "")):
        request.state.staff = account  # for templates
        return SignedIn(account.name, account.is_admin, audit)
    raise Unauthorized("staff_sign_in")


Staff = Annotated[SignedIn, Depends(_signed_in)]


async def _own_form(request: Request, staff: Staff) -> None:
    if request.method == "GET":
        return
    given = (await request.form()).get("csrf")
    if not isinstance(given, str) or not secrets.compare_digest(given.encode(), csrf_token(request).encode()):
        raise Forbidden("stale_page")


async def _admin(staff: Staff) -> None:
    if not staff.is_admin:
        raise Forbidden("admin_only")


async def _opened(conversation_id: str, conversations: Use[Conversations]) -> Conversation:
    return await conversations.get(conversation_id)


Opened = Annotated[Conversation, Depends(_opened)]


def filled(*names: str) -> params.Depends:
    """For fields that have a default, which FastAPI would also put in for one that was left blank."""

    async def check(request: Request) -> None:
        form = await request.form()
        if any(not str(value).strip() for name in names for value in form.getlist(name)):
            raise Invalid("blank_field")

    return params.Depends(check)


async def uploaded_files(request: Request) -> list[File]:
    """Not a route's parameter, which FastAPI would read in full before anyone had been refused."""
    uploads = [upload for upload in (await request.form()).getlist("files") if isinstance(upload, UploadFile)]
    if not (files := [File(upload.filename, await upload.read()) for upload in uploads if upload.filename]):
        raise Invalid("no_file")
    return files


def staff_router() -> APIRouter:
    return APIRouter(prefix="/staff", dependencies=[Depends(_own_form)])


def admin_router() -> APIRouter:
    return APIRouter(prefix="/staff", dependencies=[Depends(_own_form), Depends(_admin)])
