"""Nobody waits for staff in silence: they hear once that staff are busy, and once that they have left."""

import time
from datetime import timedelta

from deskhand.config.current import Config
from deskhand.conversations.log import Conversations
from deskhand.store import keys

PATIENCE = timedelta(minutes=3)


async def reassure_the_waiting(conversations: Conversations, config: Config) -> None:
    back_at = await config.back_at()
    until = "+inf" if back_at else (time.time() - PATIENCE.total_seconds()) * 1000
    await conversations.reassure(await conversations.store.zrangebyscore(keys.WAITING, 0, until), back_at)
