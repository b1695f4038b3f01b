"""What the built-in model does and says about a confirmed return."""

from collections.abc import Iterator
from datetime import date

from deskhand.assistant.records import Record
from deskhand.assistant.task import Task
from deskhand.languages import Language, messages, spell_date, translate

TOOLS = ("return_details", "add_return_parcel", "withdraw_return")


def arguments_for(task: Task) -> dict[str, object]:
    given = task.arguments
    parcel = {name: given.get(name) for name in ("tracking_number", "carrier") if name in given}
    return parcel | {"order_id": task.order_id}


def opening(task: Task, result: Record, language: Language) -> Iterator[str]:
    """What became of the call. How the return stands comes after it."""
    outcome = result.get("error") or next(iter(result.keys() & {"noted", "kept"}), None)
    if outcome == "no_return" and task.tool == "return_details":  # the policy answers that
        return
    if f"returns.say.{outcome}" in messages(language):
        yield translate(language, f"returns.say.{outcome}")
    elif outcome and not task.ask:
        yield translate(language, "built_in.refusal.unavailable")


def standing(record: Record, language: Language, *, with_address: bool = False) -> Iterator[str]:
    """In paragraphs, and none for what is no return or is decided. Until it is sent, they say how to."""

    def say(key: str, **values: object) -> str:
        return translate(
            language, f"returns.say.{key}", number=record["number"], order=record["order_id"], **values
        )

    if record.get("cause") in ("withdrawn", "not_sent"):
        yield say(record["cause"])
    if record["status"] != "review" or not record.get("stage"):
        return
    parcel = record.get("parcel") or {}
    sent = " ".join(filter(None, (parcel.get("carrier"), parcel.get("tracking_number"))))
    yield say(record["stage"], parcel=sent) + (
        say("latest", text=parcel["latest_event"].rstrip(".。")) if parcel.get("latest_event") else ""
    )
    if record["stage"] == "received" or (parcel and not with_address):
        return
    if record.get("return_address"):
        yield f"{say('address')}\n{record['return_address']}"
    if record.get("instructions"):
        yield record["instructions"]
    if not (record.get("return_address") or record.get("instructions")):
        yield say("no_address")
    day = record.get("post_by") and spell_date(date.fromisoformat(record["post_by"]), language)
    sentences = (
        day and say("post_by", day=day),
        record.get("slip_url") and say("slip", url=record["slip_url"]),
        record.get("label_url") and say("label", url=record["label_url"]),
        None if parcel else say("then_number"),
    )
    yield "".join(filter(None, sentences)).strip()
