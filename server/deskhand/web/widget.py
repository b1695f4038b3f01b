"""The chat in a frame on the shop's site, and the styles that depend on the brand and languages.

The frame uses no cookies, which browsers deny to third parties. The shop's page posts who the customer is
into it, and the frame repeats that in the headers of each request.
"""

import hashlib
import json
import secrets
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from deskhand.config import folders
from deskhand.config.current import Config
from deskhand.errors import Forbidden, Unauthorized
from deskhand.languages import FALLBACK, LANGUAGES, PROFILES, translate
from deskhand.shop.guests import Guests
from deskhand.shop.identity import verify_pass, verify_token
from deskhand.web.access import Caller, Visit, WidgetFrame
from deskhand.web.chat import chat_page
from deskhand.web.colours import palette
from deskhand.web.intake import Intake
from deskhand.web.parts import Use
from deskhand.web.security import policy_with_ancestors
from deskhand.web.streams import Feeds

router = APIRouter()

Posted = Annotated[str, Form(max_length=4000)]

_SCRIPT = (folders.STATIC / "js" / "widget.js").read_text("utf-8")


@router.get("/widget.js")
async def script(request: Request, config: Use[Config]) -> Response:
    settings = config.settings
    labels = {language: translate(language, "chat.title") for language in LANGUAGES}
    shop = {
        "colour": palette(settings.colour).light,
        "labels": labels,
        "closeLabels": {language: translate(language, "page.close") for language in LANGUAGES},
        "fallback": FALLBACK,
        "side": settings.widget_side,
        "offsetX": settings.widget_offset_x,
        "offsetY": settings.widget_offset_y,
        "launcher": settings.widget_launcher,
    }
    text = _SCRIPT.replace("SHOP_SETTINGS", json.dumps(shop))
    # Checked at each page, so that an owner who moves the button sees it move.
    headers = {"Cache-Control": "no-cache", "ETag": f'"{hashlib.sha256(text.encode()).hexdigest()[:16]}"'}
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(text, media_type="text/javascript", headers=headers)


@router.get("/brand.css")
async def brand(config: Use[Config]) -> Response:
    colours = palette(config.settings.colour)
    dark = f"@media (prefers-color-scheme: dark) {{ :root {{ --accent: {colours.dark}; }} }}"
    typography = "".join(profile.css for profile in PROFILES.values())
    return Response(f":root {{ --accent: {colours.light}; }}\n{dark}\n{typography}", media_type="text/css")


@router.post("/widget")
async def frame(
    request: Request,
    config: Use[Config],
    guests: Use[Guests],
    feeds: Use[Feeds],
    intake: Use[Intake],
    origin: Posted,
    token: Posted = "",
    guest_pass: Posted = "",
    link: Posted = "",
    browser: Posted = "",
) -> Response:
    if origin not in config.settings.widget_origins:
        raise Forbidden("origin_not_allowed", origin=origin)
    caller = Caller(*verify_token(token, config.settings.identity_secret)) if token else Caller()
    if not token:
        with suppress(Unauthorized):
            caller, token = Caller(*verify_pass(guest_pass, guests.secret)), guest_pass
    request.state.frame = WidgetFrame(origin, token, browser if browser.isalnum() else secrets.token_hex(16))
    conversation = await intake.resume_or_start(request, link, caller.customer)
    response = await chat_page(feeds, intake.proofs, Visit(request, caller, conversation))
    response.headers["Content-Security-Policy"] = policy_with_ancestors(origin)
    return response
