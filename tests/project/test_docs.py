"""The manual stays whole: its links lead somewhere, and it keeps up with the source."""

import re
from collections.abc import Iterator
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from deskhand.config.settings import FORM_ONLY, Settings

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
INDEX = DOCS / "README.md"
PAGES = sorted([*ROOT.glob("README*.md"), *DOCS.rglob("*.md")])
SOURCE_FOLDERS = (
    "agents",
    "bin",
    "examples",
    "journeys",
    "scenarios",
    "server",
    "static",
    "templates",
    "tests",
    ".ci",
)

_MARKDOWN = MarkdownIt("commonmark").enable("table")

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def links_in(page: Path) -> Iterator[tuple[Path, str]]:
    """The file and the anchor of each relative link and image."""
    for block in _MARKDOWN.parse(page.read_text("utf-8")):
        for token in block.children or ():
            if (target := token.attrs.get("href") or token.attrs.get("src")) and ":" not in target:
                path, _, anchor = _MARKDOWN.normalizeLinkText(target).partition("#")
                yield (page.parent / path).resolve() if path else page.resolve(), anchor


def anchors_in(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    tokens = _MARKDOWN.parse(page.read_text("utf-8"))
    headings = (
        tokens[place + 1].content for place, token in enumerate(tokens) if token.type == "heading_open"
    )
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links_in(page: Path) -> list[str]:
    return [
        f"{path.name}#{anchor}"
        for path, anchor in links_in(page)
        if not path.exists() or (anchor and anchor not in anchors_in(path))
    ]


@every_page
def test_every_link_and_anchor_resolves(page):
    assert broken_links_in(page) == []


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# Sam's `id`\n\n[a](#sams-id) [b](page.md#gone) ![c](gone.png) `[d](code.md)`")

    assert broken_links_in(page) == ["page.md#gone", "gone.png#"]


def test_every_page_that_the_source_names_exists():
    files = [*ROOT.iterdir(), *(file for name in SOURCE_FOLDERS for file in (ROOT / name).rglob("*"))]
    named = {
        path
        for file in files
        if file.is_file() and file.suffix != ".pyc"
        for path in re.findall(r"(?<![\w/])docs/[\w/.-]+\.md", file.read_text("utf-8", "ignore"), re.ASCII)
    }

    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_every_page_is_in_the_index():
    listed = {path for path, _ in links_in(INDEX)}

    assert [page.name for page in DOCS.rglob("*.md") if page != INDEX and page.resolve() not in listed] == []


def test_the_settings_reference_lists_exactly_the_environments_settings():
    settings = {
        field.alias or f"DESKHAND_{name.upper()}"
        for name, field in Settings.model_fields.items()
        if name not in FORM_ONLY
    }
    reference = (DOCS / "reference" / "settings.md").read_text("utf-8")

    assert set(re.findall(r"`((?:DESKHAND|OPENAI|REDIS)_\w+)`", reference)) == settings


@every_page
def test_no_page_rests_on_a_folder_that_users_do_not_have(page):
    assert "../shared" not in page.read_text("utf-8")


def test_the_way_from_post_to_sse_names_files_and_functions_that_exist():
    page, package = (ROOT / "docs" / "architecture.md").read_text(), ROOT / "server" / "deskhand"
    steps = re.findall(r"^\| \d \| `(\S+\.py)` \| `(\w+)` \|", page, re.M)
    paths = re.findall(r"`(\w+/[\w/]+\.py)`", page)

    assert len(steps) == 8
    assert [step for step in steps if f"def {step[1]}(" not in (package / step[0]).read_text()] == []
    assert [path for path in paths if not (package / path).exists()] == []
