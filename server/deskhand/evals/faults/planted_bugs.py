"""Ways to break Deskhand inside a run's own processes, which show that the checks can fail."""

import secrets
from pathlib import Path

from deskhand.actions.proposal import Proposal
from deskhand.conversations import lease
from deskhand.shop.interface import Change
from deskhand.store.lua import Script


def _fresh_key_every_time() -> None:
    change = Proposal.change

    def with_fresh_key(self: Proposal) -> Change:
        return change(self).model_copy(update={"key": secrets.token_hex(8)})

    Proposal.change = with_fresh_key  # type: ignore[method-assign]


def _every_lease_holds() -> None:
    check = (Path(lease.__file__).parent / "lua/include/leased.lua").read_text().splitlines()[-1]
    for script in vars(lease).values():
        if isinstance(script, Script):
            script.source = script.source.replace(check, "")


BUGS = {"idempotency": _fresh_key_every_time, "lease": _every_lease_holds}
