"""The title and the Markdown body of a file that is one article."""

import re
from pathlib import PurePath

import turbohtml
from turbohtml import Markdown

from deskhand.errors import Invalid
from deskhand.text.tables import File

_MAX_TAGS = 50_000  # no other thread runs while the parser does
_AROUND_THE_TEXT = (
    "script, style, nav, footer, aside, noscript, template, svg, body > header, [role=navigation]"
)
_AS_MARKDOWN = Markdown(
    images=Markdown.Images(mode="ignore"),
    tables=Markdown.Tables(cell_blocks="text"),
    escaping=Markdown.Escaping(mode="none"),  # passages are searched and quoted as they stand
)


def from_markdown(file: File) -> dict[str, str]:
    lines = file.text().replace("\r\n", "\n").replace("\r", "\n").split("\n")
    text = "\n".join(line.rstrip() for line in lines).strip()
    front = re.match(r"---\n(.*?)\n---\n", text, re.DOTALL)
    named = re.search(r"(?mi)^title:(.+)", front[1]) if front else None
    text = text[front.end() :].strip() if front else text
    heading = re.match(r"#[ \t](.+)\n|(.+)\n=+\n", text)
    if named:
        title = re.sub(r"""^(["'])(.*)\1$""", r"\2", named[1].strip())
    else:
        title = (heading[1] or heading[2]) if heading else PurePath(file.name).stem
    return {"title": title, "body": text[heading.end() :] if heading else text}


def from_html(file: File) -> dict[str, str]:
    """Parsed as a browser would, so that no markup is an error."""
    if (text := file.text()).count("<") > _MAX_TAGS:
        raise Invalid("file.too_many_tags", file=file.name, tags=_MAX_TAGS)
    page = turbohtml.parse(text).remove(_AROUND_THE_TEXT)
    content = page.select_one("main, [role=main]") or page.select_one("body") or page
    heading = content.select_one("h1") or page.select_one("title")
    title = heading.extract().text.strip() if heading else ""
    for question in content.select("summary, dt"):
        question.tag = "h3"
    for answer in content.select("dd"):
        answer.tag = "div"
    return {"title": title or PurePath(file.name).stem, "body": content.to_markdown(_AS_MARKDOWN)}
