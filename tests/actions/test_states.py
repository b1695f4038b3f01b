from typing import get_args

import pytest

from deskhand.actions.states import MOVES, OPEN, IllegalMove, MoveName, status_after
from deskhand.conversations.events import ProposalStatus


def test_every_status_can_be_reached_and_only_open_ones_can_be_left():
    assert set(MOVES) == set(get_args(MoveName))
    assert {move.target for move in MOVES.values()} | {"proposed"} == set(get_args(ProposalStatus))
    assert {status for move in MOVES.values() for status in move.sources} == set(OPEN)


def test_only_the_customer_or_staff_start_the_job():
    starting = {name: move.sources for name, move in MOVES.items() if move.target == "executing"}

    assert starting == {"confirm": ("proposed",), "approve": ("review",)}


def test_a_move_that_the_table_lacks_is_refused():
    with pytest.raises(IllegalMove):
        status_after("approve", "proposed")
