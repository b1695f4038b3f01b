"""Where the non-Python folders are: inside the package in a wheel, at the root in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]

AGENTS = _ROOT / "agents"
JOURNEYS = _ROOT / "journeys"
SCENARIOS = _ROOT / "scenarios"
STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"
