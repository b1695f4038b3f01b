"""A call of an MCP tool that changes something.

It has no order to price and no shop to carry it out, so `Proposals.propose_call` offers it.
"""

from deskhand.actions.kind import Kind


class McpCall(Kind):
    name = "tool"
    icon = "wrench"
    staff_can_offer = False
