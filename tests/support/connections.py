"""Finds code that waits for a store connection while it holds one, which can empty the pool for good."""

import traceback
from contextlib import contextmanager
from contextvars import ContextVar

import pytest
from redis.asyncio import BlockingConnectionPool

# In the context, so that it is also seen by the tasks that a holder starts.
_taken = ContextVar("taken", default=None)


@contextmanager
def nested_connections():
    places, holders = [], {}
    take, release = BlockingConnectionPool.get_connection, BlockingConnectionPool.release

    async def taking(pool):
        if (taken := _taken.get()) and taken[0] is pool and holders.get(taken[1]) is taken:
            frames = [frame for frame in traceback.extract_stack() if "/deskhand/" in frame.filename]
            places.append([f"{frame.filename}:{frame.lineno}" for frame in frames[-4:]])
        connection = await take(pool)
        holders[connection] = taken = pool, connection
        _taken.set(taken)
        return connection

    async def releasing(pool, connection):
        holders.pop(connection, None)
        await release(pool, connection)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BlockingConnectionPool, "get_connection", taking)
        patch.setattr(BlockingConnectionPool, "release", releasing)
        yield places
