"""What `deskhand eval` does with the path that it is given, or with none."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from deskhand.cli.evaluate import eval_

PROJECT = Path(__file__).parents[2]


@pytest.fixture
def default_data(tmp_path, monkeypatch):
    """Where the default paths lead. It is not there yet."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "shared" / "data"


def run(*arguments):
    return CliRunner().invoke(eval_, arguments)


def write(path, *lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(map(json.dumps, lines)))


@pytest.mark.parametrize(("command", "form"), [("routing", '"route"'), ("search", "NAME_queries.jsonl")])
def test_with_no_path_and_no_data_it_says_what_to_give(default_data, command, form):
    result = run(command)

    assert (result.exit_code, form in result.stderr, "shared" in result.stderr) == (2, True, False)
    assert f"eval {command}" in (PROJECT / re.search(r"docs/\S+\.md", result.stderr)[0]).read_text()


@pytest.mark.parametrize("command", ["routing", "search"])
def test_a_path_that_is_not_there_is_named(default_data, command):
    result = run(command, "nowhere")

    assert (result.exit_code, "nowhere does not exist" in result.stderr) == (2, True)


def test_routing_reads_its_default_folder_even_in_languages_that_deskhand_lacks(default_data):
    for language in ("en", "fi"):
        case = {"text": "Where is my parcel?", "lang": language, "route": "logistics"}
        write(default_data / "routing" / f"{language}.jsonl", case)

    scores = json.loads(run("routing", "--json").stdout)["languages"]

    assert {language: score["right"] for language, score in scores.items()} == {"en": 1, "fi": 1}


def test_search_reads_its_default_folder(default_data):
    write(default_data / "kb" / "a_articles.jsonl", {"id": "a1", "title": "Delivery", "body": "Two days."})
    write(default_data / "kb" / "a_queries.jsonl", {"query": "delivery", "relevant": ["a1"]})

    assert json.loads(run("search", "--json").stdout)["a"]["found"] == 1
