"""The parts of the contract that show only in use: pages, refusals, metrics, and what Deskhand sends."""

import json
import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta

from release.backend import SECRET, running_backend
from release.desks import offered, opened, working
from release.reading import metrics, queue_lengths
from release.shapes import of_samples
from support.site import API_KEY, eventually, token

_ITEMS = [{"name": "Shirt", "quantity": 2, "price": "20.00"}]
_CUSTOMER = {"id": "c1", "email": "sam@example.com", "phone": "13912345678"}
_DELIVERED = {"status": "delivered", "delivered_at": (datetime.now(UTC) - timedelta(days=1)).isoformat()}
_ORDERS = [
    {"id": id_, "status": "paid", "total": "40.00", "items": _ITEMS, "customer": _CUSTOMER} | fields
    for id_, fields in {"1": _DELIVERED, "2": {}, "3": {}, "4": _DELIVERED, "5": _DELIVERED}.items()
]


def observed(portal, store_url):
    with (
        running_backend(portal, _ORDERS) as backend,
        opened(portal, store_url, **_connected_to(backend)) as site,
    ):
        chat = _use(site, backend)
        # Changes that go unanswered raise an alert at the workers' first look, and are then asked after.
        backend.loses_changes = True
        with working(portal, site):
            eventually(lambda: "alert" in map(_notice, backend.bodies("hook")))
            eventually(lambda: any(body["action"] == "apply_change" for body in backend.bodies("shop")))
            backend.loses_changes = False
            eventually(lambda: sum(event.get("status") == "done" for event in chat.events()) == 3)
            eventually(lambda: {"test", "approval", "report"} <= set(map(_notice, backend.bodies("hook"))))
            return {
                "pages": _pages(site, chat),
                "refusals": _refusals(site, chat),
                "stream": _stream(chat),
                "metrics": _metrics(site),
                "backend": _backend_calls(backend),
                "webhooks": _webhooks(backend),
            }


def _connected_to(backend):
    return {
        "backend_url": f"{backend.url}/shop",
        "backend_secret": SECRET,
        "sms_webhook": f"{backend.url}/sms",
        "sms_secret": SECRET,
        "public_url": "http://desk.invalid",
        "alert_run_minutes": 1e-9,
    }


def _use(site, backend):
    """Starts each thing that makes Deskhand call a shop's systems. Returns the customer's conversation."""
    site.add_account("Ada")
    admin, chat = site.admin, site.chat(email=_CUSTOMER["email"], phone=_CUSTOMER["phone"])
    hook = {
        "name": "Hook",
        "address": f"{backend.url}/hook",
        "secret": SECRET,
        "topics": ["alerts", "approvals"],
    }
    admin.submit("/staff/channels", kind="webhook", language="en", **hook).raise_for_status()
    channel = re.search(r'name="channel_id" value="(\w+)"', admin.get("/staff/channels").text)[1]
    admin.submit("/staff/channels/test", channel_id=channel).raise_for_status()
    setup = {"language": "en", "recipients": [channel], "goes_by_itself": "true"}
    admin.submit("/staff/reports/setup", kind="daily", **setup).raise_for_status()
    day = (datetime.now(UTC) - timedelta(days=2)).date()
    admin.submit("/staff/reports", kind="daily", last=str(day), send="true").raise_for_status()

    for proposal in [
        offered(admin, chat, "1", reason="quality", quantity=[1]),
        offered(admin, chat, "2", "cancel"),
        offered(admin, chat, "3", "address", address="5 Elm Street, Portland, OR 97205"),
        offered(admin, chat, "4", reason="other"),
    ]:
        chat.answer(proposal).raise_for_status()

    guest, browser = site.chat(None), site.client()
    browser.post(f"/c/{guest.id}/order", data={"order": "5", "contact": _CUSTOMER["phone"]})
    browser.post(f"/proposals/{offered(admin, guest, '5', reason='quality')['proposal_id']}/confirm")
    return chat


def _backend_calls(backend):
    calls = defaultdict(list)
    for body in backend.bodies("shop"):
        calls[" ".join(filter(None, (body["action"], body.get("kind"))))].append(body)
    found = _of_groups(calls)
    for name, bodies in calls.items():  # how amounts are written matters as much as their type
        for field in {"order_id", "amount", "currency", "address"} & bodies[0].keys():
            found[f"{name} > {field}"] |= {"example": bodies[0][field]} if "kind" in bodies[0] else {}
    return found


def _webhooks(backend):
    notices = defaultdict(list, sms=backend.bodies("sms"))
    for body in backend.bodies("hook"):
        notices[_notice(body)].append(body)
    return _of_groups({name: bodies[:1] for name, bodies in notices.items()})


def _notice(body):
    data = body["data"]
    return "alert" if "alert" in data else "approval" if "proposal_id" in data else data.get("type")


def _of_groups(groups):
    return {
        place: facts for name, group in groups.items() for place, facts in of_samples(name, group).items()
    }


def _pages(site, chat):
    browser, key = site.client(), {"Authorization": f"Bearer {API_KEY}"}
    answers = {
        "GET /": browser.get("/"),
        "GET /c/{}": browser.get(f"/c/{chat.id}"),
        "POST /identify": browser.post("/identify", data={"token": token()}),
        "POST /identify, to a conversation": browser.post(
            "/identify", data={"token": token(), "conversation": chat.id}
        ),
        "GET /staff": site.admin.get("/staff"),
        "GET /staff, signed out": browser.get("/staff"),
        "GET /metrics": browser.get("/metrics", headers=key),
        "GET /metrics, with no key": browser.get("/metrics"),
    } | {f"GET {path}": browser.get(path) for path in ("/widget.js", "/healthz", "/readyz", "/openapi.json")}
    found = {}
    for name, answer in answers.items():
        found[name] = {"status": answer.status_code}
        if answer.is_redirect:
            path = answer.headers["location"].partition("?")[0].replace(chat.id, "{that one}")
            found[name]["to"] = re.sub(r"[0-9a-f]{32}", "{}", path)
        else:
            found[name]["type"] = answer.headers["content-type"].partition(";")[0]
    return found | {
        f"GET {p} > status": {"is": browser.get(p).json()["status"]} for p in ("/healthz", "/readyz")
    }


def _refusals(site, chat):
    done = next(event["proposal_id"] for event in chat.events() if event.get("status") == "done")
    staff, guest, other = site.staff, site.api(), site.api(token("c2"))
    answers = {
        "a bad token": site.api("nonsense").post("/conversations"),
        "an expired token": site.api(token(lifetime=-600)).post("/conversations"),
        "a guest on a staff route": guest.get("/articles"),
        "a customer on a staff route": chat.api.get("/articles"),
        "a guest confirming": guest.post(f"/proposals/{done}/confirm"),
        "another's conversation": other.get(f"/conversations/{chat.id}/events"),
        "another's proposal": other.post(f"/proposals/{done}/confirm"),
        "no such conversation": guest.get(f"/conversations/{'0' * 32}/events"),
        "no such proposal": staff.post("/proposals/RF-22222222/approve"),
        "no such order": staff.get("/orders/0"),
        "a long message": chat.post("a" * 4001),
        "dismissing what is done": chat.api.post(f"/proposals/{done}/dismiss"),
        "approving what is done": staff.post(f"/proposals/{done}/approve"),
    }
    return {name: {"status": a.status_code, "error": a.json().get("error")} for name, a in answers.items()}


def _stream(chat):
    """A frame holds one event, and `Last-Event-ID` resumes after one."""
    first, second, *_ = chat.events()
    headers, frame = {"Accept": "text/event-stream", "Last-Event-ID": first["id"]}, {}
    with chat.api.stream("GET", f"/conversations/{chat.id}/events", headers=headers) as answer:
        for line in answer.iter_lines():
            if not line and "data" in frame:
                break
            field, _, value = line.partition(": ")
            frame[field] = value
    is_next = (frame["id"], json.loads(frame["data"])) == (second["id"], second)
    return {"the first frame": {"is the next event": is_next, "named": frame.get("event", "message")}}


def _metrics(site):
    """Their labels show only on samples, which the stored shop has."""
    queues = {f"deskhand_queue_length > {queue}": {} for queue in queue_lengths(site)}
    return {family.name: {"type": family.type} for family in metrics(site)} | queues
