"""What one check found."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    subject: str
    level: Literal["ok", "note", "fault"]
    text: str
    fix: str = ""
