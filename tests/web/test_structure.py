"""Where templates sit, and how routes get their parts."""

import re
from pathlib import Path

import deskhand
from deskhand.config import folders
from deskhand.web import api
from deskhand.web.site import PAGES, health

SOURCE = Path(deskhand.__file__).parent
TEMPLATES = sorted(folders.TEMPLATES.rglob("*.html"))


def dependencies(dependant):
    for inner in dependant.dependencies:
        yield inner.call
        yield from dependencies(inner)


def every_dependency():
    routes = [route for router in (api.router, api.staff, health, *PAGES) for route in router.routes]
    return {call for route in routes for call in dependencies(route.dependant)}


def test_every_template_that_is_named_exists():
    text = "".join(path.read_text() for path in (*TEMPLATES, *SOURCE.glob("web/**/*.py")))
    named = set(re.findall(r'(?<!~ )"([\w/]+\.html)"', text))

    assert len(named) > 50
    assert [name for name in named if not (folders.TEMPLATES / name).exists()] == []
