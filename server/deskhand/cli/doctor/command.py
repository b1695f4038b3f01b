"""`deskhand doctor`."""

import json
import sys

import click
import uvloop
from redis.exceptions import RedisError

from deskhand.cli.options import json_option
from deskhand.cli.store import with_store
from deskhand.config.settings import load_settings
from deskhand.errors import SetupError
from deskhand.store import Store
from deskhand.store.connection import explain

_COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}


@click.command()
@click.option("--order", default="", metavar="NUMBER", help="Also look this order up in the connected shop.")
@json_option
def doctor(order: str, as_json: bool) -> None:
    """Check the store, connections, the model, mail and secrets. Exits with 1 if there is a fault."""
    from deskhand.assistant.agent_files import ChatAgents
    from deskhand.cli.doctor.connections import check_connections
    from deskhand.cli.doctor.finding import Finding
    from deskhand.cli.doctor.mail import check_mail
    from deskhand.cli.doctor.model import check_model
    from deskhand.cli.doctor.secrets import check_saved_secrets, check_secrets
    from deskhand.cli.doctor.store import check_store, unusable

    settings = load_settings()
    chat_agents = ChatAgents.load(settings.agent_folders)

    async def of_store(store: Store) -> list[Finding]:
        checks = (
            check_store(store),
            check_connections(settings, store, order),
            check_saved_secrets(settings, store),
        )
        return [finding for check in checks async for finding in check]

    async def of_the_rest() -> list[Finding]:
        models = {agent.model for agent in chat_agents.files.values()}
        checks = check_model(settings, models), check_mail(settings), check_secrets(settings)
        return [finding for check in checks async for finding in check]

    try:
        findings = with_store(settings, of_store)
    except SetupError as error:
        findings = [unusable(str(error))]
    except RedisError as error:
        findings = [unusable(explain(error))]
    findings += uvloop.run(of_the_rest())

    if as_json:
        click.echo(json.dumps({"findings": [finding.as_json() for finding in findings]}))
    else:
        for finding in findings:
            level = click.style(f"{finding.level:<6}", fg=_COLOURS[finding.level])
            click.echo(f"{level}{finding.subject:<9}{finding.text}")
            if finding.fix:
                click.echo(f"{'':15}{finding.fix}")
    sys.exit(any(finding.level == "fault" for finding in findings))
