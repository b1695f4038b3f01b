"""The `deskhand` command. Commands import the app only when they run, since it takes seconds to load."""

import gc
from typing import Any

import click
from redis.exceptions import RedisError

from deskhand.cli import articles, backups, evaluate, orders, products, serve, staff
from deskhand.cli.doctor.command import doctor
from deskhand.config import logs
from deskhand.errors import DeskhandError, SetupError
from deskhand.store.connection import explain


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (SetupError, DeskhandError) as error:
            raise click.ClickException(str(error)) from None
        except RedisError as error:
            raise click.ClickException(explain(error)) from None


@click.group(
    cls=_Commands,
    commands=[
        articles.articles,
        backups.backup,
        backups.restore,
        doctor,
        serve.demo,
        serve.serve,
        serve.worker,
        orders.import_,
        products.products,
        staff.staff,
        evaluate.eval_,
    ],
)
@click.version_option(package_name="deskhand")
def main() -> None:
    """A self-hosted AI support desk for online shops."""
    gc.set_threshold(20_000)  # at the default, collecting is a good part of starting and of every turn
    logs.set_up()
