"""The FastAPI application: its routers, its middleware and its health checks."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, Depends, FastAPI, Response
from fastapi.staticfiles import StaticFiles
from starlette.routing import BaseRoute
from starlette.types import Lifespan

from deskhand.actions.kinds import KINDS
from deskhand.config import folders
from deskhand.config.settings import Settings
from deskhand.insights.alerts import Alerts
from deskhand.insights.metrics import exposition
from deskhand.insights.totals import Totals
from deskhand.network.urls import root_of
from deskhand.staff.inbox import Inbox
from deskhand.store import Store
from deskhand.store.connection import check_writable
from deskhand.web import (
    answer_form,
    api,
    chat,
    customer_sign_in,
    error_responses,
    returns,
    returns_api,
    uploads,
    widget,
    withdrawal,
)
from deskhand.web.access import read_config, require_api_key
from deskhand.web.double_submits import DoubleSubmits
from deskhand.web.hosting import UnderPath
from deskhand.web.parts import TheStore, Use, provide
from deskhand.web.security import Security
from deskhand.web.staff import (
    articles,
    connections,
    conversations,
    country,
    dashboard,
    differences,
    first_account,
    importing,
    inbox,
    notifications,
    own_account,
    password_resets,
    policy,
    privacy,
    products,
    prompts,
    proposals,
    reports,
    request_types,
    saved_replies,
    second_factors,
    sign_in,
    sorting,
    team,
    traces,
)
from deskhand.web.staff import returns as staff_returns
from deskhand.web.staff import settings as shop_settings
from deskhand.web.templates import Templates

health = APIRouter()


@health.get("/healthz")
async def alive() -> dict[str, str]:
    return {"status": "ok"}


@health.get("/readyz")
async def ready(store: TheStore) -> dict[str, str]:
    await check_writable(store)
    return {"status": "ok"}


@health.get("/metrics", dependencies=[Depends(require_api_key)])
async def metrics(totals: Use[Totals], inbox: Use[Inbox], alerts: Use[Alerts]) -> Response:
    content = await exposition(totals, await inbox.lengths(), await alerts.firing())
    return Response(content, media_type="text/plain; version=0.0.4")


APIS = api.router, api.staff, returns_api.router, returns_api.staff, uploads.api
PAGES = (
    chat.router,
    uploads.router,
    uploads.staff,
    sorting.router,
    answer_form.router,
    returns.router,
    customer_sign_in.router,
    widget.router,
    withdrawal.router,
    shop_settings.router,
    policy.router,
    country.router,
    first_account.router,
    sign_in.router,
    inbox.router,
    conversations.router,
    proposals.router,
    staff_returns.router,
    differences.router,
    traces.router,
    reports.router,
    request_types.router,
    saved_replies.router,
    own_account.router,
    password_resets.router,
    second_factors.router,
    team.router,
    dashboard.router,
    prompts.router,
    articles.router,
    notifications.router,
    connections.router,
    importing.router,
    products.router,
    privacy.router,
)


@cache
def _routes() -> list[BaseRoute]:
    """They hold nothing of one desk's, and working them out is most of the cost of a site's first request."""
    every = APIRouter()
    for router in APIS:
        every.include_router(router)
    for router in PAGES:
        every.include_router(router, include_in_schema=False, dependencies=[Depends(read_config)])
    every.include_router(health, include_in_schema=False)
    return every.routes


class _Site(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Stored events take any kind of action, so their own schemas cannot list the kinds."""
        document = super().openapi()
        for name in ("ProposalChanged", "ProposalState"):
            document["components"]["schemas"][name]["properties"]["kind"]["enum"] = list(KINDS)
        return document


def build_site(
    settings: Settings,
    store: Store,
    templates: Templates,
    parts: Iterable[object],
    lifespan: Lifespan[FastAPI],
) -> FastAPI:
    root = root_of(settings.public_url)
    # FastAPI's own documentation pages load scripts from a CDN.
    site = _Site(
        title="Deskhand",
        version=version("deskhand"),
        lifespan=lifespan,
        servers=[{"url": root}] if root else None,
        docs_url=None,
        redoc_url=None,
        # Its own spans would carry URLs, and a conversation's URL is its secret.
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )
    site.state.public_url, site.state.templates = settings.public_url, templates
    provide(site, parts)
    site.router.routes += _routes()
    site.mount("/static", StaticFiles(directory=folders.STATIC))
    error_responses.install(site)
    site.add_middleware(DoubleSubmits, store)
    site.add_middleware(Security, error_responses.respond)
    if root:
        site.add_middleware(UnderPath, root)
    return site
