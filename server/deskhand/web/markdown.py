"""Models' and staff's Markdown as safe HTML."""

import asyncio
import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

from deskhand.knowledge.links import REACHABLE
from deskhand.knowledge.sections import tidied
from deskhand.pacing import one_at_a_time

_BOLD = re.compile(r"\*\*(?=[^\s*])([^*\n]+)(?<=\S)\*\*")
_TIMES = re.compile(r"(?<=[^\W_])\*(?=\d)|(?<=[A-Za-z0-9])\*(?=[A-Za-z])")
_ALIGNMENT = re.compile(r'(<t[hd]) style="text-align:\w+"')
_EMPTY_HEADER = re.compile(r"<thead>\n<tr>\n(?:<th></th>\n)+</tr>\n</thead>\n")


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(REACHABLE.match(url))


def _bold_without_spaces(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space beside bold that starts or ends in a symbol, and Han text has none."""
    found = _BOLD.match(state.src, state.pos, state.posMax)
    if found is None or silent:
        return False
    end = state.posMax
    state.push("strong_open", "strong", 1)
    state.pos, state.posMax = found.span(1)
    state.md.inline.tokenize(state)
    state.push("strong_close", "strong", -1)
    state.pos, state.posMax = found.end(), end
    return True


def _times(state: StateInline, silent: bool) -> bool:
    """Sizes and counts are written 30*40*2, which CommonMark would show as 30402."""
    if not _TIMES.match(state.src, state.pos, state.posMax):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


# No images, which a browser would fetch unasked. No entities or reference links, which would let a
# reply show something other than what the claim check read.
_PARSER = _Parser("commonmark", {"html": False, "breaks": True}).disable(["image", "entity", "reference"])
_PARSER.enable("table")
_PARSER.inline.ruler.before("emphasis", "bold_without_spaces", _bold_without_spaces)
_PARSER.inline.ruler.before("emphasis", "times", _times)


async def article_html(body: str) -> Markup:
    """Anyone may ask for an article, and the longest takes a second, in Python that a thread can run."""
    async with one_at_a_time("article"):
        return await asyncio.to_thread(_kept_html, body)


@lru_cache(maxsize=64)
def _kept_html(body: str) -> Markup:
    return to_html(tidied(body))


def to_html(text: str) -> Markup:
    html = _ALIGNMENT.sub(r"\1", _PARSER.render(text))  # the pages allow no inline styles
    html = _EMPTY_HEADER.sub("", html)
    # A wide one scrolls within its bubble, also by keyboard.
    html = html.replace("<table>", '<div class="prose-table" tabindex="0"><table>')
    html = html.replace("</table>", "</table></div>")
    return Markup(html.replace("<a href=", '<a target="_blank" rel="noopener noreferrer nofollow" href='))
