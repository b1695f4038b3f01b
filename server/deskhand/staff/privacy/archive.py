"""A customer's export: a ZIP of JSON and files. It is all that is held, so it includes the staff's notes."""

import asyncio
import io
import json
import zipfile
from typing import Any

from deskhand.actions.returns.labels import Labels
from deskhand.conversations.attachments import Attachments, attachments_in
from deskhand.conversations.events import Event, PhotoAdded
from deskhand.conversations.log import Conversations
from deskhand.conversations.visibility import Authors
from deskhand.pacing import paced
from deskhand.shop.order_file import OrderEntry
from deskhand.staff.privacy.customer_data import CustomerData


async def archived(
    held: CustomerData, conversations: Conversations, attachments: Attachments, labels: Labels
) -> bytes:
    files: dict[str, bytes] = {}
    chats = []
    for conversation in held.conversations:
        log, authors = await conversations.events(conversation.id), Authors(conversation.owner)
        owner = conversation.owner.model_dump() if conversation.owner else None
        chats.append({"customer": owner, "events": [_record(event, authors) async for event in paced(log)]})
        for photo_id in (event.photo_id for event in log if isinstance(event, PhotoAdded)):
            files[f"photos/{photo_id}.jpg"] = (await attachments.photos.get(conversation.id, photo_id)).jpeg
        for file in attachments_in(log).values():
            files[f"files/{file.file_id}/{file.name}"] = await attachments.content(conversation.id, file)
    for proposal in (each for each in held.proposals if each.return_label):
        label = await labels.get(proposal.id)
        files[f"labels/{proposal.id}.{label.extension}"] = label.content
    record = {
        "customer_id": held.person.id,
        "names": sorted(held.person.names),
        "contacts": held.contacts,
        "conversations": chats,
        "proposals": [
            p.event().model_dump(mode="json", exclude={"id", "at"}, exclude_none=True) for p in held.proposals
        ],
        "orders": [OrderEntry.of(order).model_dump(mode="json", exclude_none=True) for order in held.orders],
    }
    text = await asyncio.to_thread(json.dumps, record, ensure_ascii=False, indent=2)
    files["customer.json"] = text.encode()
    return await asyncio.to_thread(_zipped, files)


def _record(event: Event, authors: Authors) -> dict[str, Any]:
    marked = {"unverified": True} if authors.is_unverified(event) else {}
    return event.model_dump(mode="json", exclude_none=True) | marked


def _zipped(files: dict[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return output.getvalue()
