"""Policies to start from. Each sets the same fields, so none keeps a part of another."""

_IN_FULL = {
    "return_percent": 100,
    "return_fee": 0,
    "refund_shipping": "fault",
    "return_first": True,
    "withdrawal": False,
}

_WITHDRAWAL = _IN_FULL | {"return_days": 14, "refund_shipping": "always", "withdrawal": True}

PRESETS: dict[str, dict[str, object]] = {
    "china": _IN_FULL | {"return_days": 7},
    "eu": _WITHDRAWAL,
    "uk": _WITHDRAWAL,
    "us": _IN_FULL | {"return_days": 30},
}
