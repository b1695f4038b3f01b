"""The one place where parts are built and joined."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from functools import cache
from pathlib import Path

import agents
import docket
from fastapi import FastAPI

from deskhand import demo as sample
from deskhand.actions.execution import Executor
from deskhand.actions.ledger import Ledger
from deskhand.actions.policy import Policy
from deskhand.actions.proposals import Proposals
from deskhand.actions.requests import Requests
from deskhand.actions.reviews import Reviews
from deskhand.assistant.builtin.intents import SUFFIX, Classifier, load_examples
from deskhand.assistant.context import Services
from deskhand.assistant.desk_agents import desk_agents
from deskhand.assistant.models.budget import Budget
from deskhand.assistant.models.llm import Llm
from deskhand.assistant.roster import Roster
from deskhand.assistant.summary import Summariser
from deskhand.assistant.team import build_team
from deskhand.assistant.turn import Assistant
from deskhand.assistant.versions import Versions
from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.conversations.fanout import Fanout, check_channel_rights
from deskhand.conversations.log import Conversations
from deskhand.conversations.photos import Photos
from deskhand.conversations.search import Search
from deskhand.conversations.takeover import Takeover
from deskhand.conversations.worker import Worker
from deskhand.demo.history import write_history
from deskhand.desk import Desk
from deskhand.errors import SetupError
from deskhand.insights.alerts import Alerts
from deskhand.insights.approvals import Approvals
from deskhand.insights.opinions import Opinions
from deskhand.insights.reports.service import Reports
from deskhand.insights.totals import OnCounted, Totals
from deskhand.knowledge.articles import Articles
from deskhand.knowledge.embeddings import Embeddings
from deskhand.network.clients import web_client
from deskhand.network.mcp import connected
from deskhand.notifications.notifier import Notifier
from deskhand.notifications.outbox import Outbox
from deskhand.shop.builtin import BuiltInShop
from deskhand.shop.guests import Guests
from deskhand.shop.shops import Shops
from deskhand.staff.accounts import Accounts
from deskhand.staff.comparison import Comparison
from deskhand.staff.inbox import Inbox
from deskhand.staff.jobs import ScheduledJobs
from deskhand.staff.presence import Presence
from deskhand.staff.privacy import Privacy
from deskhand.staff.saved_replies import SavedReplies
from deskhand.staff.saved_secrets import encrypt_saved, locked
from deskhand.staff.translation import Translator
from deskhand.store import JOBS, connect, own_secret
from deskhand.store.audit import Audit
from deskhand.store.throttle import Throttle
from deskhand.web.site import build_site

logger = logging.getLogger(__name__)


@asynccontextmanager
async def open_desk(
    settings: Settings, redis_url: str, *, demo: bool = False, live: bool = False, sealed: bool = False
) -> AsyncIterator[Desk]:
    """With `live`, the built-in shop stands for a real one. With `sealed`, no MCP tool changes anything."""
    agent_folders = settings.agent_folders
    roster = Roster.load(agent_folders)
    servers = roster.mcp_servers()
    team = build_team(roster, servers)
    if not settings.openai_tracing:
        agents.set_trace_processors([])  # the SDK's default one uploads to OpenAI
    async with (
        connect(redis_url) as store,
        docket.Docket(JOBS, _with_room(redis_url), execution_ttl=timedelta(0)) as jobs,
        web_client() as http,
        connected(servers),
        AsyncExitStack() as closing,
    ):
        await check_channel_rights(store)
        await encrypt_saved(store, settings)
        if names := await locked(store, settings):
            logger.error("Saved under another secret key, and not working: %s", ", ".join(names))
        if demo:
            settings = await sample.with_secret(settings, store)
        shop = BuiltInShop(store, settings.phone_region, live=live or demo)
        conversations = Conversations(store)
        articles = Articles(store, Embeddings(store, settings) if settings.embedding_model else None)
        ledger, requests = Ledger(store), Requests(store)
        config = Config(store, settings)
        audit, photos, search = Audit(store), Photos(store), Search(conversations)
        shops = Shops(shop, config, http)
        policy = Policy.of(await config.current())
        throttle = Throttle(store, enabled=settings.rate_limit == "on")
        privacy = Privacy(conversations, photos, ledger, requests, shops, config, audit)
        ScheduledJobs(conversations, config, search, privacy, shop).schedule(jobs)
        executor = Executor(ledger, shops, {} if sealed else servers, config, jobs)
        proposals = Proposals(ledger, shops, config, executor)
        llm = Llm.of(settings, Budget(store, settings, config))
        services = Services(shops, policy, proposals, requests, articles, config)
        assistant = Assistant(
            conversations=conversations,
            services=services,
            versions=Versions(store, roster),
            team=team,
            classifier=classifier_for(agent_folders, frozenset(roster.agents)),
            llm=llm,
            summariser=Summariser(conversations, llm, jobs) if llm else None,
            settings=settings,
        )
        outbox = Outbox(store, jobs, Notifier(settings), http)
        totals = Totals(conversations, config, _span_export(settings, conversations, closing))
        reports = Reports(
            store, jobs, settings, config, agent_folders, llm, shops, totals, search, articles, outbox
        )
        alerts = Alerts(totals, ledger, reports, outbox, settings)
        comparison = Comparison(store, settings, redis_url)
        approvals = Approvals(
            ledger, outbox, jobs, settings.public_url, bool(llm) and settings.second_opinion
        )
        for job in (totals.count_conversations, alerts.check_alerts, approvals.announce_reviews):
            jobs.register(job)
        if llm:
            advisers = desk_agents(agent_folders, "opinion")
            jobs.register(Opinions(conversations, ledger, shops, config, llm, advisers).give_opinion)
            closing.push_async_callback(llm.close)
        for close in (articles.close, reports.close, comparison.close):
            closing.push_async_callback(close)
        if demo:
            await sample.stock(shops, articles, policy)
            await write_history(store)
        await reports.start()
        yield Desk(
            settings=settings,
            store=store,
            docket=jobs,
            throttle=throttle,
            shops=shops,
            conversations=conversations,
            fanout=Fanout(conversations),
            articles=articles,
            guests=Guests(
                store, shops, Notifier(settings), throttle, await own_secret(store, "guest-passes")
            ),
            proposals=proposals,
            reviews=Reviews(ledger, executor, shops, audit),
            requests=requests,
            assistant=assistant,
            accounts=Accounts(store),
            inbox=Inbox(conversations, ledger, requests, search, config),
            takeover=Takeover(store),
            photos=photos,
            presence=Presence(store),
            saved_replies=SavedReplies(store),
            translator=Translator(store, llm) if llm else None,
            config=config,
            privacy=privacy,
            audit=audit,
            outbox=outbox,
            totals=totals,
            reports=reports,
            alerts=alerts,
            comparison=comparison,
            sample_customers=sample.CUSTOMERS if demo else (),
        )


@asynccontextmanager
async def working(desk: Desk) -> AsyncIterator[None]:
    """Take turns and run jobs while the block lasts."""
    jobs = docket.Worker(
        desk.docket, redelivery_timeout=timedelta(seconds=10), reconnection_delay=timedelta(seconds=1)
    )
    async with asyncio.TaskGroup() as tasks, jobs, Worker(desk.store, desk.assistant.take_turn).running():
        tasks.create_task(jobs.run_forever())
        yield


def web_app(desk: Desk) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with desk.fanout.running(), working(desk):
            yield

    return build_site(desk, lifespan)


@cache
def classifier_for(agent_folders: tuple[Path, ...], names: frozenset[str]) -> Classifier:
    paths = [path for folder in agent_folders for path in sorted(folder.glob(f"*{SUFFIX}"))]
    for path in paths:
        if (name := path.name.removesuffix(SUFFIX)) not in names:
            raise SetupError(f"{path}: there is no agent file {name}.md for these examples")
    try:
        return Classifier([example for path in paths for example in load_examples(path)])
    except ValueError as error:
        raise SetupError(str(error)) from None


def _span_export(
    settings: Settings, conversations: Conversations, closing: AsyncExitStack
) -> OnCounted | None:
    if not settings.otlp_url:
        return None
    from deskhand.insights.spans import Spans  # slow to import, and few shops want it

    spans = Spans(conversations, settings.otlp_url)
    closing.push_async_callback(spans.close)
    return spans.export


def _with_room(url: str) -> str:
    # The docket opens a connection per running task, and stalls when its default pool is full.
    return f"{url}{'&' if '?' in url else '?'}max_connections=2000"
