"""Everything that can be read from the stored shop. The release's own reading is kept, to compare with."""

import hashlib
import io
import json
import re
import zipfile

import yaml
from prometheus_client.parser import text_string_to_metric_families

from support.site import API_KEY, Chat

_QUEUES = ("waiting", "mine", "review", "requested", "requests", "failed", "unknown", "all")


def read_everything(site, names):
    admin, member, staff, guest = site.admin, site.member, site.staff, site.api()
    conversations = names["conversations"].items()
    return {
        "counters": counters(site),  # first, since they count searches
        "events for staff": {case: _by_id(Chat(staff, c["id"])) for case, c in conversations},
        "events for the owner": {
            case: _by_id(site.chat(c["customer"], c["link"])) for case, c in conversations if c["customer"]
        },
        "events for a guest": {case: _by_id(Chat(guest, c["link"])) for case, c in conversations},
        "orders": {id_: staff.get(f"/orders/{id_}").raise_for_status().json() for id_ in names["orders"]},
        "articles": {a["id"]: a for a in staff.get("/articles").json()["articles"]},
        "best article": {
            q: staff.get("/articles", params={"q": q}).json()["articles"][0] for q in ("descale", "发票")
        },
        "queues": {queue: _named(member.get("/staff", params={"queue": queue}), names) for queue in _QUEUES},
        "search": _named(member.get("/staff", params={"q": "descale"}), names),
        "tasks": _named(member.get("/staff/tasks.csv"), names),
        "stock": stock(member, names),
        "backtest": _backtest(admin),
        "export": _export(admin, names["conversations"]["held"]["customer"]),
    }


def stock(staff, names):
    """What can still be promised. Of the desk's pages, only a conversation's scenario gives the figures."""
    page = staff.get(f"/staff/c/{names['conversations']['done_exchange']['id']}/scenario.yaml")
    products = yaml.safe_load(page.raise_for_status().text)["scenarios"][0]["shop"]["products"]
    return {product["variant"]: product["stock"] for product in products}


def metrics(site):
    page = site.client().get("/metrics", headers={"Authorization": f"Bearer {API_KEY}"})
    return list(text_string_to_metric_families(page.raise_for_status().text))


def counters(site):
    return {
        " ".join(
            [sample.name, *(f"{name}={value}" for name, value in sorted(sample.labels.items()))]
        ): sample.value
        for family in metrics(site)
        for sample in family.samples
        if family.type != "gauge"
    }


def queue_lengths(site):
    [family] = [family for family in metrics(site) if family.name == "deskhand_queue_length"]
    return {sample.labels["queue"]: sample.value for sample in family.samples}


def _by_id(chat):
    return {event["id"]: event for event in chat.events()}


def _named(page, names):
    """The cases that a page lists, whatever it looks like."""
    text = page.raise_for_status().text
    ids = [(case, c["id"]) for case, c in names["conversations"].items()]
    ids += [(case, p["proposal_id"]) for case, p in names["proposals"].items()]
    return sorted({case for case, id_ in ids if id_ in text})


def _backtest(admin):
    """Under a limit that nothing fits, each automatic decision is listed with its amount then and now."""
    page = admin.submit("/staff/policy/backtest", refund_limit="0.01").raise_for_status().text
    rows = [re.findall(r"\b\d+\.\d\d\b|\b[AL]\d{4}\b", row) for row in page.split("<tr")[1:]]
    return sorted(" ".join(row) for row in rows if row)


def _export(admin, customer):
    content = admin.submit("/staff/privacy/export", customer=customer).raise_for_status().content
    with zipfile.ZipFile(io.BytesIO(content)) as files:
        photos = [name for name in files.namelist() if name.endswith(".jpg")]
        return {
            "photos": [hashlib.sha256(files.read(name)).hexdigest() for name in photos],
            "orders": json.loads(files.read("customer.json"))["orders"],
        }


def differences(released, current, path=""):
    """Where `current` lacks or alters something. It may have more keys."""
    if isinstance(released, dict) and isinstance(current, dict):
        for name, value in released.items():
            if name in current:
                yield from differences(value, current[name], f"{path}/{name}")
            else:
                yield f"{path}/{name} is gone"
    elif isinstance(released, list) and isinstance(current, list) and len(released) == len(current):
        for place, pair in enumerate(zip(released, current, strict=True)):
            yield from differences(*pair, f"{path}/{place}")
    elif released != current:
        yield f"{path} was {released!r}, and is {current!r}"
