"""Shopify's published schema, from its npm package. It is kept in the user's cache folder."""

import gzip
import json
import os
import re
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

import graphql
import pytest
from platformdirs import user_cache_path

from deskhand.shop.live.shopify import queries
from deskhand.shop.live.shopify.queries import VERSION

RELEASE = "1.16.0"
PACKAGE = f"@shopify/dev-mcp@{RELEASE}"
QUERIES = {
    name: text
    for name, text in vars(queries).items()
    if isinstance(text, str) and text.lstrip().startswith(("query ", "mutation "))
}

_ACCESS = {}  # by type, or by type and field; graphql-core drops this addition of Shopify's


def shopify_schema():
    schema = _load()
    if isinstance(schema, Exception):
        reason = f"No Shopify schema: `npm pack {PACKAGE}` failed ({type(schema).__name__})"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return schema


@cache
def _load():
    path = user_cache_path("deskhand", ensure_exists=True) / f"shopify-{RELEASE}-admin-{VERSION}.json.gz"
    try:
        if not path.exists():
            _fetch(path)
    except (OSError, subprocess.SubprocessError) as error:
        return error
    introspection = json.loads(gzip.decompress(path.read_bytes()))["data"]
    schema = graphql.build_client_schema(introspection, assume_valid=True)
    for type_ in introspection["__schema"]["types"]:
        _ACCESS[type_["name"]] = type_.get("requiredAccess")
        _ACCESS.update({(type_["name"], f["name"]): f.get("requiredAccess") for f in type_["fields"] or ()})
    return schema


def access_lacking(parent, field, scopes):
    """Shopify's words for what a field, or the type that it gives, needs beyond those scopes."""
    held = {*scopes, *(scope.replace("write_", "read_") for scope in scopes)}
    given = graphql.get_named_type(parent.fields[field].type)
    for words in filter(None, (_ACCESS[parent.name, field], _ACCESS[given.name])):
        # Any one of them is enough. Some mutations name theirs without the `write_`.
        named = re.findall(r"`(\w+)`", words.partition("Also:")[0])
        if held.isdisjoint(n if n.startswith(("read_", "write_")) else f"write_{n}" for n in named):
            return words
    return None


def fields_of(query):
    """Each as its parent type and its name."""
    info, found = graphql.TypeInfo(shopify_schema()), []

    class Collector(graphql.Visitor):
        def enter_field(self, node, *_):
            found.append((info.get_parent_type(), node.name.value))

    graphql.visit(graphql.parse(query), graphql.TypeInfoVisitor(info, Collector()))
    return found


def _fetch(path):
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        command = ["npm", "pack", "--ignore-scripts", PACKAGE]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=60)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            whole = Path(folder, "schema")
            whole.write_bytes(package.extractfile(f"package/dist/data/admin_{VERSION}.json.gz").read())
        whole.replace(path)  # in one step, since tests run side by side
