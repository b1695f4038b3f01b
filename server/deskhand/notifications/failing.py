"""The destinations that notifications are not reaching. They cannot be told so, and pages must say it."""

from deskhand.notifications.delivery import Delivery
from deskhand.notifications.outbox import Outbox


async def failing_deliveries(outbox: Outbox) -> list[Delivery]:
    """The latest that was tried for each destination, where it did not arrive."""
    if not (destinations := await outbox.destinations.all()):
        return []
    history = reversed(await outbox.history())
    latest = {each.channel_id: each for each in history if each.failure or each.status == "sent"}
    return [tried for each in destinations if (tried := latest.get(each.id)) and tried.failure]
