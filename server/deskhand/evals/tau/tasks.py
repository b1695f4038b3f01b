"""Running the tasks: with an LLM on both sides, or by replaying the expected actions through our tools."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from deskhand.conversations.events import RequestLeft, ToolCalled
from deskhand.evals.chat_completions import Deltas, calling, saying, this_turn, tools_offered
from deskhand.evals.concurrency import in_lanes
from deskhand.evals.sandbox import Sandbox
from deskhand.evals.scenarios.play import Player, Run
from deskhand.evals.scenarios.scenario import Scenario, Step
from deskhand.evals.tau.data import Benchmark, Json, State, actions_of, address, options
from deskhand.shop.orders import Order

Call = tuple[str, str, dict[str, Any]]  # an agent, its tool and the arguments


class Replay:
    """A model that makes the one call that it has been handed."""

    call: Call

    def __call__(self, request: dict[str, Any]) -> Deltas:
        agent, tool, arguments = self.call
        if tool in this_turn(request)[1]:
            return saying("There you are.")
        if tool in tools_offered(request):
            return calling(tool, arguments)
        return calling(f"transfer_to_{agent}", {})


async def measure(
    sandboxes: Sequence[Sandbox], benchmark: Benchmark, replay: Replay | None, on_progress: Callable[[], None]
) -> dict[str, Any]:
    async def try_task(sandbox: Sandbox, task: Json) -> tuple[str, list[str]]:
        return task["id"], _causes(benchmark, task, await _run(sandbox, benchmark, task, replay))

    tried = await in_lanes(sandboxes, benchmark.tasks, try_task, on_progress)
    failures = {task_id: causes for task_id, causes in tried if causes}
    count = len(benchmark.tasks)
    return {
        "mode": "replay" if replay else "llm",
        "tasks": count,
        "passed": count - len(failures),
        "failures": failures,
    }


def as_text(report: dict[str, Any]) -> str:
    lines = ["{passed} of {tasks} tasks end in the expected state.".format(**report)]
    if report["mode"] == "replay":
        lines.append("The expected actions were replayed. That checks the rules, and is no pass^k score.")
    for task, causes in report["failures"].items():
        lines += [f"Task {task}", *(f"  {cause}" for cause in causes)]
    return "\n".join(lines)


async def _run(sandbox: Sandbox, benchmark: Benchmark, task: Json, replay: Replay | None) -> Run:
    user = benchmark.user_of(task)
    goal = " ".join(filter(None, task["user_scenario"]["instructions"].values()))
    player = await Player.start(
        sandbox, Scenario(name=task["id"], customer=user, shop=benchmark.shop_of(user), goal=goal)
    )
    if replay is None:
        return await player.play()
    for action in actions_of(task):
        if call := _call(benchmark, action["name"], action["arguments"]):
            replay.call = call
            played = await player.take(Step(say=["The next step, please."]))
            if played.ended and played.ended.asked:
                await player.take(Step(say=["yes"]))
    return await player.finish()


def _call(benchmark: Benchmark, name: str, given: Json) -> Call | None:
    """None for signing in, sums, and the payment method."""
    order = {"order_id": given.get("order_id")}
    bought = {i["item_id"]: i for i in benchmark.db["orders"].get(given.get("order_id"), {}).get("items", ())}
    unknown: Json = {"name": "unknown", "options": {}, "price": 0}
    old = [bought.get(id_) or benchmark.variant(id_) or unknown for id_ in given.get("item_ids", ())]
    match name:
        case "get_order_details":
            return "order", "look_up_order", order
        case "get_product_details" if product := benchmark.db["products"].get(given["product_id"]):
            return "order", "list_variants", {"product": product["name"]}
        case "cancel_pending_order":
            return "order", "propose_cancellation", order
        case "modify_pending_order_address":
            return "order", "propose_address_change", order | {"address": address(given)}
        case "return_delivered_order_items":
            items = [
                {"name": item["name"], "quantity": 1, "price": str(item["price"]), "variant": options(item)}
                for item in old
            ]
            return "refund", "propose_refund", order | {"reason": "no_reason", "items": items}
        case "exchange_delivered_order_items" | "modify_pending_order_items":
            new = [benchmark.variant(id_) or unknown for id_ in given["new_item_ids"]]
            items = [
                {"name": was["name"], "quantity": 1, "old_variant": options(was), "new_variant": options(now)}
                for was, now in zip(old, new, strict=False)
            ]
            return "refund", "propose_exchange", order | {"items": items}
        case "modify_user_address":
            details = f"New default address: {address(given)}"
            return "order", "leave_request", {"topic": "other", "details": details}
        case "transfer_to_human_agents":
            return "order", "pass_to_person", {"reason": given["summary"]}
    return None


def _causes(benchmark: Benchmark, task: Json, run: Run) -> list[str]:
    expected, causes = benchmark.expected(task), []
    for order in run.after:
        for name, found in vars(_state(order, run)).items():
            if _plain(found) != _plain(wanted := getattr(expected[order.id], name)):
                if name == "items":  # only those that differ
                    found, wanted = dict(found - wanted), dict(wanted - found)
                causes.append(f"{order.id}: {name} {found}, not {wanted}")
    wants_request = any(action["name"] == "modify_user_address" for action in actions_of(task))
    if wants_request and not run.logged(RequestLeft):
        causes.append("No request to change the profile was left for staff.")
    results = [(e.name, json.loads(e.result or "{}")) for e in run.logged(ToolCalled)]
    refusals = [f"{tool} was refused: {result['error']}" for tool, result in results if "error" in result]
    return causes + refusals if causes else []


def _state(order: Order, run: Run) -> State:
    refunds = [p for p in run.proposals if (p.order_id, p.kind, p.status) == (order.id, "refund", "done")]
    returned = Counter((i.name, i.price) for p in refunds for i in p.items for _ in range(i.quantity))
    kept: Counter[tuple[str, str]] = Counter()
    for item in order.items:
        gone = min(returned[item.name, item.price], item.quantity)
        returned[item.name, item.price] -= gone
        kept += Counter({(item.name, item.variant or ""): item.quantity - gone})
    return State(
        order.status, kept, order.address or "", order.money(order.paid - order.refunded + order.owed).decimal
    )


def _plain(value: object) -> object:
    """An address is the same whatever its order and punctuation."""
    return sorted(value.casefold().replace(",", " ").split()) if isinstance(value, str) else value
