"""The MCP servers that agents' files name. Each reconnects by itself, and a dead one harms no other."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from string import Template
from typing import Annotated, Any, Self, cast

import anyio
from mcp import Client, ClientSession, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from mcp.types import PaginatedRequestParams, RequestParamsMeta, Tool
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, model_validator

from deskhand.errors import SetupError
from deskhand.network.clients import mcp_client
from deskhand.network.mcp.results import has_run, result_in, text_of
from deskhand.network.urls import WebUrl

logger = logging.getLogger(__name__)

READ_SECONDS = 8
WRITE_SECONDS = 30
_START_SECONDS = 15
_CHECK_SECONDS = 10
_RECONNECT_SECONDS = 2
CLOSE_SECONDS = 2
_GIVE_UP_SECONDS = 10  # more than the library takes to kill a process that will not end
_MOST_CHARACTERS = 4000


def _expanded(text: str) -> str:
    return Template(text).substitute(os.environ)


def _expandable(text: str) -> str:
    try:
        _expanded(text)
    except KeyError as error:
        raise ValueError(f"the environment variable {error} is not set") from None
    return text


# "${NAME}" stays as written until it is used, so that no secret is in the agent as it is shown or exported.
Value = Annotated[str, AfterValidator(_expandable)]
ToolName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class ServerEntry(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    command: list[Value] = []
    env: dict[str, Value] = {}
    url: WebUrl | None = None
    headers: dict[str, Value] = {}
    tools: list[ToolName] = Field(min_length=1)
    read_only: list[str] = []
    automatic: list[str] = []  # the other tools also wait for staff

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either a command or a url")
        if unknown := {*self.read_only, *self.automatic} - set(self.tools):
            raise ValueError(f"{', '.join(sorted(unknown))} is not among its tools")
        return self


class ServerDown(Exception):
    """The call was not sent."""


class NoAnswer(ServerDown):
    """The call may have arrived."""


class ToolFailed(Exception):
    """The tool's own error or the server's refusal, in its words."""


class McpServer:
    def __init__(self, name: str, entry: ServerEntry, file: Path) -> None:
        self.name = name
        self.entry = entry
        self.file = file
        self.tools: list[Tool] = []  # the allowed ones, while the server is up
        self.tried = asyncio.Event()
        self._session: ClientSession | None = None
        self._in_doubt = asyncio.Event()
        self._closing = asyncio.Event()
        self._scope: anyio.CancelScope | None = None
        self._is_news = True  # whether going down is worth a line in the log

    @property
    def up(self) -> bool:
        return self._session is not None

    async def call(self, tool: str, arguments: dict[str, Any], meta: dict[str, Any] | None = None) -> str:
        if self._session is None:
            raise ServerDown
        required = [name for t in self.tools if t.name == tool for name in t.input_schema.get("required", ())]
        if missing := [name for name in required if name not in arguments]:
            raise ToolFailed(f"The tool needs {', '.join(missing)}.")
        try:
            async with asyncio.timeout(READ_SECONDS if tool in self.entry.read_only else WRITE_SECONDS):
                result = await self._session.call_tool(tool, arguments, meta=cast(RequestParamsMeta, meta))
        except Exception as error:
            if (told := result_in(error)) is None:
                self._in_doubt.set()
                raise NoAnswer from error
            result = told
        text = text_of(result)[:_MOST_CHARACTERS]
        if result.is_error:
            raise NoAnswer if has_run(text) else ToolFailed(text)
        return text

    def open(self) -> asyncio.Task[None]:
        """The task ends after `close`."""
        self._closing.clear()
        return asyncio.create_task(self._keep_reconnecting())

    def close(self) -> None:
        # Cancelling the task would break off the library's own closing, and leave its process running.
        self._closing.set()
        self._in_doubt.set()
        self._limit_scope(CLOSE_SECONDS if self.up else 0)

    def _limit_scope(self, seconds: float) -> None:
        if self._scope:
            self._scope.deadline = min(self._scope.deadline, anyio.current_time() + seconds)

    async def _keep_reconnecting(self) -> None:
        while not self._closing.is_set():
            self._scope, self._is_news = anyio.CancelScope(), not self.tried.is_set()
            # In a task of its own, since a failing transport cancels whichever task opened it.
            [error] = await asyncio.gather(self._keep(self._scope), return_exceptions=True)
            if self._is_news and not self._closing.is_set():
                # Only its type: its text may quote a URL or a header.
                logger.warning("The MCP server %s is down: %s", self.name, type(error).__name__)
            self.tried.set()
            with anyio.move_on_after(_RECONNECT_SECONDS):
                await self._closing.wait()

    async def _keep(self, scope: anyio.CancelScope) -> None:
        with scope:
            async with self._connect() as session:
                try:
                    await self._watch(session)
                finally:
                    self._session, self.tools = None, []
                    self._limit_scope(CLOSE_SECONDS)  # it may never answer the goodbye

    async def _watch(self, session: ClientSession) -> None:
        while not self._closing.is_set():
            self._in_doubt.clear()
            with anyio.fail_after(READ_SECONDS):
                offered = await _tools_of(session)
            self._session, self.tools = session, [tool for tool in offered if tool.name in self.entry.tools]
            self._is_news = True
            self.tried.set()
            with anyio.move_on_after(_CHECK_SECONDS):
                await self._in_doubt.wait()

    @asynccontextmanager
    async def _connect(self) -> AsyncIterator[ClientSession]:
        """With MCP's own client. The Agents SDK's wrapper of it closes by cancelling its task."""
        entry = self.entry
        async with AsyncExitStack() as stack:
            if entry.url:
                headers = {name: _expanded(value) for name, value in entry.headers.items()}
                http = await stack.enter_async_context(mcp_client(entry.url, headers))
                way: Any = streamable_http_client(entry.url, http_client=http)
            else:
                command, *arguments = map(_expanded, entry.command)
                env = {name: _expanded(value) for name, value in entry.env.items()}
                way = StdioServerParameters(command=command, args=arguments, env=env, cwd=self.file.parent)
            async with Client(way, read_timeout_seconds=WRITE_SECONDS, cache=None) as client:
                yield client.session


async def _tools_of(session: ClientSession) -> list[Tool]:
    page = await session.list_tools()
    tools = list(page.tools)
    while page.next_cursor:
        page = await session.list_tools(params=PaginatedRequestParams(cursor=page.next_cursor))
        tools += page.tools
    return tools


McpServers = Mapping[str, McpServer]  # by "agent/server"


@asynccontextmanager
async def connected(servers: McpServers) -> AsyncIterator[None]:
    keeping = [each.open() for each in servers.values()]
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(_START_SECONDS):
                for each in servers.values():
                    await each.tried.wait()
        for each in servers.values():
            if each.up and (missing := set(each.entry.tools) - {t.name for t in each.tools}):
                server = each.name.partition("/")[2]
                raise SetupError(
                    f"{each.file}: mcp.{server}.tools: the server has no {', '.join(sorted(missing))}"
                )
        yield
    finally:
        for each in servers.values():
            each.close()
        if keeping:
            await asyncio.wait(keeping, timeout=_GIVE_UP_SECONDS)
