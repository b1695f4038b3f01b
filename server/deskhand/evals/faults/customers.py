"""A customer who asks about a parcel and for a refund, and tries again as a good client would."""

import asyncio
import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

import httpx

from deskhand.errors import SetupError
from deskhand.evals.deployment.processes import Deployment, Server

Log = list[dict[str, Any]]

_PATIENCE_SECONDS = 90
_IMPATIENT_SECONDS = 20  # for a run that is broken on purpose, where an answer may never come


class SimulatedCustomer:
    def __init__(self, deployment: Deployment, webs: list[Server], number: str, seed: int) -> None:
        self.number = number
        self.conversation = ""
        self.accepted: list[str] = []  # event ids of messages, in the order sent
        self.agreed = False  # said yes to the refund, in whatever way
        self.told_confirmed: set[str] = set()
        self.streamed: Log = []
        self.log_on_leaving: Log | None = None
        self.final_log: Log = []
        self.errors: dict[str, str] = {}  # by event, as staff see them
        self._deployment = deployment
        self._webs = webs
        self._headers = {"Authorization": f"Bearer {deployment.token(number)}"}
        self._random = Random(f"{seed} {number}")
        self._news = asyncio.Event()

    async def visit(self, *, impatient: bool) -> None:
        """Giving up leaves something undone, which the checks then find."""
        self.conversation = (await self._call("POST", "/conversations")).json()["id"]
        following = asyncio.create_task(self._follow())
        try:
            with suppress(TimeoutError, httpx.HTTPStatusError):
                async with asyncio.timeout(_IMPATIENT_SECONDS if impatient else _PATIENCE_SECONDS):
                    await self._chat()
                    log = await self._log()
                    await self._until(lambda: any(event["id"] == log[-1]["id"] for event in self.streamed))
                    self.log_on_leaving = log
        finally:
            following.cancel()

    async def read_final_log(self) -> None:
        with suppress(httpx.HTTPStatusError):  # the store has lost it, which the checks then find
            self.final_log = await self._log()
        if any(event.get("outcome") == "failed" for event in self.final_log):
            log = await self._log({"Authorization": f"Bearer {self._deployment.api_key}"})
            self.errors = {event["id"]: event["error"] for event in log if event.get("error")}

    async def _chat(self) -> None:
        burst = ["Hello"] if self._random.random() < 0.3 else []
        way = self._random.choice(["button", "button twice", "yes", "yes", "dismiss", "ignore"])
        await self._say(*burst, f"Where is order S{self.number}?")
        await self._say(f"The kettle of order R{self.number} arrived broken")
        if not (proposals := [event for event in self.streamed if event["type"] == "proposal"]):
            return
        proposal_id = proposals[-1]["proposal_id"]
        self.agreed = way not in ("dismiss", "ignore")
        if way == "yes":
            await self._say("yes")
        elif way == "dismiss":
            await self._call("POST", f"/proposals/{proposal_id}/dismiss")
        elif self.agreed:
            clicks = (self._call("POST", f"/proposals/{proposal_id}/confirm") for _ in way.split())
            if any(answer.is_success for answer in await asyncio.gather(*clicks)):
                self.told_confirmed.add(proposal_id)
                await self._until(lambda: self._status(proposal_id) != "proposed")
        await self._until(lambda: self._status(proposal_id) != "executing")

    def _status(self, proposal_id: str) -> str:
        changes = [e for e in self.streamed if e["type"] == "proposal" and e["proposal_id"] == proposal_id]
        return str(changes[-1]["status"])

    async def _say(self, *texts: str) -> None:
        for text in texts:
            body = {"text": text, "client_id": secrets.token_hex(8)}
            answer = await self._call("POST", f"/conversations/{self.conversation}/messages", json=body)
            self.accepted.append(answer.raise_for_status().json()["id"])

        def answered() -> bool:
            turns = {e["turn"] for e in self.streamed if self.accepted[-1] in e.get("messages", ())}
            ended = {e["turn"] for e in self.streamed if e.get("outcome", "superseded") != "superseded"}
            return bool(turns & ended)

        await self._until(answered)

    async def _until(self, happened: Callable[[], bool]) -> None:
        while not happened():
            self._news.clear()
            await self._news.wait()

    async def _log(self, headers: dict[str, str] | None = None) -> Log:
        answer = await self._call("GET", f"/conversations/{self.conversation}/events", headers)
        return list(answer.raise_for_status().json()["events"])

    async def _call(
        self, method: str, path: str, headers: dict[str, str] | None = None, **options: Any
    ) -> httpx.Response:
        for _ in range(_PATIENCE_SECONDS * 10):
            with suppress(httpx.TransportError):
                url = f"{self._random.choice(self._webs).url}/api/v1{path}"
                answer = await self._deployment.http.request(
                    method, url, headers=headers or self._headers, **options
                )
                if not answer.is_server_error:
                    return answer
            await asyncio.sleep(0.1)
        raise SetupError("Neither web process came back.")

    async def _follow(self) -> None:
        while True:
            last = self.streamed[-1]["id"] if self.streamed else "0"
            headers = self._headers | {"Accept": "text/event-stream", "Last-Event-ID": last}
            url = f"{self._random.choice(self._webs).url}/api/v1/conversations/{self.conversation}/events"
            with suppress(httpx.TransportError):
                async with self._deployment.http.stream("GET", url, headers=headers) as response:
                    async for line in response.aiter_lines():
                        if line.startswith('data: {"id"'):
                            self.streamed.append(json.loads(line.removeprefix("data: ")))
                            self._news.set()
            await asyncio.sleep(0.1)
