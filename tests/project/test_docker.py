"""What a Docker build and `docker compose up` need, checked without Docker."""

import os
import re
import tomllib
from ipaddress import ip_address, ip_network
from pathlib import Path

import httpx
import pytest
import yaml
from starlette.responses import PlainTextResponse
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

ROOT = Path(__file__).parents[2]
RULES = (ROOT / ".dockerignore").read_text()
COMPOSE = yaml.safe_load((ROOT / "compose.yaml").read_text())
SERVICE = COMPOSE["services"]["deskhand"]

_WILDCARDS = {"**/": "(.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}


def in_context(path, rules=RULES):
    """Unlike git's, Docker's patterns all start at the root. The last that fits the path or a parent wins."""
    kept = True
    for line in rules.splitlines():
        if line.strip() and not line.startswith("#"):
            assert not re.search(r"[\[\\]", line), "this check reads no character classes or escapes"
            pattern = os.path.normpath(line.strip().removeprefix("!").strip()).lstrip("/")
            pieces = re.split(r"(\*\*/|\*\*|\*|\?)", pattern)
            if re.fullmatch("".join(_WILDCARDS.get(p, re.escape(p)) for p in pieces) + "(/.*)?", path):
                kept = line.strip().startswith("!")
    return kept


def files_of(source):
    found = [path for top in ROOT.glob(source) for path in (top, *top.rglob("*")) if path.is_file()]
    assert found, f"{source} does not exist"
    return {path.relative_to(ROOT).as_posix() for path in found if "__pycache__" not in path.parts}


def copied():
    """Each source of a COPY from the context, with the place that it gets under the working folder."""
    steps = (ROOT / "Dockerfile").read_text().replace("\\\n", " ")
    for step in re.findall(r"(?im)^\s*(?:COPY|ADD)\s+(?!.*--from=)(.*)", steps):
        *sources, target = (word for word in step.split() if not word.startswith("--"))
        for source in sources:
            goes_inside = target.endswith("/") and not (ROOT / source).is_dir()
            yield source, os.path.normpath(target + Path(source).name if goes_inside else target)


@pytest.mark.parametrize(
    ("rules", "path", "kept"),
    [
        ("*\n!server", "server/deskhand/app.py", True),
        ("*\n!server", "scenarios/a.yaml", False),
        ("!server\n*", "server/app.py", False),
        ("*.md", "agents/order.md", True),
        ("**/*.md", "agents/order.md", False),
        ("**/*.md", "README.md", False),
        ("/static/\n! static/js", "static/js/page.js", True),
        ("/static/\n! static/js", "static/css/base.css", False),
    ],
)
def test_ignore_rules_are_read_as_docker_reads_them(rules, path, kept):
    assert in_context(path, rules) == kept


def test_all_that_the_dockerfile_copies_is_in_the_context_and_no_secret_is():
    files = {file for source, _ in copied() for file in files_of(source)}

    assert sorted(file for file in files if not in_context(file)) == []
    assert not any(map(in_context, (".env", ".git/config", ".venv/bin/python", "store.backup")))


def test_the_dockerfile_copies_all_that_the_wheel_is_built_from():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    project, wheel = settings["project"], settings["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = {"pyproject.toml", "constraints.txt", *wheel["only-include"], *wheel.get("force-include", ())}
    needed |= {project.get("readme", "pyproject.toml"), *project.get("license-files", ())}

    assert needed - {source for source, place in copied() if source == place} == set()


def test_compose_passes_the_settings_on():
    assert [entry["path"] for entry in SERVICE["env_file"]] == [".env"]
    assert SERVICE["environment"]["DESKHAND_SECRET_KEY"] is None  # a value here would override the shop's


def test_compose_believes_the_proxy_on_the_host_about_addresses_and_nobody_else(portal):
    [network] = COMPOSE["networks"]["default"]["ipam"]["config"]
    gateway = ip_address(network["gateway"])
    trusted = re.fullmatch(r"\$\{FORWARDED_ALLOW_IPS:-(.*)\}", SERVICE["environment"]["FORWARDED_ALLOW_IPS"])[
        1
    ]

    async def tell_address(scope, receive, send):
        await PlainTextResponse(scope["client"][0])(scope, receive, send)

    async def seen(peer, forwarded_for):
        transport = httpx.ASGITransport(ProxyHeadersMiddleware(tell_address, trusted), client=(str(peer), 1))
        async with httpx.AsyncClient(transport=transport) as client:
            return (await client.get("http://desk.invalid", headers={"X-Forwarded-For": forwarded_for})).text

    assert gateway in ip_network(network["subnet"])
    assert all(port.startswith("127.0.0.1:") for port in SERVICE["ports"])
    for visitor in ("203.0.113.7", "192.168.1.7", "172.17.0.7", str(gateway + 1)):
        assert portal.call(seen, gateway, f"192.0.2.1, {visitor}") == visitor
        assert portal.call(seen, visitor, "192.0.2.1") == visitor
