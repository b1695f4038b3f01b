import asyncio
import json
import threading

import pytest
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError

from deskhand.conversations import worker
from deskhand.conversations.events import Note, ReplyText
from deskhand.conversations.lease import Lease, LeaseLost
from deskhand.conversations.log import Conversations, Message
from deskhand.store import keys
from deskhand.store.connection import connect
from support.data import a_shipped_order, an_order
from support.fake_llm import Step, say
from support.site import Turn, eventually


def test_a_repeated_client_id_adds_nothing(site):
    chat = site.chat()

    first, again = chat.post("Hello", "a"), chat.post("Hello", "a")

    assert (first.status_code, again.status_code, first.json()) == (202, 202, again.json())
    assert len(chat.turn_after("0").of("customer_message")) == 1


def test_two_workers_answer_every_message_once_and_in_order(open_site):
    sites = [open_site(), open_site()]
    chat = sites[0].chat()
    sent = [sites[n % 2].chat(id=chat.id).post("Hello").json()["id"] for n in range(12)]

    def answered():
        log = Turn(chat.events())
        ended = {event["turn"] for event in log.of("turn_ended") if event["outcome"] == "answered"}
        ids = [id_ for event in log.of("turn_started") if event["turn"] in ended for id_ in event["messages"]]
        return sent[-1] in ids and ids

    assert eventually(answered) == sent


def test_an_llm_that_started_early_is_superseded_by_the_rest_of_the_burst(llm, open_site):
    chat = open_site(burst_seconds=2, **llm.settings).chat()
    llm.script(say("Which order?"), say("I see."))
    chat.post("我要退货")
    eventually(lambda: llm.requests)

    chat.say("订单1001")

    log = Turn(chat.events())
    assert [piece["text"] for piece in log.of("reply_text")] == ["I see."]
    assert llm.requests[-1]["messages"][1:] == [{"role": "user", "content": "我要退货\n订单1001"}]


def test_a_burst_never_merges_identities(open_site):
    site = open_site(burst_seconds=1)
    site.stock(an_order(status="paid"))
    chat = site.chat()
    site.chat(None, chat.id).post("Cancel order 1001")
    chat.post("Hello")

    eventually(lambda: len(Turn(chat.events()).of("turn_ended")) == 2)

    assert not Turn(chat.events()).of("proposal")


def test_a_staff_reply_stops_a_reply_in_progress_and_keeps_the_agents_silent(llm, llm_site):
    llm_site.stock(an_order(status="paid"))
    pause = threading.Event()
    llm.script(Step("One moment. Now |this must not appear.", pause=pause))
    chat = llm_site.chat()
    chat.post("Hello")
    eventually(lambda: Turn(chat.events()).text)

    reply = llm_site.staff.post(f"/conversations/{chat.id}/replies", json={"text": "I'll send a new lid."})
    pause.set()
    asked = chat.post("What will I get?").json()["id"]
    llm.script(say("A new lid."))
    llm_site.staff.post(f"/conversations/{chat.id}/hand-back")
    turn = chat.turn_after(asked)

    types = [event["type"] for event in chat.events(reply.json()["id"])]
    assert types[:3] == ["customer_message", "handed_back", "turn_started"]
    assert "must not appear" not in json.dumps(chat.events())
    assert turn.text == "A new lid."
    assert "I'll send a new lid." in json.dumps(llm.requests[-1])


def test_the_button_for_a_person_needs_no_model_and_no_message(llm, llm_site):
    chat = llm_site.chat(None)

    for _ in range(2):
        chat.api.post(f"/conversations/{chat.id}/person").raise_for_status()

    assert [event["type"] for event in chat.events()] == ["escalated"]
    assert llm.requests == []


@pytest.fixture
def abandoned(redis, redis_server, portal):
    """A message whose worker took the lease and was never heard from again."""

    async def take(store):
        conversations = Conversations(store)
        conversation = await conversations.start("en")
        await conversations.post(conversation.id, Message(text="Hello", customer=None, language="en"), "a")
        await store.xgroup_create(keys.TURNS, keys.TURN_WORKERS, id="0")
        [[_, [(entry, _)]]] = await store.xreadgroup(keys.TURN_WORKERS, "frozen", {keys.TURNS: ">"})
        return await Lease.take(store, conversation.id, entry, "frozen")

    with portal.wrap_async_context_manager(connect(redis_server)) as store:
        yield portal.call(take, store)


def test_a_frozen_workers_turn_is_taken_up_and_its_writes_refused(abandoned, open_site, portal):
    turn = open_site().chat(None, abandoned.conversation_id).turn_after("0")

    assert turn.outcome == "answered"
    with pytest.raises(LeaseLost):
        portal.call(abandoned.append, ReplyText(turn="old", text="late"))


def test_a_message_that_keeps_killing_workers_goes_to_staff(abandoned, open_site, portal):
    for _ in range(2):
        portal.call(Lease.take, abandoned.store, abandoned.conversation_id, abandoned.entry, "frozen")

    turn = open_site().chat(None, abandoned.conversation_id).turn_after("0")

    assert (turn.outcome, len(turn.of("escalated"))) == ("failed", 1)


def test_a_break_in_the_store_at_each_step_of_a_turn_only_delays_it(open_site, monkeypatch):
    site, struck, append = open_site(), [], Lease.append
    site.stock(a_shipped_order())

    async def down_once_for_each_type(lease, event):
        if event.type in struck:
            return await append(lease, event)
        struck.append(event.type)
        # As if the lease had run out already.
        await lease.store.xclaim(
            keys.TURNS, keys.TURN_WORKERS, lease.worker, 0, [lease.entry], idle=10_000, justid=True
        )
        raise ConnectionError

    monkeypatch.setattr(Lease, "append", down_once_for_each_type)
    monkeypatch.setattr(worker, "_SWEEP_SECONDS", 0.1)

    turn = site.chat().say("Where is order 1002?")

    assert (turn.outcome, "Left the warehouse" in turn.text) == ("answered", True)
    assert {"turn_started", "handoff", "card", "tool_call", "reply_text"} <= set(struck)


def test_a_turn_longer_than_the_lease_keeps_it(llm, open_site):
    chat = open_site(**llm.settings).chat()
    open_site(**llm.settings)
    llm.script(say("At last.", delay=worker.LEASE_SECONDS + 1.5))

    assert (chat.say("Hello").text, len(llm.requests)) == ("At last.", 1)


def test_a_reader_misses_nothing_when_the_live_link_drops(site, redis):
    chat = site.chat()
    headers = {"Accept": "text/event-stream"}
    with chat.api.stream("GET", f"/conversations/{chat.id}/events", headers=headers) as response:
        redis.client_kill_filter(_type="pubsub")
        chat.say("Hello")
        streamed = []
        for line in response.iter_lines():
            streamed += [json.loads(line[5:])] if line.startswith("data:") else []
            if streamed and streamed[-1]["type"] == "turn_ended":
                break

    assert streamed == chat.events()


def test_a_slow_reader_catches_up_from_the_log(site):
    chat = site.chat()

    async def read_late():
        reader = site.desk.fanout.follow(chat.id, "0")

        async def reply(text):
            await site.desk.takeover.note(chat.id, Note(text=text, author="Ada", client_id=text))

        await reply("0")
        texts = [(await anext(reader)).text]
        for number in range(1, 250):
            await reply(str(number))
        async with asyncio.timeout(10):
            texts += [(await anext(reader)).text for _ in range(249)]
        await reader.aclose()
        return texts

    assert site.call(read_late) == [str(number) for number in range(250)]


def test_a_cancel_that_comes_just_as_a_command_is_sent_is_not_lost(redis, redis_server, portal, monkeypatch):
    write = AbstractConnection._send_packed_command

    async def cancelled_on_sending():
        async with connect(redis_server) as store:

            async def write_and_cancel(connection, command):
                monkeypatch.undo()
                await write(connection, command)
                task.cancel()

            monkeypatch.setattr(AbstractConnection, "_send_packed_command", write_and_cancel)
            task = asyncio.create_task(store.echo("first"))
            await asyncio.wait([task])
            return task.cancelled(), await store.echo("second")

    assert portal.call(cancelled_on_sending) == (True, "second")
