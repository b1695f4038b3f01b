import hashlib

import pytest

from deskhand.errors import Invalid
from deskhand.knowledge.articles import Article
from deskhand.knowledge.importing import read_articles
from deskhand.knowledge.sections import sections
from support.files import as_file


def read(name, text):
    return [(article.title, article.body) for article in read_articles(as_file(text, name))]


@pytest.mark.parametrize(
    "markup",
    [
        "<![foo]>",
        "<![",
        "<div>" * 5000,
        "<table><tr><td></table></b></p>",
        "<a href='" + "x" * 9999 + "'></a>",
    ],
    ids=lambda markup: markup[:12],
)
def test_malformed_html_is_read_as_a_browser_would(markup):
    [(title, body)] = read("a.html", f"<h1>Returns</h1>{markup}<p><p>Within 30 days.")

    assert (title, body.splitlines()[-1]) == ("Returns", "Within 30 days.")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "--- \rtitle: 'Why?' \r--- \rSo, it is, yes. \r"),
        ("a.json", '[\n {"question": "Why?",\n  "answer": ["So, it is, yes."]}\n]'),
        ("a.csv", "question;answer\n" + "Why?;So, it is, yes.\n" * 9),
    ],
)
def test_files_as_people_save_them_give_the_same_article(name, text):
    assert read(name, text) == [("Why?", "So, it is, yes.")]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "question,answer\nWhy?,So, it is.", "line 2: It has more cells"),
        ("a.csv", 'question,answer\nWhy?,"So.\nHow?,Thus.', "line 2: a quotation mark"),
        ("a.csv", "question,notes\nWhy?,So.", "no column for: answer"),
        ("a.csv", "q,a\n" + "".join(f"Why?,{c * 60_000}\n" for c in "xy"), "line 3: an article needs"),
        ("a.jsonl", '{"q": "Why?", "a": "\\ud800"}', "line 1: an article needs"),
        ("a.jsonl", '{"q": "Why?",}', "line 1: It is not JSON"),
        ("a.html", "<b>" * 50_001, "over 50,000 HTML tags"),
    ],
    ids=lambda value: value[:30],
)
def test_a_file_that_would_lose_text_is_refused_by_name(name, text, cause):
    with pytest.raises(Invalid, match=cause):
        read(name, text)


def test_a_rows_fault_is_told_in_the_readers_language():
    with pytest.raises(Invalid) as refused:
        read("a.csv", "question,answer\nWhy?,So, it is.")

    assert "第2行：单元格比表头多" in refused.value.message("zh")


def test_titles_that_differ_by_a_mark_stay_apart_and_update_what_the_release_stored(site):
    released = Article(id=hashlib.sha256(b"procare").hexdigest()[:16], title="Pro+ care", body="Old.")
    site.call(site.desk.articles.save, [released])
    staff = site.signed_in()

    for rows in ("Pro care,First.", "Pro care,Wipe it.\nPro+ care,Rinse it."):
        staff.submit("/staff/articles/import", files={"files": ("a.csv", f"title,body\n{rows}")})

    held = site.call(site.desk.articles.all)
    assert [(a.title, a.body) for a in held] == [("Pro care", "Wipe it."), ("Pro+ care", "Rinse it.")]
    assert held[1].id == released.id


def test_a_pile_of_accents_is_not_indexed():
    [section] = sections("1", "Help", "Cafe\u0301 a" + "\u0301\u0316" * 1000 + "─" * 40)

    assert section.text == "Cafe\u0301 a" + "─" * 40


def test_headings_are_found_however_many_spaces_they_have():
    spaces = " " * 40_000  # the test's time limit ends a pattern that backtracks over these
    [(_, body)] = read("a.md", f"---\ntitle: a{spaces}b\n---\n## Gift{spaces}wrap ##\nFree.\n## C#\nYes.")

    found = sections("1", "Help", body + "\n" * 40_000)

    assert [(part.heading, part.text) for part in found] == [("Gift wrap", "Free."), ("C#", "Yes.")]


@pytest.mark.parametrize("mark", ["?", ""])
def test_an_open_quotation_mark_that_inches_close_loses_no_article(mark):
    rows = f'Returns{mark},"Yes, for a month\nShipping{mark},Two days\nSize{mark},It is 12"\nPay{mark},Card'

    with pytest.raises(Invalid, match="line 2: a quotation mark"):
        read("a.csv", "question,answer\n" + rows)


@pytest.mark.parametrize("answer", ["Small, 10\nLarge, 12", "Yes, we do.\n\nIf not, call 555 0100"])
def test_an_answer_may_have_a_comma_on_each_line(answer):
    assert read("a.csv", f'question,answer\nSizes?,"{answer}"') == [("Sizes?", answer)]
