"""HTML as Markdown."""

import re
from dataclasses import replace
from html import escape

import turbohtml
from turbohtml import Document, Element, Markdown

from deskhand.knowledge.tables import as_markdown

_AS_MARKDOWN = Markdown(
    images=Markdown.Images(mode="ignore"),
    escaping=Markdown.Escaping(mode="none"),  # passages are searched and quoted as they stand
)
_AS_WRITTEN = replace(
    _AS_MARKDOWN, escaping=Markdown.Escaping(mode="none", asterisks=False, underscores=False)
)
_BLOCK = re.compile(r"\s*<(?:p|div|ul|ol|li|h[1-6]|blockquote|section)\b", re.IGNORECASE)
_TABLE = re.compile(r"<table\b(?:[^<]++|<(?!/?table\b))*+</table>", re.IGNORECASE)
_NAME = (
    r"/?(?:a|b|i|u|p|br|hr|em|strong|span|div|font|ul|ol|li|h[1-6]|img|blockquote|section|code|pre|sub|sup"
    r"|script|style)(?:\s[^<>]*+)?/?>"
)
_TAG = re.compile(f"<{_NAME}", re.IGNORECASE)
_CODE = re.compile(r"`[^`\n]++`")
_NO_TAG = re.compile(f"{_CODE.pattern}|<(?!{_NAME}|!--)", re.IGNORECASE)  # such as "<your name>"
_ROW = re.compile(r"(?m)^\|.*\|$")  # a table's cells are read with their tags
_FENCE = re.compile(r"(?m)(^```)")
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


def without_html(markdown: str) -> str:
    """Help desks export their answers as HTML, and Markdown may have some. Code keeps its tags."""
    pieces = _FENCE.split(without_html_tables(markdown))
    pieces[::4] = ("\n\n".join(map(_paragraph, piece.split("\n\n"))) for piece in pieces[::4])
    return "".join(pieces)


def _paragraph(text: str) -> str:
    if not _TAG.search(_CODE.sub("", text)) or _ROW.search(text):
        return text
    source = _NO_TAG.sub(lambda found: escape(found[0]), text)
    if not _BLOCK.match(text):  # in Markdown, a line's end counts
        source = re.sub(r"(?i)(?:<br ?/?>)?\n", "<br>", source)
    return re.sub(r" +\n", "\n", turbohtml.parse(source).to_markdown(_AS_WRITTEN)).strip()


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
