"""Putting the inbox in order: tags, snoozing, and doing one thing to several conversations."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta, tzinfo
from functools import partial
from typing import Annotated, Literal

from fastapi import Form, Response
from pydantic import BaseModel, Field

from deskhand.config.current import Config
from deskhand.conversations.log import Conversations
from deskhand.conversations.snoozes import Snoozes
from deskhand.conversations.tags import Tags, tags_in
from deskhand.conversations.takeover import Takeover
from deskhand.errors import Conflict, Invalid, NotFound
from deskhand.staff.accounts import Accounts
from deskhand.web.parts import Use
from deskhand.web.responses import Page, accepted
from deskhand.web.staff.conversations import colleague
from deskhand.web.staff.dependencies import Opened, Staff, Text, staff_router
from deskhand.web.transcript import Transcript

router = staff_router()

_MORNING = time(9)
_LONGEST_SNOOZE = timedelta(days=366)
_MOST_AT_ONCE = 200


@router.post("/c/{conversation_id}/tags")
async def change_tags(
    tags: Use[Tags], staff: Staff, conversation: Opened, add: Text = "", remove: Text = ""
) -> Response:
    await tags.change(conversation.id, tags_in(remove or add), staff.name, removed=bool(remove))
    return accepted(f"/staff/c/{conversation.id}")


@router.post("/c/{conversation_id}/snooze")
async def snooze(
    snoozes: Use[Snoozes], config: Use[Config], staff: Staff, conversation: Opened, until: Text = ""
) -> Response:
    await snoozes.snooze(
        conversation.id, moment_of(until, datetime.now(UTC), config.settings.timezone), staff.name
    )
    return accepted(f"/staff/c/{conversation.id}")


@router.post("/c/{conversation_id}/wake")
async def wake(snoozes: Use[Snoozes], staff: Staff, conversation: Opened) -> Response:
    await snoozes.wake(conversation.id, staff.name)
    return accepted(f"/staff/c/{conversation.id}")


def moment_of(until: str, now: datetime, zone: tzinfo) -> datetime:
    """One of the page's choices, or what its date and time field sends, on the shop's clock."""
    today = now.astimezone(zone).date()
    choices = {
        "hour": now + timedelta(hours=1),
        "hours": now + timedelta(hours=4),
        "tomorrow": datetime.combine(today + timedelta(days=1), _MORNING, zone),
        "monday": datetime.combine(today + timedelta(days=7 - today.weekday()), _MORNING, zone),
    }
    try:
        moment = choices.get(until) or datetime.fromisoformat(until).replace(tzinfo=zone)
    except ValueError:
        raise Invalid("bad_snooze") from None
    if not now < moment <= now + _LONGEST_SNOOZE:
        raise Invalid("bad_snooze")
    return moment.astimezone(UTC)


class Bulk(BaseModel):
    ids: list[str] = Field([], max_length=_MOST_AT_ONCE)
    do: Literal["resolve", "hand_back", "assign", "tag", "untag", "snooze", "wake"]
    name: str = Field("", max_length=100)
    tag: str = Field("", max_length=1000)
    until: str = Field("", max_length=100)


@router.post("/bulk")
async def act_on_several(
    conversations: Use[Conversations],
    takeover: Use[Takeover],
    tags: Use[Tags],
    snoozes: Use[Snoozes],
    accounts: Use[Accounts],
    config: Use[Config],
    staff: Staff,
    bulk: Annotated[Bulk, Form()],
) -> Response:
    """One that it does not suit is skipped and counted, and the rest are done."""
    if not (ids := list(dict.fromkeys(bulk.ids))):
        raise Invalid("none_selected")
    suited = list((await conversations.several(ids)).values())
    act: Callable[..., Awaitable[None]]
    match bulk.do:
        case "resolve":
            act, suited = takeover.resolve, [each for each in suited if each.status != "resolved"]
        case "hand_back":
            act, suited = takeover.hand_back, [each for each in suited if each.status in ("waiting", "staff")]
        case "assign":
            act = partial(takeover.assign, assignee=await colleague(accounts, bulk.name))
        case "tag" | "untag":
            act = partial(tags.change, tags=tags_in(bulk.tag), removed=bulk.do == "untag")
        case "snooze":
            until = moment_of(bulk.until, datetime.now(UTC), config.settings.timezone)
            act = partial(snoozes.snooze, until=until)
        case "wake":
            act, suited = snoozes.wake, [each for each in suited if each.snoozed_until]
    done = 0
    for conversation in suited:
        with suppress(Conflict, Invalid, NotFound):
            await act(conversation.id, author=staff.name)
            done += 1
    still_open = [
        each for each in suited if bulk.do == "resolve" and await _has_open_work(conversations, each.id)
    ]
    return Page(
        "staff/inbox/_bulk_done.html",
        do=bulk.do,
        done=done,
        skipped=len(ids) - done,
        still_open=len(still_open),
    )


async def _has_open_work(conversations: Conversations, conversation_id: str) -> bool:
    return (await Transcript.of(await conversations.events(conversation_id))).chat_state.has_open_work
