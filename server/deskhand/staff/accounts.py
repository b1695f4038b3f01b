"""Named staff accounts, and their sign-ins."""

import asyncio
import hashlib
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from pydantic import BaseModel, BeforeValidator, PlainSerializer

from deskhand.errors import Conflict, Invalid, NotFound, Unauthorized
from deskhand.shop.ownership import normal_email
from deskhand.store import Store, Transaction, keys
from deskhand.store.transactions import transact

# A member's role as the store holds it, and as commands and forms may still give it.
MEMBER_AS_RELEASED = "agent"

StaffRole = Annotated[
    Literal["member", "admin"],
    BeforeValidator(lambda role: "member" if role == MEMBER_AS_RELEASED else role),
    PlainSerializer(lambda role: MEMBER_AS_RELEASED if role == "member" else role),
]

SHORTEST_PASSWORD = 8
# What the audit log calls those who act without an account.
API, COMMAND_LINE, RETENTION = "API", "CLI", "Retention"

_HASHER = PasswordHasher()
_MAILBOX = re.compile(r"[\w.+'-]+@[\w-]+(\.[\w-]+)+", re.ASCII)


class SecondFactor(BaseModel):
    """What changes as it is used. Its secret is kept apart, encrypted."""

    last_step: int  # the half minute of the last code that was taken
    recovery_codes: tuple[str, ...]  # the digests of those that are left


class Account(BaseModel):
    name: str
    password_hash: str
    role: StaffRole = "member"
    disabled: bool = False
    generation: int = 0  # raising it ends every sign-in
    email: str = ""  # for a link to reset the password
    second_factor: SecondFactor | None = None

    @property
    def is_admin(self) -> bool:
        return self.role == "admin" and not self.disabled

    def having(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    def signed_out(self, **fields: Any) -> Self:
        return self.having(generation=self.generation + 1, **fields)


@dataclass(frozen=True)
class Accounts:
    store: Store

    async def add(self, name: str, password: str, role: StaffRole | None = None, email: str = "") -> Account:
        """With no role, the first account is an admin and later ones are members."""
        name = name.strip()
        if not re.fullmatch(r"\w[\w .@'-]{0,59}", name):
            raise Invalid("bad_name")
        role = role or ("member" if await self.store.exists(keys.STAFF) else "admin")
        account = Account(name=name, password_hash=await hashed(password), role=role, email=_email(email))
        reserved = name.casefold() in map(str.casefold, (API, COMMAND_LINE, RETENTION))
        if reserved or not await self.store.hsetnx(keys.STAFF, name.casefold(), account.model_dump_json()):
            raise Conflict("name_taken", name=name)
        return account

    async def get(self, name: str) -> Account | None:
        record = await self.store.hget(keys.STAFF, name.strip().casefold())
        return Account.model_validate_json(record) if record else None

    async def all(self) -> list[Account]:
        accounts = map(Account.model_validate_json, await self.store.hvals(keys.STAFF))
        return sorted(accounts, key=lambda account: account.name)

    async def set_role(self, name: str, role: StaffRole) -> Account:
        return await self.edit(name, lambda now: now.having(role=role))

    async def set_email(self, name: str, email: str) -> Account:
        return await self.edit(name, lambda now: now.having(email=_email(email)))

    async def set_disabled(self, name: str, disabled: bool) -> Account:
        return await self.edit(
            name, lambda now: now.signed_out(disabled=True) if disabled else now.having(disabled=False)
        )

    async def set_password(self, name: str, password: str) -> Account:
        password_hash = await hashed(password)
        return await self.edit(name, lambda now: now.signed_out(password_hash=password_hash))

    async def second_factor_required(self) -> bool:
        return bool(await self.store.exists(keys.SECOND_FACTOR_REQUIRED))

    async def require_second_factor(self, required: bool) -> None:
        if required:
            await self.store.set(keys.SECOND_FACTOR_REQUIRED, 1)
        else:
            await self.store.delete(keys.SECOND_FACTOR_REQUIRED)

    async def check_password(self, name: str, password: str) -> Account:
        account = await self.get(name)
        try:
            if account is None or account.disabled:
                await asyncio.to_thread(_HASHER.hash, password)  # so that timing reveals no names
                raise Unauthorized("wrong_password")
            await asyncio.to_thread(_HASHER.verify, account.password_hash, password)
        except VerificationError:
            raise Unauthorized("wrong_password") from None
        return account

    async def sign_in(self, account: Account) -> str:
        token = secrets.token_urlsafe(32)
        await self.store.set(
            _sign_in_key(token), f"{account.generation} {account.name}", ex=keys.SIGN_IN.lifetime
        )
        return token

    async def signed_in(self, token: str) -> Account | None:
        generation, _, name = (await self.store.get(_sign_in_key(token)) or "").partition(" ")
        account = await self.get(name) if name else None
        if account is None or account.disabled or str(account.generation) != generation:
            return None
        # Setting up a second factor ends earlier sign-ins, so those of an account that has one gave a code.
        return account if account.second_factor or not await self.second_factor_required() else None

    async def sign_out(self, token: str) -> None:
        await self.store.delete(_sign_in_key(token))

    async def edit(
        self,
        name: str,
        change: Callable[[Account], Account],
        also: Callable[[Transaction], None] | None = None,
    ) -> Account:
        """`change` gets the account as it stands, and may refuse by raising. `also` joins the write."""

        async def write(transaction: Transaction) -> Account:
            accounts = Accounts(transaction)
            if (before := await accounts.get(name)) is None:
                raise NotFound("unknown_account", name=name)
            after = change(before)
            others = [account for account in await accounts.all() if account.name != before.name]
            if before.is_admin and not any(account.is_admin for account in (after, *others)):
                raise Conflict("last_admin")
            transaction.multi()
            transaction.hset(keys.STAFF, after.name.casefold(), after.model_dump_json())
            if also:
                also(transaction)
            return after

        return await transact(self.store, write, keys.STAFF)


async def hashed(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise Invalid("short_password", length=SHORTEST_PASSWORD)
    return await asyncio.to_thread(_HASHER.hash, password)


def digest(token: str) -> str:
    """What is stored of a token, so that a copy of the store signs nobody in."""
    return hashlib.sha256(token.encode()).hexdigest()


def _sign_in_key(token: str) -> str:
    return keys.SIGN_IN(digest(token))


def _email(typed: str) -> str:
    """Empty for none."""
    email = normal_email(typed) or ""
    if typed.strip() and not (len(email) <= 254 and _MAILBOX.fullmatch(email)):
        raise Invalid("bad_staff_email")
    return email
