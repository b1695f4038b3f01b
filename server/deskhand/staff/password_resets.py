"""Links, sent by mail, with which staff set a password that they have forgotten."""

import logging
import secrets
from dataclasses import dataclass

from pydantic import BaseModel

from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.errors import Conflict, Forbidden, TooFrequent
from deskhand.languages import Language, translate
from deskhand.notifications import NotSent
from deskhand.notifications.mail import send_mail
from deskhand.shop.ownership import normal_email
from deskhand.staff.accounts import Account, Accounts, digest, hashed
from deskhand.store import keys
from deskhand.store.jobs import Jobs
from deskhand.store.throttle import Rate, Throttle

logger = logging.getLogger(__name__)

LINK_MINUTES = keys.PASSWORD_RESET.seconds // 60

_ASKED_BY_CLIENT = Rate("reset-client", 10, 3600, guards_a_secret=True)
_MAILS_TO_ACCOUNT = Rate("reset-mails", 3, 3600, guards_a_secret=True)


def can_mail_links(settings: Settings) -> bool:
    """A link never takes its address from the request, whose sender could name a site of their own."""
    return bool(settings.smtp_url and settings.public_url)


class _Link(BaseModel):
    """It works while the account is as it was. A new password raises the generation, so it works once."""

    name: str
    generation: int
    email: str

    @classmethod
    def of(cls, account: Account) -> "_Link":
        return cls(name=account.name, generation=account.generation, email=account.email)


@dataclass(frozen=True)
class PasswordResets:
    accounts: Accounts
    config: Config
    throttle: Throttle
    jobs: Jobs

    async def ask(self, typed: str, client: str, language: Language) -> None:
        """A job does the rest, so that neither the answer nor its time tells whether the account exists."""
        await self.throttle.count(_ASKED_BY_CLIENT, client)
        await self.jobs.queue("mail_reset_links", typed, language, key=f"reset {digest(typed)}")

    async def mail_reset_links(self, typed: str, language: Language) -> None:
        """To each account with this name or this email."""
        email = normal_email(typed)
        for account in await self.accounts.all():
            if account.name.casefold() == typed.strip().casefold() or account.email == email:
                try:
                    await self.throttle.count(_MAILS_TO_ACCOUNT, account.name.casefold())
                    await self.mail(account, language)
                except (Conflict, TooFrequent) as error:
                    logger.warning("No reset link went to %s: %s", account.name, error)

    async def mail(self, account: Account, language: Language) -> None:
        settings = await self.config.current()
        if not can_mail_links(settings):
            raise Conflict("no_reset_mail")
        if account.disabled or not account.email:
            raise Conflict("no_reset_address", name=account.name)
        token, link = secrets.token_urlsafe(32), _Link.of(account).model_dump_json()
        await self.accounts.store.set(
            keys.PASSWORD_RESET(digest(token)), link, ex=keys.PASSWORD_RESET.lifetime
        )
        url = f"{str(settings.public_url).rstrip('/')}/staff/sign-in/reset?token={token}"
        words = {"shop": settings.shop_name, "name": account.name, "url": url, "minutes": LINK_MINUTES}
        subject, text = (translate(language, f"reset.mail.{part}", **words) for part in ("subject", "text"))
        try:
            await send_mail(settings, account.email, subject, text)
        except NotSent as error:
            raise Conflict("reset_not_sent", detail=error) from None

    async def account_of(self, token: str) -> Account:
        """Looking uses nothing up, since mail scanners open links."""
        if stored := await self.accounts.store.get(keys.PASSWORD_RESET(digest(token))):
            link = _Link.model_validate_json(stored)
            if (account := await self.accounts.get(link.name)) and _Link.of(account) == link:
                return account
        raise Forbidden("old_reset_link")

    async def use(self, token: str, password: str) -> Account:
        """It signs nobody in, so a second factor is still asked for."""
        link, password_hash = _Link.of(await self.account_of(token)), await hashed(password)

        def change(now: Account) -> Account:
            if _Link.of(now) != link:
                raise Forbidden("old_reset_link")
            return now.signed_out(password_hash=password_hash)

        return await self.accounts.edit(link.name, change)
