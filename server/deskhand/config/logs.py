"""Log lines: masked, and as JSON with the conversation and turn that they came from."""

import json
import logging
from contextvars import ContextVar
from datetime import UTC, datetime

from deskhand.text.masking import mask_contacts

CONVERSATION: ContextVar[str | None] = ContextVar("conversation", default=None)
TURN: ContextVar[str | None] = ContextVar("turn", default=None)


class MaskingFormatter(logging.Formatter):
    """Errors quote what they choked on, which may be a customer's message."""

    def format(self, record: logging.LogRecord) -> str:
        return mask_contacts(super().format(record))


class JsonFormatter(MaskingFormatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": super().format(record),
            "conversation": CONVERSATION.get(),
            "turn": TURN.get(),
        }
        return json.dumps({name: value for name, value in line.items() if value}, ensure_ascii=False)


def set_up(*, as_json: bool = False, with_turns: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(
        JsonFormatter() if as_json else MaskingFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s")
    )
    logging.basicConfig(handlers=[handler], force=True)
    logging.getLogger("deskhand").setLevel(logging.INFO if with_turns else logging.WARNING)
