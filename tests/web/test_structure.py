"""Where templates sit, and how routes get their parts."""

import re
from inspect import iscoroutinefunction, isfunction
from pathlib import Path
from types import SimpleNamespace

import deskhand
from deskhand.app import web_app
from deskhand.config import folders
from deskhand.web.site import APIS, PAGES, health

SOURCE = Path(deskhand.__file__).parent
TEMPLATES = sorted(folders.TEMPLATES.rglob("*.html"))


def dependencies(dependant):
    for inner in dependant.dependencies:
        yield inner.call
        yield from dependencies(inner)


def every_dependency():
    routes = [route for router in (*APIS, health, *PAGES) for route in router.routes]
    return {call for route in routes for call in dependencies(route.dependant)}


def test_every_template_that_is_named_exists():
    text = "".join(path.read_text() for path in (*TEMPLATES, *SOURCE.glob("web/**/*.py")))
    named = set(re.findall(r'(?<!~ )"([\w/]+\.html)"', text))

    assert len(named) > 50
    assert [name for name in named if not (folders.TEMPLATES / name).exists()] == []


def test_every_part_that_a_route_names_is_built(site):
    request = SimpleNamespace(app=web_app(site.desk))
    parts = [call for call in every_dependency() if call.__module__ == "deskhand.web.parts"]

    found = [site.call(part, request) for part in parts]

    assert len(found) > 25
    assert sum(part is None for part in found) == 2  # the translator and the drafter, which need an LLM


def test_no_dependency_costs_a_request_a_thread():
    calls = [call if isfunction(call) else type(call).__call__ for call in every_dependency()]

    assert [call for call in calls if not iscoroutinefunction(call)] == []


def test_only_the_dependencies_reach_for_all_parts():
    assert [path.name for path in SOURCE.rglob("*.py") if "state.parts" in path.read_text()] == ["parts.py"]
