"""Two-step sign-in: after the password, a code from an authenticator app (TOTP), or a recovery code."""

import re
import secrets
import unicodedata
from dataclasses import dataclass

import pyotp
from pydantic import BaseModel
from pyotp.exceptions import OTPVerificationError

from deskhand.errors import Conflict, Unauthorized
from deskhand.staff.accounts import Account, Accounts, SecondFactor, digest
from deskhand.store import Transaction, keys
from deskhand.store.cipher import Cipher, Record
from deskhand.store.throttle import Rate, Throttle

# The second keeps a patient guesser who has the password to about one chance in 10,000 a day.
_TRIES = Rate("second-factor", 5, 300, guards_a_secret=True)
_TRIES_IN_A_DAY = Rate("second-factor-day", 30, 86_400, guards_a_secret=True)
_RECOVERY_CODES = 8
_RECOVERY_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that looks like another on paper
_RECOVERY_LENGTH = 16  # 79 bits, so a quick hash keeps them safe


def secret_fields(_: Record) -> tuple[str, ...]:
    return ("secret",)


class HalfSignIn(BaseModel):
    """Someone who has given their password, and has yet to give a code."""

    name: str
    generation: int
    to: str  # the page to go on to
    secret: str = ""  # for an app that they are setting up

    def uri(self, issuer: str) -> str:
        # Apps part the issuer from the name at a colon.
        return pyotp.TOTP(self.secret).provisioning_uri(self.name, issuer_name=issuer.replace(":", " "))


@dataclass(frozen=True)
class SecondFactors:
    accounts: Accounts
    cipher: Cipher
    throttle: Throttle

    async def begin(self, account: Account, to: str, *, sets_up: bool) -> str:
        """Call it only once the password is checked. The token names a half sign-in."""
        token, secret = secrets.token_urlsafe(32), pyotp.random_base32() if sets_up else ""
        half = HalfSignIn(name=account.name, generation=account.generation, to=to, secret=secret).model_dump()
        record = self.cipher.encrypt(half, secret_fields(half))
        await self.accounts.store.set(keys.HALF_SIGN_IN(digest(token)), record, ex=keys.HALF_SIGN_IN.lifetime)
        return token

    async def half_signed_in(self, token: str) -> HalfSignIn:
        if stored := await self.accounts.store.get(keys.HALF_SIGN_IN(digest(token))):
            half = HalfSignIn.model_validate(self.cipher.decrypt(stored)[0])
            if (account := await self.accounts.get(half.name)) and account.generation == half.generation:
                return half
        raise Unauthorized("staff_sign_in")

    async def set_up(self, half: HalfSignIn, typed: str) -> tuple[Account, list[str]]:
        """Replaces any earlier app, and ends every sign-in. The recovery codes are told only here."""
        if not half.secret:
            raise Unauthorized("staff_sign_in")
        step = _step_of(_plain(typed), half.secret)
        codes = [_recovery_code() for _ in range(_RECOVERY_CODES)]
        factor = SecondFactor(last_step=step, recovery_codes=tuple(digest(_plain(code)) for code in codes))
        record = {"secret": half.secret}

        def keep_secret(transaction: Transaction) -> None:
            stored = self.cipher.encrypt(record, secret_fields(record))
            transaction.hset(keys.SECOND_FACTORS, half.name.casefold(), stored)

        account = await self.accounts.edit(
            half.name, lambda now: _unchanged(now, half).signed_out(second_factor=factor), keep_secret
        )
        await self._forget_tries(account)
        return account, codes

    async def check(self, token: str, typed: str) -> tuple[Account, bool]:
        """Uses up the code and the half sign-in. Also says whether it was a recovery code."""
        half, code = await self.half_signed_in(token), _plain(typed)
        # A recovery code cannot be guessed, so it stays a way in while a guesser keeps the app locked.
        if not (recovers := len(code) == _RECOVERY_LENGTH):
            for rate in (_TRIES, _TRIES_IN_A_DAY):
                await self.throttle.count(rate, half.name.casefold())
        step = None if recovers else _step_of(code, await self._secret(half.name))

        def use_up(now: Account) -> Account:
            if (factor := _unchanged(now, half).second_factor) is None:
                raise Unauthorized("staff_sign_in")
            return now.having(second_factor=_without(factor, code) if step is None else _after(factor, step))

        account = await self.accounts.edit(half.name, use_up)
        await self.accounts.store.delete(keys.HALF_SIGN_IN(digest(token)))
        if not recovers:
            await self.throttle.forget(_TRIES, half.name.casefold())
            await self.throttle.pardon(_TRIES_IN_A_DAY, half.name.casefold())
        return account, recovers

    async def remove(self, name: str) -> Account:
        """It ends every sign-in, since a lost phone may hold one."""

        def drop_secret(transaction: Transaction) -> None:
            transaction.hdel(keys.SECOND_FACTORS, name.strip().casefold())

        account = await self.accounts.edit(name, lambda now: now.signed_out(second_factor=None), drop_secret)
        await self._forget_tries(account)
        return account

    async def _secret(self, name: str) -> str:
        stored = await self.accounts.store.hget(keys.SECOND_FACTORS, name.casefold())
        if not (secret := self.cipher.decrypt(stored or "{}")[0].get("secret")):
            raise Conflict("second_factor_locked")
        return str(secret)

    async def _forget_tries(self, account: Account) -> None:
        for rate in (_TRIES, _TRIES_IN_A_DAY):
            await self.throttle.forget(rate, account.name.casefold())


def _unchanged(account: Account, half: HalfSignIn) -> Account:
    if account.generation != half.generation:
        raise Unauthorized("staff_sign_in")
    return account


def _plain(typed: str) -> str:
    """Apps show "123 456", and an input method may type full-width digits."""
    return re.sub(r"[^0-9a-z]", "", unicodedata.normalize("NFKC", typed).lower())


def _step_of(code: str, secret: str) -> int:
    """Which half minute the code is of. The phone's clock may be one ahead or behind."""
    try:
        return pyotp.TOTP(secret).verify_and_get_timecode(code, valid_window=1)
    except OTPVerificationError:
        raise Unauthorized("wrong_app_code") from None


def _after(factor: SecondFactor, step: int) -> SecondFactor:
    if step <= factor.last_step:
        raise Unauthorized("used_app_code")
    return factor.model_copy(update={"last_step": step})


def _without(factor: SecondFactor, code: str) -> SecondFactor:
    left = tuple(each for each in factor.recovery_codes if each != digest(code))
    if left == factor.recovery_codes:
        raise Unauthorized("wrong_recovery_code")
    return factor.model_copy(update={"recovery_codes": left})


def _recovery_code() -> str:
    code = "".join(secrets.choice(_RECOVERY_CHARACTERS) for _ in range(_RECOVERY_LENGTH))
    return "-".join(re.findall("....", code))
