"""One result of testing a connection, for /staff/connections and `deskhand doctor`."""

from dataclasses import dataclass, field
from typing import Literal

from deskhand.languages import Language, translate


@dataclass(frozen=True)
class Check:
    level: Literal["ok", "note", "fault"]
    code: str
    values: dict[str, str] = field(default_factory=dict)

    def text(self, language: Language) -> str:
        return translate(language, f"connections.check.{self.code}.text", **self.values)

    def fix(self, language: Language) -> str:
        return "" if self.level == "ok" else translate(language, f"connections.check.{self.code}.fix")
