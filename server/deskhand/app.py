"""The one place where parts are built and joined."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

import agents
from fastapi import FastAPI

from deskhand.actions.execution import Executor
from deskhand.actions.ledger import Ledger
from deskhand.actions.policy import Policy
from deskhand.actions.proposals import Proposals
from deskhand.actions.request_calls import RequestCalls
from deskhand.actions.requests import Requests
from deskhand.actions.returns.labels import Labels
from deskhand.actions.returns.service import Returns
from deskhand.actions.reviews import Reviews
from deskhand.actions.withdrawals import Withdrawals
from deskhand.assistant.agent_files import ChatAgents, TaskAgentFile, load_agents
from deskhand.assistant.agents import build_agents
from deskhand.assistant.builtin.training import classifier_for
from deskhand.assistant.context import Services
from deskhand.assistant.drafts import Drafter
from deskhand.assistant.models.budget import Budget
from deskhand.assistant.models.llm import Llm
from deskhand.assistant.summary import Summariser
from deskhand.assistant.turn import Assistant
from deskhand.assistant.versions import Versions
from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.conversations.attachments import Attachments
from deskhand.conversations.fanout import Fanout, check_channel_rights
from deskhand.conversations.log import Conversations
from deskhand.conversations.photos import Photos
from deskhand.conversations.search import Search
from deskhand.conversations.snoozes import Snoozes
from deskhand.conversations.tags import Tags
from deskhand.conversations.takeover import Takeover
from deskhand.conversations.worker import Worker
from deskhand.demo import sample_shop
from deskhand.demo.history import write_history
from deskhand.insights.alerts import Alerts
from deskhand.insights.approvals import Approvals
from deskhand.insights.opinions import Opinions
from deskhand.insights.reports.job import ReportJob
from deskhand.insights.reports.service import Reports
from deskhand.insights.totals import OnCounted, Totals
from deskhand.knowledge.articles import Articles
from deskhand.knowledge.embeddings import Embeddings
from deskhand.network.clients import web_client
from deskhand.network.mcp import connected
from deskhand.notifications.outbox import SWEEP_SECONDS, Outbox
from deskhand.shop.guests import Guests
from deskhand.shop.imported_shop import ImportedShop
from deskhand.shop.importing.mappings import Mappings
from deskhand.shop.shops import Shops
from deskhand.staff.accounts import Accounts
from deskhand.staff.checklist import Checklist
from deskhand.staff.importing import OrderImport
from deskhand.staff.inbox import Inbox
from deskhand.staff.password_resets import PasswordResets
from deskhand.staff.privacy.service import Privacy
from deskhand.staff.prompt_comparison import PromptComparison
from deskhand.staff.saved_replies import SavedReplies
from deskhand.staff.saved_secrets import encrypt_saved, locked
from deskhand.staff.second_factors import SecondFactors
from deskhand.staff.translation import Translator
from deskhand.staff.unanswered import Unanswered
from deskhand.staff.waiting import reassure_the_waiting
from deskhand.store import Store, keys
from deskhand.store.audit import Audit
from deskhand.store.cipher import Cipher
from deskhand.store.connection import connect
from deskhand.store.jobs import open_jobs
from deskhand.store.secrets import own_secret
from deskhand.store.throttle import Throttle
from deskhand.web.answers import Answers
from deskhand.web.entrance import Entrance
from deskhand.web.intake import Intake
from deskhand.web.proofs import Proofs
from deskhand.web.site import build_site
from deskhand.web.streams import Feeds
from deskhand.web.templates import Templates

logger = logging.getLogger(__name__)


class Parts:
    """Built a row of packages at a time, from the bottom up. A route finds one by its class."""

    async def build(
        self, settings: Settings, redis_url: str, stack: AsyncExitStack, demo: bool, live: bool, sealed: bool
    ) -> None:
        self.chat_agents = chat_agents = ChatAgents.load(settings.agent_folders)
        servers = chat_agents.mcp_servers()
        built = build_agents(chat_agents, servers)  # refuses a mistake in a file before any server starts

        def task_agent(subfolder: str, name: str) -> TaskAgentFile:
            # A shop may keep other files in a subfolder of that name, such as its old prompts.
            return load_agents(settings.agent_folders, subfolder, TaskAgentFile, only=name)[name]

        self.store = store = await stack.enter_async_context(connect(redis_url))
        self.jobs = jobs = await stack.enter_async_context(open_jobs(redis_url))
        http = await stack.enter_async_context(web_client())
        await stack.enter_async_context(connected(servers))
        await _check_store(store, settings)
        self.settings = settings = await sample_shop.with_secret(settings, store) if demo else settings
        self.config = config = Config(store, settings)
        await config.current()  # for code that reads `config.settings`
        self.audit = audit = Audit(store)
        self.throttle = Throttle(store, enabled=settings.rate_limit == "on")

        imported = ImportedShop(store, config, live=live or demo)
        self.shops = shops = Shops(imported, config, http, jobs)
        self.guests = Guests(
            store, shops, settings, self.throttle, await own_secret(store, keys.GUEST_SECRET)
        )
        self.outbox = outbox = Outbox(store, jobs, settings, http)

        self.conversations = conversations = Conversations(store)
        self.fanout = Fanout(conversations)
        self.search = search = Search(conversations)
        self.takeover = Takeover(store)
        self.tags, self.snoozes = Tags(store), Snoozes(store)
        self.photos = Photos(store)
        self.attachments = Attachments(store, self.photos)
        by_meaning = settings.embedding_model or settings.local_embeddings
        embeddings = Embeddings(store, settings) if by_meaning else None
        self.articles = articles = Articles(store, embeddings, jobs)
        stack.push_async_callback(articles.close)

        self.ledger = ledger = Ledger(store)
        self.requests = requests = Requests(store)
        self.request_calls = calls = RequestCalls(
            ledger, config, {} if sealed else servers, None if sealed else http
        )
        self.executor = Executor(ledger, shops, calls.servers, config, jobs, calls)
        self.proposals = Proposals(ledger, shops, config, self.executor)
        self.reviews = Reviews(ledger, self.executor, shops, audit)
        self.returns = Returns(ledger, self.proposals, shops, conversations, config, jobs, self.throttle)
        self.labels = Labels(ledger, config, audit)
        self.withdrawals = Withdrawals(ledger, shops, conversations, config)
        self.differences = self.reviews.differences

        self.llm = llm = Llm.of(settings, Budget(config))
        summariser = None
        if llm:
            stack.push_async_callback(llm.close)
            summariser = Summariser(conversations, llm, task_agent("history", "summariser"), jobs)
            advisers = load_agents(settings.agent_folders, "opinion", TaskAgentFile)
            opinions = Opinions(conversations, ledger, shops, config, llm, advisers)
            jobs.on_demand(summariser.summarise, opinions.give_opinion)
        self.translator = Translator(store, llm, task_agent("translation", "translator")) if llm else None
        self.versions = Versions(store, chat_agents)
        services = Services(shops, self.proposals, requests, articles, config, self.returns)
        self.drafter = (
            Drafter(conversations, services, chat_agents, llm, task_agent("draft", "drafter"))
            if llm
            else None
        )
        self.assistant = Assistant(
            conversations=conversations,
            services=services,
            versions=self.versions,
            agents=built,
            classifier=classifier_for(settings.agent_folders, frozenset(chat_agents.files)),
            llm=llm,
            summariser=summariser,
            settings=settings,
        )

        self.accounts = Accounts(store)
        self.second_factors = SecondFactors(self.accounts, Cipher(settings), self.throttle)
        self.password_resets = PasswordResets(self.accounts, config, self.throttle, jobs)
        self.inbox = Inbox(conversations, ledger, requests, search, config, imported)
        self.order_import = OrderImport(imported, Mappings(store), self.differences, audit)
        self.checklist = Checklist(config, imported, articles)
        self.saved_replies = SavedReplies(store)
        self.unanswered = Unanswered(search)
        self.privacy = Privacy(conversations, self.attachments, ledger, requests, shops, config, audit)
        self.comparison = PromptComparison(store, jobs, settings, redis_url)
        self.sample_customers = sample_shop.SampleCustomers(sample_shop.CUSTOMERS if demo else ())

        self.totals = Totals(conversations, config, _span_export(settings, conversations, stack))
        self.reports = Reports(config, jobs, outbox.destinations)
        self.alerts = Alerts(config, self.totals, ledger, self.reports, outbox)
        report_job = ReportJob(config, llm, shops, self.totals, search, articles, outbox)
        approvals = Approvals(ledger, outbox, jobs, wants_opinions=bool(llm) and settings.second_opinion)

        # Background work other than turns.
        jobs.on_demand(self.executor.carry_out, self.executor.look_up_restored, outbox.deliver_next)
        jobs.slow(report_job.run_report, self.comparison.compare_prompts)
        jobs.lookups(articles.embed_articles, shops.ask_carrier, self.returns.mail_reminder)
        jobs.lookups(self.password_resets.mail_reset_links)
        jobs.every(2, self.executor.sweep_proposals)
        jobs.every(2, self.reports.sweep_reports)
        jobs.every(SWEEP_SECONDS, outbox.sweep_deliveries)
        jobs.every(3, approvals.announce_reviews)
        jobs.every(3, search.index_conversations)
        jobs.every(3, self.totals.catch_up, "count_conversations")
        jobs.every(3, imported.store_ready, "finish_imports")
        jobs.every(3, partial(reassure_the_waiting, conversations, config), "reassure_the_waiting")
        jobs.every(10, self.snoozes.wake_the_due)
        jobs.every(10, self.withdrawals.acknowledge_withdrawals)
        jobs.every(15, self.alerts.check_alerts)
        jobs.every(30, self.returns.sweep_returns)
        jobs.every(3600, self.privacy.enforce_retention)


@asynccontextmanager
async def open_desk(
    settings: Settings, redis_url: str, *, demo: bool = False, live: bool = False, sealed: bool = False
) -> AsyncIterator[Parts]:
    """With `live`, the imported shop stands for a real one. With `sealed`, no tool or webhook is called."""
    if not settings.openai_tracing:
        agents.set_trace_processors([])  # the SDK's default one uploads to OpenAI
    async with AsyncExitStack() as stack:
        parts = Parts()
        await parts.build(settings, redis_url, stack, demo=demo, live=live, sealed=sealed)
        if demo:
            await sample_shop.stock(parts.shops, parts.articles, Policy.of(parts.config.settings))
            await sample_shop.add_request_types(parts.config)
            await write_history(parts.store)
        for account in await parts.accounts.all():
            if account.disabled:  # release 0.1.0 left them their conversations
                await parts.takeover.free_from(account.name)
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
    entrance = Entrance(parts.conversations, parts.shops, parts.ledger)
    proofs = Proofs(parts.conversations, parts.guests)
    intake = Intake(
        parts.conversations,
        parts.shops,
        parts.config,
        parts.throttle,
        entrance,
        proofs,
        parts.assistant.services,
    )
    answers = Answers(parts.conversations, intake)
    feeds = Feeds(parts.conversations, parts.fanout, parts.differences)
    return build_site(
        parts.settings,
        parts.store,
        templates,
        [*vars(parts).values(), entrance, proofs, intake, answers, feeds],
        lifespan,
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
