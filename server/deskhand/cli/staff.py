"""`deskhand staff`."""

from collections.abc import Awaitable, Callable

import click

from deskhand.cli.store import with_store
from deskhand.config.settings import load_settings
from deskhand.staff.accounts import COMMAND_LINE, MEMBER_AS_RELEASED, Account, Accounts, StaffRole
from deskhand.store import Store
from deskhand.store.audit import Audit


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
    """Disable an account, and end its sign-ins."""
    account = _audited("account_disabled", lambda accounts: accounts.set_disabled(name, True))
    click.echo(f"{account.name} is disabled.")


def _audited(action: str, change: Callable[[Accounts], Awaitable[Account]]) -> Account:
    async def run(store: Store) -> Account:
        account = await change(Accounts(store))
        await Audit(store).record(COMMAND_LINE, action, account.name)
        return account

    return with_store(load_settings(), run)
