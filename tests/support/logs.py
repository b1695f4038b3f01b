"""Events to make a conversation's log of, as a turn would leave them."""

import json

from deskhand.conversations import events

ASKED = events.CustomerMessage(text="Hello", client_id="a")
PERSON = events.Escalated(cause="button")
STAFF = events.StaffMessage(text="Hi", author="Ada", client_id="b")
SOLVED, UNSOLVED = events.Rated(solved=True), events.Rated(solved=False)


def card(status, number="A", kind="refund"):
    money = {"amount": "10.00", "currency": "CNY", "rule": "quality", "arrival_days": 3}
    return events.ProposalChanged(proposal_id=number, kind=kind, order_id="1", status=status, **money)


def turn(tool=None, *within, error=None, asks=None, outcome="answered"):
    log = [ASKED, events.TurnStarted(turn="t", agent="triage", messages=(), language="en", built_in=True)]
    log += within
    if tool:
        result, ok = json.dumps({"error": error}), error != "unavailable"
        log.append(events.ToolCalled(turn="t", name=tool, ok=ok, refused=ok and bool(error), result=result))
    if asks:
        fields = (events.QuestionField(name=asks, label=asks),)
        log.append(events.Question(turn="t", question_id="q", text="?", prompt="?", fields=fields))
    return [
        *log,
        events.ReplyText(turn="t", text="."),
        events.TurnEnded(turn="t", agent="triage", outcome=outcome),
    ]
