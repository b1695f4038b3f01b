"""The source uses the Agents SDK and the OpenAI client only through what they make public."""

import ast
import re
from functools import cache
from pathlib import Path

import agents
import openai
import pytest

import deskhand

SOURCE = Path(deskhand.__file__).parent
PUBLIC_MODULES = {
    "agents",
    "agents.items",
    "agents.mcp",
    "agents.models",
    "agents.run",
    "agents.tool_context",
}
PRIVATE = re.compile(r"_(?!_)\w+")


@cache
def private_names_of_the_sdk():
    paths = [*Path(agents.__file__).parent.rglob("*.py"), *Path(openai.__file__).parent.glob("*.py")]
    defined = re.compile(r"(?:def |self\.)(_[a-z]\w+)")
    return {name for path in paths for name in defined.findall(path.read_text("utf-8"))}


def private_uses(text):
    nodes = list(ast.walk(ast.parse(text)))
    imported = {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                module = getattr(node, "module", None) or alias.name
                if module.split(".")[0] in ("agents", "openai"):
                    imported[alias.asname or alias.name] = module
                    is_inner = module.startswith("agents") and module not in PUBLIC_MODULES
                    if is_inner or "._" in f"{module}.{alias.name}":
                        yield module
    for node in nodes:
        if isinstance(node, ast.ClassDef) and any(is_from(imported, base) for base in node.bases):
            yield from inherited_privates(getattr(agents, root_of(node.bases[0]), object), node)
        elif isinstance(node, ast.Attribute) and PRIVATE.fullmatch(node.attr):
            is_own = ast.unparse(node.value) in ("self", "cls")
            if not is_own and node.attr in private_names_of_the_sdk():
                yield node.attr


def root_of(base):
    return ast.unparse(base).partition("[")[0].rpartition(".")[2]


def is_from(imported, base):
    return ast.unparse(base).partition("[")[0].partition(".")[0] in imported


def inherited_privates(base, subclass):
    for node in ast.walk(subclass):
        name = getattr(node, "attr", None) or getattr(node, "name", None) or ""
        if PRIVATE.fullmatch(name) and hasattr(base, name):
            yield name


def test_nothing_private_is_used():
    found = {path: list(private_uses(path.read_text("utf-8"))) for path in SOURCE.rglob("*.py")}

    assert {path: uses for path, uses in found.items() if uses} == {}


@pytest.mark.parametrize(
    "text",
    [
        "from agents.models.chatcmpl_converter import Converter",
        "from agents import _debug",
        "import openai._streaming",
        "model._get_client()",
        "from agents import OpenAIChatCompletionsModel\n"
        "class Own(OpenAIChatCompletionsModel):\n"
        "    async def _fetch_response(self): ...",
    ],
)
def test_a_private_use_is_found(text):
    assert list(private_uses(text))


def test_only_the_one_model_calls_an_endpoint():
    def files_with(pattern):
        return [path.name for path in SOURCE.rglob("*.py") if re.search(pattern, path.read_text("utf-8"))]

    assert files_with(r"\.sdk_model\b") == ["call.py"]
    assert files_with(r"\bCall\(endpoint|\.limiter\.slot\(|\.budget\.spend\(") == ["llm.py"]
