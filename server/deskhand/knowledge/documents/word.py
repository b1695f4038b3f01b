"""A Word file as Markdown. Its running headers, footers, comments and pictures are left out."""

import io

import mammoth
import turbohtml

from deskhand.knowledge.documents.faults import Document
from deskhand.knowledge.html import to_markdown

_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Heading 1'] => h2:fresh
p[style-name='Heading 2'] => h3:fresh
p[style-name='Heading 3'] => h4:fresh
p[style-name='Heading 4'] => h5:fresh
p[style-name='Heading 5'] => h6:fresh
p[style-name^='toc '] => !
p[style-name='TOC Heading'] => !
"""


def document_of(content: bytes) -> Document:
    html = mammoth.convert_to_html(
        io.BytesIO(content), style_map=_STYLES, include_embedded_style_map=False, convert_image=lambda _: []
    ).value
    page = turbohtml.parse(html)
    for heading in page.select("table :is(h1, h2, h3)"):  # or the table would be taken for a page's layout
        heading.tag = "strong"
    return Document(to_markdown(page))
