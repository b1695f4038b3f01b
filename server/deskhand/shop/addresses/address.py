"""An address as fields."""

import re
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

# Scripts in which an address runs from large to small, with no spaces.
UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")


class Address(BaseModel):
    """Any field may be unknown."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, str_strip_whitespace=True)

    name: str = ""
    line1: str = ""
    line2: str = ""
    city: str = ""
    region: str = ""
    postcode: str = ""
    country: str = ""  # its ISO code
    phone: str = ""

    def but(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    def filled(self) -> dict[str, str]:
        return self.model_dump(exclude_defaults=True)

    def personal(self) -> list[str]:
        """What is to be hidden wherever else it is written."""
        return [text for text in (self.name, self.line1, self.phone) if text]

    def is_like(self, other: "Address") -> bool:
        """Whatever the letter case and the punctuation. The region follows from the rest."""
        mine, theirs = (
            [
                re.sub(r"\W", "", text).casefold()
                for name, text in each
                if name != "region" or not each.postcode
            ]
            for each in (self, other)
        )
        return mine == theirs

    def line(self) -> str | None:
        """Without the recipient."""
        if UNSPACED.search(self.line1):
            wider = dict.fromkeys(filter(UNSPACED.search, (self.region, self.city)))
            if self.city and self.region.startswith(self.city):
                wider = {self.region: None}
            start = "".join(part for part in wider if not self.line1.startswith((part, "".join(wider))))
            city = "" if UNSPACED.search(self.city) else self.city
            return " ".join(filter(None, (start + self.line1, self.line2, city, self.postcode)))
        region = "" if self.region == self.city else self.region
        parts = self.line1, self.line2, self.city, f"{region} {self.postcode}".strip(), self.country
        return ", ".join(filter(None, parts)) if self.line1 else None
