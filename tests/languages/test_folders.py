"""A language is a folder: no other file names one, and a new folder needs no code."""

import re
import shutil
import sys
from fnmatch import fnmatch
from pathlib import Path

import pytest

from deskhand.languages import LANGUAGES

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "server" / "deskhand"

MAY_NAME_A_LANGUAGE = (
    "languages/*",
    "evals/*",
    "demo/*",
    "assistant/builtin/*",
    "shop/importing/*.yaml",  # the words of shops' exports
    "shop/carriers/kuaidi100.yaml",
    "vendor/*",
)
CODE = "|".join(set(LANGUAGES) - {"id", "is", "it", "no"})  # as literals, those are ordinary words
NAMES_A_LANGUAGE = re.compile(
    rf"""[\u3400-\u9fff]
      | \\u(?!3400|4e00|9fff)(?:3[4-9a-f]|[4-9][0-9a-f])[0-9a-f]{{2}}  # escaped, and not the end of the range
      | (?P<quote>["'])(?:{CODE})(?:[-_](?:[A-Z]{{2}}|Han[st]))?(?P=quote)
      | (?::lang\(|/\^|greeting_|languages/)(?:{CODE})\b
      | [{{,]\ ?(?:{CODE}):""",
    re.VERBOSE,
)


def test_no_language_is_named_outside_its_folder():
    lines = [
        f"{path}:{number}"
        for folder in (PACKAGE, ROOT / "agents", ROOT / "static", ROOT / "templates")
        for path in folder.rglob("*.*")
        if path.suffix in (".py", ".lua", ".yaml", ".md", ".html", ".js", ".css", ".json", ".txt")
        and not any(fnmatch(path.relative_to(folder).as_posix(), place) for place in MAY_NAME_A_LANGUAGE)
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if NAMES_A_LANGUAGE.search(line)
    ]

    assert lines == []


@pytest.mark.parametrize(
    "line",
    ['"退款"', r'"\u9000"', 'language == "zh"', "'zh-Hans'", "/^zh/i", ":lang(zh)", "label: {en: Orders}"],
)
def test_the_ways_of_naming_a_language_are_noticed(line):
    assert NAMES_A_LANGUAGE.search(line)


def test_a_new_folder_is_a_new_language(commands, tmp_path):
    package = shutil.copytree(PACKAGE, tmp_path / "server" / "deskhand")
    for name in ("agents", "scenarios", "static", "templates"):
        (tmp_path / name).symlink_to(ROOT / name)
    shutil.copytree(Path(__file__).with_name("el"), package / "languages" / "el")
    commands.python = sys.executable  # a true launch, which loads the libraries in its own order

    _, site = commands.start("demo", PYTHONPATH=str(package.parent), DESKHAND_GREETING_EL="Καλώς ήρθατε")

    page = site.client(follow_redirects=True).get("/", headers={"Accept-Language": "el-GR,en;q=0.5"}).text
    assert '<html lang="el">' in page
    assert "Καλώς ήρθατε" in page
    assert "Νέα συνομιλία" in page
    assert "Write a message" in page  # which the folder lacks
    assert "Ελληνικά" in site.client().get("/staff/sign-in").text
    reply = site.chat(None).say("πού είναι το δέμα μου;")
    assert (reply.handoffs, reply.of("turn_started")[0]["language"]) == (["logistics"], "el")
