"""What one check found."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    subject: str
    level: Literal["ok", "note", "fault"]
    text: str
    fix: str = ""

    def as_json(self) -> dict[str, str]:
        """These names are public."""
        return {"subject": self.subject, "level": self.level, "text": self.text, "mend": self.fix}
