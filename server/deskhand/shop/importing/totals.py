"""Rows that sum a table up, and are no part of it."""

import re

_LABEL = re.compile(
    r"(?:grand |sub[ -]?)?(?:totals?|sum)(?: orders?| sales| amount)?(?: (?:for|of) .*| ?[:：(].*|\.)?"
    r"|(?:总?合计|总计|小计|汇总|共计|总和|合計|總計)(?:金额)?(?:[\s\d:：(（].*)?",
    re.IGNORECASE,
)
_LOOSE_LABEL = re.compile(r"(?:grand |sub ?)?totals? |合计|总计|小计|汇总", re.IGNORECASE)


def is_label(cell: str) -> bool:
    """ "Total:" is one, and "Total Care Shampoo" is not."""
    return bool(_LABEL.fullmatch(cell))


def may_be_label(cell: str) -> bool:
    return is_label(cell) or bool(_LOOSE_LABEL.match(cell))
