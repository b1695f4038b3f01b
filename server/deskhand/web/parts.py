"""How a route names the parts that it uses: `audit: Use[Audit]`. `app.py` builds them."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeVar, get_args

from fastapi import Depends, FastAPI, Request, params
from redis.asyncio import Redis

from deskhand.store import Store


def provide(site: FastAPI, parts: Iterable[object]) -> None:
    site.state.parts = {kind: part for part in parts for kind in type(part).__mro__}


@cache
def _dependency(wanted: Any) -> params.Depends:
    """`Use[Translator | None]` is for a part that only some shops have."""
    kind, *or_none = get_args(wanted) or [wanted]

    async def part(request: Request) -> Any:  # async, or FastAPI would call it in a thread
        parts = request.app.state.parts
        return parts.get(kind) if or_none else parts[kind]

    return params.Depends(part)


if TYPE_CHECKING:
    T = TypeVar("T")
    Use: TypeAlias = Annotated[T, Depends()]
else:

    class Use:
        def __class_getitem__(cls, wanted):
            return Annotated[wanted, _dependency(wanted)]


TheStore = Annotated[Store, _dependency(Redis)]  # `Store` is no class, so `Use` cannot find it
