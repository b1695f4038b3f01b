"""The one place where parts are built and joined."""

import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

import agents
from fastapi import FastAPI
from httpx import AsyncClient
from pydantic import SecretStr

from deskhand.actions.execution import Executor
from deskhand.actions.ledger import Ledger
from deskhand.actions.policy import Policy
from deskhand.actions.proposals import Proposals
from deskhand.actions.requests import Requests
from deskhand.actions.reviews import Reviews
from deskhand.assistant.agent_files import ChatAgents, TaskAgentFile, load_agents
from deskhand.assistant.agents import build_agents
from deskhand.assistant.builtin.training import classifier_for
from deskhand.assistant.context import Services, Turn
from deskhand.assistant.models.budget import Budget
from deskhand.assistant.models.llm import Llm
from deskhand.assistant.summary import Summariser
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
from deskhand.demo import sample_shop
from deskhand.demo.history import write_history
from deskhand.insights.alerts import Alerts
from deskhand.insights.approvals import Approvals
from deskhand.insights.opinions import Opinions
from deskhand.insights.reports.service import Reports
from deskhand.insights.totals import OnCounted, Totals
from deskhand.knowledge.articles import Articles
from deskhand.knowledge.embeddings import Embeddings
from deskhand.network.clients import web_client
from deskhand.network.mcp import McpServer, connected
from deskhand.notifications.outbox import SWEEP_SECONDS, Outbox
from deskhand.shop.guests import Guests
from deskhand.shop.imported_shop import ImportedShop
from deskhand.shop.importing.mappings import Mappings
from deskhand.shop.shops import Shops
from deskhand.staff.accounts import Accounts
from deskhand.staff.checklist import Checklist
from deskhand.staff.importing import OrderImport
from deskhand.staff.inbox import Inbox
from deskhand.staff.presence import Presence
from deskhand.staff.privacy.service import Privacy
from deskhand.staff.prompt_comparison import PromptComparison
from deskhand.staff.saved_replies import SavedReplies
from deskhand.staff.saved_secrets import encrypt_saved, locked
from deskhand.staff.translation import Translator
from deskhand.staff.unanswered import Unanswered
from deskhand.staff.waiting import reassure_the_waiting
from deskhand.store import Store, keys
from deskhand.store.audit import Audit
from deskhand.store.connection import connect
from deskhand.store.jobs import Jobs, open_jobs
from deskhand.store.secrets import own_secret
from deskhand.store.throttle import Throttle
from deskhand.web.intake import Intake
from deskhand.web.site import build_site
from deskhand.web.streams import Feeds
from deskhand.web.templates import Templates

logger = logging.getLogger(__name__)


class Parts:
    """Built a row of packages at a time, from the bottom up. A route finds one by its class."""

    def __init__(self, settings: Settings, store: Store, jobs: Jobs, *, demo: bool) -> None:
        self.settings, self.store, self.jobs = settings, store, jobs
        self.config = Config(store, settings)
        self.audit = Audit(store)
        self.throttle = Throttle(store, enabled=settings.rate_limit == "on")
        self.sample_customers = sample_shop.SampleCustomers(sample_shop.CUSTOMERS if demo else ())

    def add_shop(self, http: AsyncClient, pass_secret: SecretStr, *, live: bool) -> None:
        store, settings = self.store, self.settings
        self.shops = Shops(
            ImportedShop(store, settings.phone_region, live=live), self.config, http, self.jobs
        )
        self.guests = Guests(store, self.shops, settings, self.throttle, pass_secret)
        self.outbox = Outbox(store, self.jobs, settings, http)

    def add_conversations(self, closing: AsyncExitStack) -> None:
        store, settings = self.store, self.settings
        self.conversations = Conversations(store)
        self.fanout = Fanout(self.conversations)
        self.search = Search(self.conversations)
        self.takeover = Takeover(store)
        self.photos = Photos(store)
        embeddings = Embeddings(store, settings) if settings.embedding_model else None
        self.articles = Articles(store, embeddings, self.jobs)
        closing.push_async_callback(self.articles.close)

    def add_actions(self, servers: Mapping[str, McpServer]) -> None:
        self.ledger = Ledger(self.store)
        self.requests = Requests(self.store)
        self.executor = executor = Executor(self.ledger, self.shops, servers, self.config, self.jobs)
        self.proposals = Proposals(self.ledger, self.shops, self.config, executor)
        self.reviews = Reviews(self.ledger, executor, self.shops, self.audit)
        self.differences = self.reviews.differences

    def add_assistant(
        self, chat_agents: ChatAgents, built: dict[str, agents.Agent[Turn]], closing: AsyncExitStack
    ) -> None:
        settings = self.settings
        self.llm = llm = Llm.of(settings, Budget(self.store, settings, self.config))
        self.chat_agents = chat_agents
        self.versions = Versions(self.store, chat_agents)
        self.summariser = (
            Summariser(self.conversations, llm, self._agents("history")["summariser"], self.jobs)
            if llm
            else None
        )
        self.assistant = Assistant(
            conversations=self.conversations,
            services=Services(self.shops, self.proposals, self.requests, self.articles, self.config),
            versions=self.versions,
            agents=built,
            classifier=classifier_for(settings.agent_folders, frozenset(chat_agents.files)),
            llm=llm,
            summariser=self.summariser,
            settings=settings,
        )
        if llm:
            closing.push_async_callback(llm.close)

    def add_staff(self, redis_url: str) -> None:
        store, conversations, config = self.store, self.conversations, self.config
        self.accounts = Accounts(store)
        self.inbox = Inbox(conversations, self.ledger, self.requests, self.search, config)
        self.order_import = OrderImport(self.shops.imported, Mappings(store), self.differences, self.audit)
        self.checklist = Checklist(config, self.shops.imported, self.articles)
        self.presence = Presence(store)
        self.saved_replies = SavedReplies(store)
        self.unanswered = Unanswered(self.search)
        self.translator = (
            Translator(store, self.llm, self._agents("translation")["translator"]) if self.llm else None
        )
        self.privacy = Privacy(
            conversations, self.photos, self.ledger, self.requests, self.shops, config, self.audit
        )
        self.comparison = PromptComparison(store, self.jobs, self.settings, redis_url)

    def add_insights(self, closing: AsyncExitStack) -> None:
        settings, config, jobs, llm = self.settings, self.config, self.jobs, self.llm
        self.totals = Totals(self.conversations, config, _span_export(settings, self.conversations, closing))
        self.reports = Reports(
            self.store,
            jobs,
            settings,
            config,
            settings.agent_folders,
            llm,
            self.shops,
            self.totals,
            self.search,
            self.articles,
            self.outbox,
        )
        self.alerts = Alerts(self.totals, self.ledger, self.reports, self.outbox, settings)
        self.approvals = Approvals(
            self.ledger, self.outbox, jobs, settings.public_url, bool(llm) and settings.second_opinion
        )
        self.opinions = None
        if llm:
            advisers = self._agents("opinion")
            self.opinions = Opinions(self.conversations, self.ledger, self.shops, config, llm, advisers)

    def add_jobs(self) -> None:
        """All background work other than turns."""
        jobs = self.jobs
        jobs.on_demand(self.executor.carry_out, self.executor.look_up_restored, self.outbox.deliver_next)
        if self.summariser and self.opinions:
            jobs.on_demand(self.summariser.summarise, self.opinions.give_opinion)
        jobs.slow(self.reports.job.run_report, self.comparison.compare_prompts)
        jobs.slow(self.articles.embed_articles, self.shops.ask_carrier)

        jobs.every(2, self.executor.sweep_proposals)
        jobs.every(2, self.reports.sweep_reports)
        jobs.every(SWEEP_SECONDS, self.outbox.sweep_deliveries)
        jobs.every(3, self.approvals.announce_reviews)
        jobs.every(3, self.search.catch_up, "index_conversations")
        jobs.every(3, self.totals.catch_up, "count_conversations")
        jobs.every(3, self.shops.imported.store_ready, "finish_imports")
        jobs.every(3, partial(reassure_the_waiting, self.conversations, self.config), "reassure_the_waiting")
        jobs.every(15, self.alerts.check_alerts)
        jobs.every(3600, self.privacy.enforce_retention)

    def _agents(self, task: str) -> dict[str, TaskAgentFile]:
        return load_agents(self.settings.agent_folders, task, TaskAgentFile)


@asynccontextmanager
async def open_desk(
    settings: Settings, redis_url: str, *, demo: bool = False, live: bool = False, sealed: bool = False
) -> AsyncIterator[Parts]:
    """With `live`, the imported shop stands for a real one. With `sealed`, no MCP tool changes anything."""
    chat_agents = ChatAgents.load(settings.agent_folders)
    servers = chat_agents.mcp_servers()
    built = build_agents(chat_agents, servers)  # refuses a mistake in a file before any server is started
    if not settings.openai_tracing:
        agents.set_trace_processors([])  # the SDK's default one uploads to OpenAI
    async with (
        connect(redis_url) as store,
        open_jobs(redis_url) as jobs,
        web_client() as http,
        connected(servers),
        AsyncExitStack() as closing,
    ):
        await _check_store(store, settings)
        if demo:
            settings = await sample_shop.with_secret(settings, store)
        parts = Parts(settings, store, jobs, demo=demo)
        policy = Policy.of(await parts.config.current())
        parts.add_shop(http, await own_secret(store, keys.GUEST_SECRET), live=live or demo)
        parts.add_conversations(closing)
        parts.add_actions({} if sealed else servers)
        parts.add_assistant(chat_agents, built, closing)
        parts.add_staff(redis_url)
        parts.add_insights(closing)
        parts.add_jobs()
        if demo:
            await sample_shop.stock(parts.shops, parts.articles, policy)
            await write_history(store)
        await parts.reports.schedules.settled()  # a new store owes no report from before now
        yield parts


@asynccontextmanager
async def working(parts: Parts) -> AsyncIterator[None]:
    """Take turns and run jobs while the block lasts."""
    async with parts.jobs.running(), Worker(parts.store, parts.assistant.take_turn).running():
        yield


def web_app(parts: Parts) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with parts.fanout.running(), working(parts):
            yield

    templates = Templates(
        parts.config, parts.chat_agents, parts.sample_customers, has_endpoint=bool(parts.llm)
    )
    intake = Intake(parts.conversations, parts.shops, parts.config, parts.throttle)
    feeds = Feeds(parts.conversations, parts.fanout, parts.differences)
    return build_site(
        parts.settings, parts.store, templates, [*vars(parts).values(), intake, feeds], lifespan
    )


async def _check_store(store: Store, settings: Settings) -> None:
    await check_channel_rights(store)
    await encrypt_saved(store, settings)
    if names := await locked(store, settings):
        logger.error("Saved under another secret key, and not working: %s", ", ".join(names))


def _span_export(
    settings: Settings, conversations: Conversations, closing: AsyncExitStack
) -> OnCounted | None:
    if not settings.otlp_url:
        return None
    from deskhand.insights.spans import Spans  # slow to import, and few shops want it

    spans = Spans(conversations, settings.otlp_url)
    closing.push_async_callback(spans.close)
    return spans.export
