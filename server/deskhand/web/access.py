"""Who is asking, and in which language. Routes get these as dependencies."""

import hashlib
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import IPv6Address, IPv6Network
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.conversations.log import Conversation, Conversations, Message
from deskhand.conversations.visibility import Lens, Role, customer_mark, uploader_mark
from deskhand.errors import Forbidden, Invalid, NotFound, Unauthorized
from deskhand.languages import Language, language_wanted
from deskhand.network.urls import root_of
from deskhand.shop.guests import Guests
from deskhand.shop.identity import Customer, verify_pass, verify_token
from deskhand.web.entrance import Entrance
from deskhand.web.parts import Use

CUSTOMER_COOKIE = "deskhand_customer"
STAFF_COOKIE = "deskhand_staff"
GUEST_CHAT_COOKIE = "deskhand_guest_chat"  # the link to go on at, should this visitor sign in
BROWSER_COOKIE = "deskhand_browser"
LANGUAGE_COOKIE = "deskhand_language"


@dataclass(frozen=True)
class Caller:
    customer: Customer | None = None
    until: datetime | None = None
    staff: bool = False

    @property
    def role(self) -> Role:
        return "staff" if self.staff else "owner" if self.customer else "guest"

    @property
    def is_signed_in(self) -> bool:
        """By the shop's token, which a guest's pass is not."""
        return self.customer is not None and self.customer.order_id is None

    async def unexpired(self) -> bool:
        return self.until is None or datetime.now(UTC) < self.until

    def verified(self) -> Customer:
        if self.customer is None:
            raise Forbidden("customer_only") if self.staff else Unauthorized("sign_in")
        return self.customer


@dataclass(frozen=True)
class WidgetFrame:
    """A page inside the widget, whose cookies count for nothing."""

    origin: str
    token: str
    browser: str


def frame_of(request: Request) -> WidgetFrame | None:
    if browser := request.headers.get("deskhand-widget"):
        return WidgetFrame("", request.headers.get("deskhand-token", ""), browser)
    return getattr(request.state, "frame", None)


def site_url(request: Request) -> str:
    return str(request.app.state.public_url or request.base_url).rstrip("/")


async def read_config(config: Use[Config]) -> None:
    """Ahead of every page, so that `config.settings` is fresh for its route and its templates."""
    await config.current()


def language_asked(request: Request) -> Language:
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("accept-language", "").lower())
    wanted = [
        request.query_params.get("lang"),
        request.headers.get("deskhand-language"),
        request.cookies.get(LANGUAGE_COOKIE),
        *accepted,
    ]
    return language_wanted(wanted)


@dataclass(frozen=True)
class Visit:
    """A request from someone who has been let into a conversation."""

    request: Request
    caller: Caller
    conversation: Conversation
    in_browser: bool = True  # which can keep a pass

    @property
    def chat_page(self) -> str:
        return f"/c/{self.conversation.link}"

    @property
    def only_holds_link(self) -> bool:
        return self.conversation.owner is not None and self.caller.customer is None

    @property
    def language(self) -> Language:
        return language_asked(self.request)

    def message(self, text: str, **fields: Any) -> Message:
        """One from this visitor."""
        return Message(
            text=text,
            customer=self.caller.customer,
            language=self.language,
            from_link_holder=self.only_holds_link,
            browser=None if self.caller.customer else self.browser_mark(),
            **fields,
        )

    def require_owner(self) -> None:
        """Holding the link is enough only while nobody owns the conversation."""
        if self.conversation.owner or self.caller.staff:
            self.caller.verified()

    def uploader_marks(self) -> list[str]:
        """Under which this visitor may have sent photos."""
        senders = [self.caller.customer, *self.conversation.guests] if self.caller.customer else []
        return list(filter(None, [*map(customer_mark, senders), self.browser_mark()]))

    def browser_mark(self) -> str | None:
        frame = frame_of(self.request)
        browser = frame.browser if frame else self.request.cookies.get(BROWSER_COOKIE)
        return uploader_mark("browser", browser) if browser else None

    def lens(self) -> Lens:
        return Lens(self.caller.role, self.uploader_marks(), self.conversation.owner)


def client_of(request: Request) -> str:
    """uvicorn has put in the address that a trusted proxy gave. With IPv6 each client has a whole network."""
    host = request.client.host if request.client else "unknown"
    with suppress(ValueError):
        return str(IPv6Address(host).ipv4_mapped or IPv6Network((host, 64), strict=False))
    return host


def csrf_token(request: Request) -> str:
    """Derived from the sign-in, which a page on another site cannot read."""
    return hashlib.sha256(f"csrf {request.cookies.get(STAFF_COOKIE, '')}".encode()).hexdigest()


def set_cookie(request: Request, response: Response, name: str, value: str, lifetime: timedelta) -> None:
    """Under a path, it is kept from the rest of the shop's site."""
    path = root_of(request.app.state.public_url) or "/"
    secure = site_url(request).startswith("https:")
    response.set_cookie(name, value, int(lifetime.total_seconds()), path=path, httponly=True, secure=secure)


def clear_cookie(request: Request, response: Response, name: str) -> None:
    set_cookie(request, response, name, "", timedelta())


async def _visitor(
    request: Request, settings: Use[Settings], guests: Use[Guests], conversations: Use[Conversations]
) -> Caller:
    token = frame.token if (frame := frame_of(request)) else request.cookies.get(CUSTOMER_COOKIE, "")
    with suppress(Unauthorized):
        return Caller(*verify_token(token, settings.identity_secret))
    with suppress(Unauthorized):
        guest, until = verify_pass(token, guests.secret)
        if not await _needs_other_proof(request, conversations, guest):
            return Caller(guest, until)
    return Caller()


async def _needs_other_proof(request: Request, conversations: Conversations, guest: Customer) -> bool:
    """In their chat about another order, or one where they have since signed in, they only hold the link."""
    if not (link := request.path_params.get("link")):
        return False
    chat = await conversations.enter(link, None)
    return any(each and each.id == guest.id for each in (chat.owner, *chat.guests)) and not chat.is_open_to(
        guest
    )


_BEARER = HTTPBearer(auto_error=False, description="A customer token, or the API key. Absent for a guest.")


async def _bearer(
    request: Request,
    settings: Use[Settings],
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
) -> Caller:
    if given is None:
        if request.headers.get("authorization"):
            raise Unauthorized("bad_token")
        return Caller()
    api_key = settings.api_key
    if api_key and secrets.compare_digest(given.credentials.encode(), api_key.get_secret_value().encode()):
        return Caller(staff=True)
    return Caller(*verify_token(given.credentials, settings.identity_secret))


Visitor = Annotated[Caller, Depends(_visitor)]
Bearer = Annotated[Caller, Depends(_bearer)]


async def require_api_key(caller: Bearer) -> None:
    if not caller.staff:
        raise Forbidden("staff_only") if caller.customer else Unauthorized("staff_only")


async def _page_visit(request: Request, link: str, entrance: Use[Entrance], caller: Visitor) -> Visit:
    return Visit(request, caller, await entrance.enter(link, caller.customer))


async def _api_visit(
    request: Request,
    conversation_id: str,
    conversations: Use[Conversations],
    entrance: Use[Entrance],
    caller: Bearer,
) -> Visit:
    if caller.staff:  # a customer's new link does not lock staff out
        with suppress(NotFound):
            return Visit(request, caller, await conversations.get(conversation_id), in_browser=False)
    return Visit(request, caller, await entrance.enter(conversation_id, caller.customer), in_browser=False)


async def _language(request: Request) -> Language:
    return language_asked(request)


async def _stream_start(request: Request, after: str = "0") -> str:
    """A reconnecting browser says how far it got; its first request can say so only in the URL."""
    event_id = request.headers.get("last-event-id") or after or "0"
    if not re.fullmatch(r"\d{1,15}(-\d{1,15})?", event_id, re.ASCII):
        raise Invalid("bad_event_id")
    return event_id


PageVisit = Annotated[Visit, Depends(_page_visit)]
ApiVisit = Annotated[Visit, Depends(_api_visit)]
AskedLanguage = Annotated[Language, Depends(_language)]
After = Annotated[str, Depends(_stream_start)]
