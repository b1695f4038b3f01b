"""HTML as Markdown."""

import re

import turbohtml
from turbohtml import Document, Element, Markdown

from deskhand.knowledge.tables import as_markdown

_AS_MARKDOWN = Markdown(
    images=Markdown.Images(mode="ignore"),
    escaping=Markdown.Escaping(mode="none"),  # passages are searched and quoted as they stand
)
_TABLE = re.compile(r"<table\b(?:[^<]++|<(?!/?table\b))*+</table>", re.IGNORECASE)
_PLACE_OF_A_TABLE = re.compile("\ue000(\\d+)\ue001")


def to_markdown(content: Document | Element) -> str:
    """The library would keep a table with merged cells as HTML, so tables are written here."""
    tables: dict[str, str] = {}
    for table in content.select("table"):
        if table.select_one("table, h1, h2, h3"):  # it lays out the page
            table.tag = "section"
            continue
        tables[number := str(len(tables))] = _table(table)
        table.tag = "p"
        table.set_text(f"\ue000{number}\ue001")
    for part in content.select("tbody, thead, tfoot, tr, td, th"):
        part.tag = "div"
    text = content.to_markdown(_AS_MARKDOWN)
    return _PLACE_OF_A_TABLE.sub(lambda place: tables.get(place[1], ""), text)


def without_html_tables(markdown: str) -> str:
    """Markdown has no merged cells, so its writers turn to HTML for those."""
    return _TABLE.sub(lambda table: f"\n{to_markdown(turbohtml.parse(table[0])).strip()}\n", markdown)


def _table(table: Element) -> str:
    first = top.select("td, th") if (top := table.select_one("tr")) else []
    has_header = all(cell.tag == "th" or cell.select_one("b, strong") for cell in first if cell.text.strip())
    for cell in table.select("td, th"):
        cell.set_text(turbohtml.parse(cell.inner_html).to_markdown(_AS_MARKDOWN).replace("**", ""))
    caption = table.select_one("caption")
    try:
        rows = as_markdown(table.rows(), has_header=has_header)
    except ValueError:  # its spans make millions of cells
        rows = " ".join(table.stripped_strings)
    return f"{caption.text.strip()}\n\n{rows}" if caption else rows
