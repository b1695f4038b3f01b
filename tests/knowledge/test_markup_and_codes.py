from deskhand.knowledge.rows import Rows
from deskhand.knowledge.sections import sections, tidied


def test_html_becomes_markdown_and_what_only_looks_like_it_stays():
    html = '<p>See <a href="https://shop.example/a">this</a>.<br>Then wait.</p><ul><li>One</li></ul>'
    kept = "Type `<br>` after <your name>.\n\n```\n<p>code</p>\n```\n\n1 < 2"

    assert tidied(html) == "See [this](https://shop.example/a).\nThen wait.\n\n- One"
    assert (
        tidied("# Care\n\n**Dry** it<br>for <minutes>\nor so") == "# Care\n\n**Dry** it\nfor <minutes>\nor so"
    )
    assert tidied(kept) == kept


def test_a_code_is_found_in_a_range_with_a_dot_and_apart_from_its_like():
    table = "| Code | Fault |\n|---|---|\n| E1 | Lid |\n| E01 | Pump |\n| E20-E23 | Fan |\n| H.10 | Hose |"
    rows = Rows(sections("a", "Manual", table))

    found = {
        code: [row.cells[1] for section in rows.with_code(code) for row in section.rows]
        for code in ("E1", "e01", "E21", "E24", "H10")
    }

    assert found == {"E1": ["Lid"], "e01": ["Pump"], "E21": ["Fan"], "E24": [], "H10": ["Hose"]}
