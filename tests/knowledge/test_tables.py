import pytest

from deskhand.knowledge.importing import read_articles
from deskhand.knowledge.links import without_dead_links
from deskhand.knowledge.search import Index
from deskhand.knowledge.sections import sections
from deskhand.knowledge.tables import TableFilter, without_tables
from deskhand.web.markdown import to_html
from support.files import as_file

FAULTS = "".join(f"| E{n:02} | Sensor {n} failed. Unplug it. |\n" for n in range(1, 200) if n != 113)
MANUAL = f"""ACME, model 3
## Descaling
Descale it with vinegar.
## Error codes
| Code | Meaning |
|---|:-:|
{FAULTS}| E113 | No water |
## Models
Model | Power
--- | ---
K100 | 1800 W
K200 | 2200 W
"""
COUNTRIES = "".join(f"<tr><td>Zone {n}<td>{n}.00<td>3" for n in range(90))
POST = (
    f"With VAT.\n<table><tr><th>Country<th>Price<th>Days{COUNTRIES}<tr><td>Norway<td colspan=2>Ask us</table>"
)
INDEX = Index([*sections("1", "Kettle manual", MANUAL), *sections("2", "Shipping prices", POST)])


def best(query):
    return INDEX.search(query, None, 3)[0]


@pytest.mark.parametrize(
    "query",
    [
        "E113",
        "what does error code e-113 mean?",
        "since Monday it blinks E 113 and beeps",
        "显示Ｅ１１３怎么办",
    ],
)
def test_a_code_finds_its_row_with_the_header_at_the_end_of_a_long_table(query):
    hit = best(query)

    assert (hit.passage, hit.is_clear) == ("**Error codes**\n\n- Code: E113 · Meaning: No water", True)


def test_a_row_is_found_by_its_words_and_a_table_otherwise_begins_at_its_top():
    assert best("shipping price to Norway").passage.split("\n\n") == [
        "With VAT.",
        "- Country: Norway · Price: Ask us · Days: Ask us",
    ]
    assert best("E3").passage.endswith("\n\n- Code: E03 · Meaning: Sensor 3 failed. Unplug it.")
    assert best("error codes").passage.startswith("**Error codes**\n\n- Code: E01 ")


def test_an_unknown_code_gets_no_other_codes_row_and_a_model_does_not_hide_the_answer():
    assert not best("error code E777").fits
    assert "vinegar" in best("descale K200").passage
    assert "vinegar" in best("How do I descale the K200?").passage


def test_a_manuals_cover_is_no_answer_to_a_question_that_names_the_product():
    assert "2200 W" in best("what power does the kettle in this manual have?").passage
    assert not best("kettle manual: warranty").fits


def test_two_columns_with_no_marked_header_are_names_and_values():
    page = "<h1>Specs</h1><table><tr><td>Body<td>Steel<tr><td>Power<td>2200 W<br>or so</table>"
    [article] = read_articles(as_file(page, "a.html"))

    assert without_tables(article.body) == "- Body: Steel\n- Power: 2200 W or so"
    assert "<th" not in to_html(article.body)


@pytest.mark.parametrize("size", [1, 3, 500])
def test_a_streamed_table_reads_the_same_however_it_is_cut(size):
    text, stream = "A | b:\n\n| Size | cm |\n|--|--|\n| S | 90 |\n| M | 96 |\nBye.\n| alone", TableFilter()

    told = "".join(stream.feed(text[n : n + size]) for n in range(0, len(text), size)) + stream.finish()

    assert told == "A | b:\n\n- Size: S · cm: 90\n- Size: M · cm: 96\n\nBye.\n| alone"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "See [returns](/pages/returns), [this](../a_(b).md 'T') or [that](#top).",
            "See returns, this or that.",
        ),
        ("[![Chart](c.png)](sizes.html) [call](tel:123)", "Chart call"),
        ("[A][1] [b] [c]\n[1]: https://a.example\n[B]: /b\n", "[A](https://a.example) b [c]\n"),
        (
            "[a](https://a.example) [slip](/proposals/R-1/slip)",
            "[a](https://a.example) [slip](/proposals/R-1/slip)",
        ),
    ],
)
def test_a_link_that_leads_nowhere_gives_way_to_its_words(text, told):
    assert without_dead_links(text) == told


def test_a_page_that_says_where_it_lives_keeps_its_links():
    page = '<link rel=canonical href="https://shop.example/help/a"><h1>A</h1><a href="b">More</a>'

    assert read_articles(as_file(page, "a.html"))[0].body == "[More](https://shop.example/help/b)"
