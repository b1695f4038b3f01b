"""A proposal's states, and every move between them.

proposed → (review →) executing → (requested →) done
"""

from typing import Literal, NamedTuple

from deskhand.conversations.events import ProposalStatus

MoveName = Literal[
    "confirm",
    "send_to_review",
    "dismiss",
    "withdraw",
    "lapse",
    "expire",
    "approve",
    "reject",
    "finish",
    "leave_to_staff",
    "lose_track",
    "fail",
    "find_done",
    "erase",
]


class Move(NamedTuple):
    sources: tuple[ProposalStatus, ...]
    target: ProposalStatus


# Confirmed, and not yet ended.
UNDER_WAY: tuple[ProposalStatus, ...] = ("review", "executing", "requested", "unknown")
OPEN: tuple[ProposalStatus, ...] = ("proposed", *UNDER_WAY)

MOVES: dict[MoveName, Move] = {
    # By the customer
    "confirm": Move(("proposed",), "executing"),
    "send_to_review": Move(("proposed",), "review"),
    "dismiss": Move(("proposed",), "dismissed"),
    "withdraw": Move(("review",), "dismissed"),  # a return, until its goods are received
    # By staff
    "approve": Move(("review",), "executing"),
    "reject": Move(UNDER_WAY, "rejected"),
    # By the job that carries it out, or by staff who have done that themselves
    "finish": Move(("executing", "requested", "unknown"), "done"),
    # By that job, or by staff who take over from it
    "leave_to_staff": Move(("executing",), "requested"),
    "lose_track": Move(("executing",), "unknown"),
    # By that job alone
    "fail": Move(("executing",), "failed"),
    # When it is too old, replaced, or no longer possible
    "expire": Move(("proposed",), "expired"),
    # When a return's parcel was never sent
    "lapse": Move(("review",), "expired"),
    # After a restore, when the shop has carried it out since the backup
    "find_done": Move(OPEN, "done"),
    # When its customer is erased, and it cannot go on without their details
    "erase": Move(OPEN, "expired"),
}

# Confirmed and not turned down: these hold their items and count against the limits.
CONFIRMED: frozenset[ProposalStatus] = frozenset({*UNDER_WAY, "done"})
# These wait for a decision of staff.
WITH_STAFF: tuple[ProposalStatus, ...] = ("review", "requested", "unknown")


class IllegalMove(Exception):
    """A fault in the code: callers look at the status first."""


def status_after(move: MoveName, status: ProposalStatus) -> ProposalStatus:
    if status not in MOVES[move].sources:
        raise IllegalMove(f"A proposal that is {status} cannot {move}.")
    return MOVES[move].target
