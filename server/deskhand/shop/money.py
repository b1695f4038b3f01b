"""Money is an integer of minor units with a currency. Decimals exist only at the edges."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from string import ascii_uppercase
from typing import Self

from babel.numbers import format_currency, get_currency_precision, get_currency_symbol

from deskhand.languages import LOCALE, Language


@dataclass(frozen=True)
class Money:
    minor: int
    currency: str

    @classmethod
    def of(cls, amount: Decimal | str, currency: str) -> Self:
        minor = Decimal(amount).scaleb(get_currency_precision(currency))
        if minor != minor.to_integral_value():
            raise ValueError(f"{amount} has more decimals than {currency} allows")
        return cls(int(minor), currency)

    @classmethod
    def parse(cls, text: str) -> Self:
        """The reverse of `str`."""
        currency, amount = text.split()
        return cls.of(amount, currency)

    @property
    def decimal(self) -> Decimal:
        return Decimal(self.minor).scaleb(-get_currency_precision(self.currency))

    def spell(self, language: Language) -> str:
        return format_currency(self.decimal, self.currency, locale=LOCALE[language])

    def __str__(self) -> str:
        return f"{self.currency} {self.decimal}"


def nearest(amount: Decimal, currency: str) -> int:
    """In minor units, for the parts of a total, which shops work out with more decimals than can be paid."""
    return int(amount.scaleb(get_currency_precision(currency)).to_integral_value(ROUND_HALF_UP))


def rounded_down(amount: Decimal, currency: str) -> int:
    """In minor units, for what is paid, since shops give prices and taxes with more decimals than that."""
    return int(amount.scaleb(get_currency_precision(currency)))


def typed_amount(text: str) -> Decimal:
    """Takes "1,299.50" and refuses "1,299": to some it is a little over one."""
    bare = unicodedata.normalize("NFKC", text).strip()
    if re.fullmatch(r"\d{1,3}(,\d{3})+\.\d+", bare):
        bare = bare.replace(",", "")
    if not re.fullmatch(r"-?\d+(\.\d+)?", bare):
        raise ValueError(f"{text!r} is not a plain amount; write it like 1299.00")
    return Decimal(bare)


def form_amount(text: str, currency: str) -> Decimal:
    """Also takes the currency's own sign, and a decimal comma before two digits, as in "1.299,50"."""
    bare = unicodedata.normalize("NFKC", text).strip().upper()
    symbols = {get_currency_symbol(currency, locale) for locale in LOCALE.values()}
    signs = {currency, *symbols, *(symbol.lstrip(ascii_uppercase) for symbol in symbols)}  # US$ and $
    for sign in sorted(signs, key=len, reverse=True):
        bare = bare.removeprefix(sign).removesuffix(sign).strip()
    if re.fullmatch(r"(\d+|\d{1,3}([. ]\d{3})+),\d\d", bare):
        bare = re.sub(r"[. ]", "", bare).replace(",", ".")
    return typed_amount(bare)
