"""Lua scripts, each in the `lua` folder beside the module that runs it.

A script names keys as Python does, `keys.TURNS` or `keys.LOG(id)`, and gets those that it uses from their
declarations. Only Redis Cluster forbids that. A line `--include PATH` stands for a file of shared Lua.
"""

import re
from pathlib import Path
from typing import Any

from redis.asyncio.client import Pipeline
from redis.commands.core import AsyncScript

from deskhand.store import Store, Transaction, keys
from deskhand.store.key_declaration import PART

_PACKAGE = Path(__file__).parents[1]


class Script:
    def __init__(self, module_file: str, name: str) -> None:
        body = _read(Path(module_file).with_name("lua") / f"{name}.lua")
        used = sorted(set(re.findall(r"\bkeys\.([A-Z_]+)", body)))
        self.source = f"local keys = {{{', '.join(map(_declaration, used))}}}\n{body}"
        self._registered: AsyncScript | None = None

    def __call__(self, target: Store | Transaction, *arguments: str | int) -> Any:
        """Await the result on a store. On a pipeline the script is only queued."""
        if isinstance(target, Pipeline):
            # Sent whole: a hash that the server had forgotten would fail while the rest of a transaction ran.
            return target.eval(self.source, 0, *arguments)
        self._registered = self._registered or target.register_script(self.source)
        return self._registered(args=arguments, client=target)


def _read(path: Path) -> str:
    return re.sub(r"(?m)^--include (\S+)$", lambda line: _read(_PACKAGE / line[1]), path.read_text())


def _declaration(name: str) -> str:
    pattern = getattr(keys, name)
    value = "'" + PART.sub(r"' .. \1 .. '", pattern) + "'"
    if parts := PART.findall(pattern):
        value = f"function({', '.join(parts)}) return {value} end"
    return f"{name} = {value}"
