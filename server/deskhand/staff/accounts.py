"""Named staff accounts, and their sign-ins."""

import asyncio
import hashlib
import re
import secrets
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from pydantic import BaseModel, BeforeValidator, PlainSerializer

from deskhand.errors import Conflict, Invalid, NotFound, Unauthorized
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


class Account(BaseModel):
    name: str
    password_hash: str
    role: StaffRole = "member"
    disabled: bool = False
    generation: int = 0  # raising it ends every sign-in

    @property
    def is_admin(self) -> bool:
        return self.role == "admin" and not self.disabled


@dataclass(frozen=True)
class Accounts:
    store: Store

    async def add(self, name: str, password: str, role: StaffRole | None = None) -> Account:
        """With no role, the first account is an admin and later ones are members."""
        name = name.strip()
        if not re.fullmatch(r"\w[\w .@'-]{0,59}", name):
            raise Invalid("bad_name")
        role = role or ("member" if await self.store.exists(keys.STAFF) else "admin")
        account = Account(name=name, password_hash=await _hashed(password), role=role)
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
        return await self._change(name, signs_out=False, role=role)

    async def set_disabled(self, name: str, disabled: bool) -> Account:
        return await self._change(name, signs_out=disabled, disabled=disabled)

    async def set_password(self, name: str, password: str) -> Account:
        return await self._change(name, signs_out=True, password_hash=await _hashed(password))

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
        return account if account and not account.disabled and str(account.generation) == generation else None

    async def sign_out(self, token: str) -> None:
        await self.store.delete(_sign_in_key(token))

    async def _change(self, name: str, *, signs_out: bool, **fields: Any) -> Account:
        async def write(transaction: Transaction) -> Account:
            accounts = Accounts(transaction)
            if (before := await accounts.get(name)) is None:
                raise NotFound("unknown_account", name=name)
            after = before.model_copy(update={**fields, "generation": before.generation + signs_out})
            others = [account for account in await accounts.all() if account.name != before.name]
            if before.is_admin and not any(account.is_admin for account in (after, *others)):
                raise Conflict("last_admin")
            transaction.multi()
            transaction.hset(keys.STAFF, after.name.casefold(), after.model_dump_json())
            return after

        return await transact(self.store, write, keys.STAFF)


async def _hashed(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise Invalid("short_password", length=SHORTEST_PASSWORD)
    return await asyncio.to_thread(_HASHER.hash, password)


def _sign_in_key(token: str) -> str:
    # Hashed, so that a copy of the store signs nobody in.
    return keys.SIGN_IN(hashlib.sha256(token.encode()).hexdigest())
