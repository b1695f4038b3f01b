"""The whole store as text, to search it for what should be gone."""

import base64
import zlib

from redis import Redis

_READERS = {
    "string": Redis.get,
    "hash": Redis.hgetall,
    "set": Redis.smembers,
    "stream": Redis.xrange,
    "list": lambda store, name: store.lrange(name, 0, -1),
    "zset": lambda store, name: store.zrange(name, 0, -1),
    "none": lambda store, name: None,
}


def everything_stored(url):
    """Every key and every value, with models' calls unpacked."""
    with Redis.from_url(url, decode_responses=True, encoding_errors="replace") as store:
        held = {name: _READERS[store.type(name)](store, name) for name in store.scan_iter(count=1000)}
    calls = [call for name, value in held.items() if name.endswith(":calls") for call in value.values()]
    return repr([held, [zlib.decompress(base64.b64decode(call)).decode() for call in calls]])
