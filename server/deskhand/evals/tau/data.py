"""The benchmark's files, and what its own rules make of a task's expected actions."""

import gzip
import json
import re
from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from typing import Any, Self

from deskhand.errors import SetupError
from deskhand.evals.scenarios.scenario import Product, ShopSetup

Json = dict[str, Any]

_STATUSES = {"pending": "paid", "processed": "shipped"}
_NO_LIMIT = 10**9


@dataclass(frozen=True)
class State:
    """What is compared, for one order."""

    status: str
    items: Counter[tuple[str, str]]  # which the customer keeps, by name and options
    address: str
    amount: Decimal  # what it costs them in the end


@dataclass(frozen=True)
class Benchmark:
    db: Json
    tasks: list[Json]
    policy: str

    @classmethod
    def at(cls, folder: Path) -> Self:
        try:
            packed = folder / "db.json.gz"
            db = (
                gzip.decompress(packed.read_bytes()) if packed.exists() else (folder / "db.json").read_bytes()
            )
            tasks = json.loads((folder / "tasks.json").read_bytes())
            return cls(json.loads(db, parse_float=Decimal), tasks, (folder / "policy.md").read_text("utf-8"))
        except (OSError, ValueError, EOFError) as error:
            raise SetupError(f"{folder} needs db.json.gz, tasks.json and policy.md: {error}") from None

    def user_of(self, task: Json) -> str:
        """Deskhand's customers come signed in, so the one whom the task describes is looked up here."""
        known = task["user_scenario"]["instructions"]["known_info"].casefold()
        named = " ".join(json.dumps(action["arguments"]) for action in actions_of(task)).casefold()

        def likeness(user: Json) -> int:
            name = " ".join(user["name"].values())
            marks = [user["user_id"], user["email"], name, user["address"]["zip"], *user["orders"]]
            return sum(mark.casefold() in f"{known} {named}" for mark in marks)

        return str(max(self.db["users"].values(), key=likeness)["user_id"])

    def orders_of(self, user_id: str) -> list[Json]:
        return [order for order in self.db["orders"].values() if order["user_id"] == user_id]

    def shop_of(self, user_id: str) -> ShopSetup:
        days = re.search(r"(\d+) business days", self.policy)
        policy = {"currency": "USD", "return_percent": 100, "arrival_days": int(days[1]) if days else 7}
        products = [
            Product(
                product=product["name"],
                variant=options(variant),
                price=variant["price"],
                stock=100 * variant["available"],
                currency="USD",
            )
            for product in self.db["products"].values()
            for variant in product["variants"].values()
        ]
        return ShopSetup(
            orders=list(map(_entry, self.orders_of(user_id))),
            products=products,
            articles=[],
            policy=policy | {"refund_limit": _NO_LIMIT, "daily_limit": _NO_LIMIT},
        )

    def variant(self, item_id: str) -> Json | None:
        found = ((p, p["variants"].get(item_id)) for p in self.db["products"].values())
        return next((variant | {"name": product["name"]} for product, variant in found if variant), None)

    def expected(self, task: Json) -> dict[str, State]:
        """Worked out apart from Deskhand's code. What the benchmark would refuse changes nothing."""
        orders = {order["order_id"]: order for order in self.orders_of(self.user_of(task))}
        states, closed = {id_: _state(order) for id_, order in orders.items()}, set[str]()
        for action in actions_of(task):
            name, given = action["name"], action["arguments"]
            if (id_ := given.get("order_id")) not in orders or not re.search("pending|delivered", name):
                continue
            state, items = states[id_], orders[id_]["items"]
            bought = Counter(item["item_id"] for item in items)
            if state.status != ("paid" if "pending" in name else "delivered"):
                continue
            if name == "modify_pending_order_address":
                states[id_] = replace(state, address=address(given))
            elif name == "cancel_pending_order" and id_ not in closed:
                states[id_] = replace(state, status="cancelled", amount=Decimal(0))
            elif "item_ids" in given and id_ not in closed and not Counter(given["item_ids"]) - bought:
                old = [next(i for i in items if i["item_id"] == each) for each in given["item_ids"]]
                new = [self.variant(each) or {} for each in given.get("new_item_ids", ())]
                if all(n.get("available") and n["name"] == o["name"] for o, n in zip(old, new, strict=False)):
                    amount = state.amount - sum(i["price"] for i in old) + sum(i["price"] for i in new)
                    states[id_] = replace(state, items=state.items - _units(old) + _units(new), amount=amount)
                    closed.add(id_)  # its items can be changed only once
        return states


def actions_of(task: Json) -> list[Json]:
    return list(task["evaluation_criteria"]["actions"] or ())


def options(item: Json) -> str:
    return " / ".join(value for _, value in sorted(item["options"].items()))


def address(fields: Json) -> str:
    return ", ".join(
        filter(None, map(fields.get, ("address1", "address2", "city", "state", "zip", "country")))
    )


def _units(items: list[Json]) -> Counter[tuple[str, str]]:
    return Counter((item["name"], options(item)) for item in items)


def _entry(order: Json) -> Json:
    total = sum(item["price"] for item in order["items"])
    status = _STATUSES.get(order["status"], order["status"])
    parcels = [
        {"tracking_number": number} for each in order["fulfillments"] for number in each["tracking_id"]
    ]
    return {
        "id": order["order_id"],
        "status": status,
        "currency": "USD",
        "total": total,
        "refunded": total if status == "cancelled" else 0,
        "customer": order["user_id"],
        "address": address(order["address"]),
        "items": [{"name": i["name"], "variant": options(i), "price": i["price"]} for i in order["items"]],
        "shipments": parcels,
    } | ({"delivered_at": -1} if status == "delivered" else {})  # the benchmark has no dates


def _state(order: Json) -> State:
    entry = _entry(order)
    return State(
        entry["status"], _units(order["items"]), entry["address"], entry["total"] - entry["refunded"]
    )
