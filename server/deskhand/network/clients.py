"""Every HTTP client of ours is made here, so that all choose their proxy alike."""

from functools import cache
from typing import Any

import httpx
import httpx2
from openai import AsyncOpenAI, DefaultAioHttpClient, DefaultAsyncHttpxClient
from pydantic import SecretStr
from socksio import SOCKSError

from deskhand.network.proxies import proxy_for

OPENAI_URL = "https://api.openai.com/v1"

# Made once, since each reads all the trusted certificates.
_httpx_tls, _httpx2_tls = cache(httpx.create_ssl_context), cache(httpx2.create_ssl_context)


def web_client() -> httpx.AsyncClient:
    """For shops, carriers and webhooks, whose addresses an admin may change at any time."""
    return httpx.AsyncClient(transport=_Routed())


def openai_client(url: str | None, key: SecretStr | None, seconds: float) -> AsyncOpenAI:
    route = _route_to(url or OPENAI_URL)
    # aiohttp takes far less CPU for each token, but speaks no SOCKS.
    client = DefaultAsyncHttpxClient if (route["proxy"] or "").startswith("socks") else DefaultAioHttpClient
    return AsyncOpenAI(
        api_key=key.get_secret_value() if key else "none",  # local servers want none, but the client insists
        base_url=url or OPENAI_URL,
        timeout=seconds,
        http_client=client(**route),
        max_retries=0,  # every caller has a fallback that answers sooner than a retry would
    )


def mcp_client(url: str, headers: dict[str, str]) -> httpx2.AsyncClient:
    # A server's stream of notifications may stay quiet for long. Each call has a time-out of its own.
    return httpx2.AsyncClient(headers=headers, timeout=httpx2.Timeout(5, read=300), **_route_to(url))


def _route_to(url: str) -> dict[str, Any]:
    # Without `trust_env`, only a context made apart still heeds SSL_CERT_FILE.
    return {"proxy": proxy_for(url), "trust_env": False, "verify": _httpx2_tls()}


class _Routed(httpx.AsyncBaseTransport):
    def __init__(self) -> None:
        self._by_proxy: dict[str | None, httpx.AsyncHTTPTransport] = {}

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        proxy = proxy_for(str(request.url))
        if proxy not in self._by_proxy:
            self._by_proxy[proxy] = httpx.AsyncHTTPTransport(verify=_httpx_tls(), proxy=proxy)
        try:
            return await self._by_proxy[proxy].handle_async_request(request)
        except (httpx.ProxyError, SOCKSError) as error:
            # Nothing has left, which callers that must not send twice need to know.
            raise httpx.ConnectError("The proxy made no connection.", request=request) from error

    async def aclose(self) -> None:
        for transport in self._by_proxy.values():
            await transport.aclose()
