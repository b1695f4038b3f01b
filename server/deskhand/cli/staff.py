"""`deskhand staff`."""

from collections.abc import Awaitable, Callable

import click

from deskhand.cli.store import with_store
from deskhand.config.settings import load_settings
from deskhand.conversations.takeover import Takeover
from deskhand.staff.accounts import COMMAND_LINE, MEMBER_AS_RELEASED, Account, Accounts, StaffRole
from deskhand.staff.second_factors import SecondFactors
from deskhand.store import Store
from deskhand.store.audit import Audit
from deskhand.store.cipher import Cipher
from deskhand.store.throttle import Throttle


@click.group()
def staff() -> None:
    """Manage staff accounts."""


@staff.command()
@click.argument("name")
@click.option(
    "--role",
    type=click.Choice(["member", "admin", MEMBER_AS_RELEASED]),
    metavar="[member|admin]",
    help="By default the first account is an admin, and later ones are team members.",
)
@click.password_option(help="Asked for if left out.")
def add(name: str, role: StaffRole | None, password: str) -> None:
    """Add an account. Customers see its name beside its replies."""
    account = _audited("account_added", lambda accounts: accounts.add(name, password, role))
    click.echo(f"Added {account.name} ({account.role}), who can now sign in at /staff.")


@staff.command("password")
@click.argument("name")
@click.password_option(help="Asked for if left out.")
def set_password(name: str, password: str) -> None:
    """Set an account's password, and end its sign-ins."""
    account = _audited("password_changed", lambda accounts: accounts.set_password(name, password))
    click.echo(f"{account.name} has a new password.")


@staff.command()
@click.argument("name")
def disable(name: str) -> None:
    """Disable an account, end its sign-ins, and put its conversations back in the queue."""
    freed = 0

    async def change(accounts: Accounts) -> Account:
        nonlocal freed
        account = await accounts.set_disabled(name, True)
        freed = await Takeover(accounts.store).free_from(account.name)
        return account

    account = _audited("account_disabled", change)
    click.echo(f"{account.name} is disabled. Conversations put back in the queue: {freed}.")


@staff.command("reset-second-factor")
@click.argument("name")
def reset_second_factor(name: str) -> None:
    """Remove an account's two-step sign-in, for someone who has lost their phone and recovery codes."""

    def remove(accounts: Accounts) -> Awaitable[Account]:
        return SecondFactors(accounts, Cipher(load_settings()), Throttle(accounts.store)).remove(name)

    account = _audited("second_factor_removed", remove)
    click.echo(f"{account.name} can sign in with their password, and set up two-step sign-in again.")


def _audited(action: str, change: Callable[[Accounts], Awaitable[Account]]) -> Account:
    async def run(store: Store) -> Account:
        account = await change(Accounts(store))
        await Audit(store).record(COMMAND_LINE, action, account.name)
        return account

    return with_store(load_settings(), run)
