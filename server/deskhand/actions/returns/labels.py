"""A return's shipping label: a file or a link, kept until the return is decided."""

import base64
import re
from dataclasses import dataclass
from urllib.parse import quote

from deskhand.actions.ledger import Ledger, UnitOfWork
from deskhand.actions.proposal import Proposal
from deskhand.actions.returns.service import expected
from deskhand.actions.returns.terms import link_to
from deskhand.config.current import Config
from deskhand.conversations.attachments import PDF_START
from deskhand.errors import Invalid, NotFound, TooLarge
from deskhand.store import keys
from deskhand.store.audit import Audit

MAX_BYTES = 5 * 2**20
LINK = "text/uri-list"

_HTTPS = re.compile(
    r"https://[\w-]+(\.[\w-]+)+(:\d{1,5})?([/?#][^\s<>\"\\\x00-\x1f]{0,4000})?", re.IGNORECASE
)
# By how a file starts, whatever its name or its sender says. A picture is not drawn again, which could
# blur its barcode.
_FORMATS = {
    "image/png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "image/jpeg": re.compile(rb"\xff\xd8\xff"),
    "image/gif": re.compile(rb"GIF8[79]a"),
    "image/webp": re.compile(rb"RIFF.{4}WEBP", re.DOTALL),
    "application/pdf": PDF_START,
}


@dataclass(frozen=True)
class Label:
    media_type: str
    content: bytes

    @property
    def extension(self) -> str:
        return "txt" if self.media_type == LINK else self.media_type.partition("/")[2]

    @classmethod
    def of_file(cls, content: bytes) -> "Label":
        if len(content) > MAX_BYTES:
            raise TooLarge("large_label", megabytes=MAX_BYTES // 2**20)
        for media_type, start in _FORMATS.items():
            if start.match(content):
                return cls(media_type, content)
        raise Invalid("not_a_label")

    @classmethod
    def of_link(cls, url: str) -> "Label":
        if not _HTTPS.fullmatch(url := url.strip()):
            raise Invalid("bad_label_link")
        return cls(LINK, quote(url, safe="%/:?#[]@!$&'()*+,;=").encode())


@dataclass(frozen=True)
class Labels:
    ledger: Ledger
    config: Config
    audit: Audit

    async def attach(self, proposal_id: str, label: Label, by: str) -> Proposal:
        """It replaces an earlier one."""
        proposal = await self.ledger.get(proposal_id)
        link = link_to(proposal, "label", await self.config.current())
        record = f"{label.media_type} {base64.b64encode(label.content).decode()}"

        async def write(work: UnitOfWork) -> Proposal:
            current = expected((await work.of_order(proposal.subject))[proposal_id])
            work.values[keys.RETURN_LABEL(proposal_id)] = record
            return work.put(current.having(return_label=link), tell=True)

        attached = await self.ledger.transact(write)
        await self.audit.record(by, "label_attached", f"{proposal.id} {proposal.order_id}")
        return attached

    async def get(self, proposal_id: str) -> Label:
        if not (record := await self.ledger.store.get(keys.RETURN_LABEL(proposal_id))):
            raise NotFound("no_label")
        media_type, encoded = record.split(" ")
        return Label(media_type, base64.b64decode(encoded))
