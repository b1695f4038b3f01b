"""What stands over a list that was opened from a figure of the dashboard."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from fastapi import Depends

from deskhand.assistant.agent_files import ChatAgents
from deskhand.config.current import Config
from deskhand.insights.counting import is_standing
from deskhand.insights.figures import Figures
from deskhand.insights.names import Names
from deskhand.insights.totals import Totals
from deskhand.web.access import AskedLanguage
from deskhand.web.parts import Use

_MOST_CHECKED = 2000  # a longer list is not read through each time that the inbox changes


async def _names(language: AskedLanguage, config: Use[Config], agents: Use[ChatAgents]) -> Names:
    return Names(language, config.request_types.known, agents)


FigureNames = Annotated[Names, Depends(_names)]


@dataclass(frozen=True)
class Heading:
    name: str | None
    since: date
    until: date
    by_beginning: bool  # the days are those on which the conversations began, not those of the events
    count: int
    times: int
    erased: int | None  # None if the list is too long to tell


@dataclass(frozen=True)
class _Headings:
    totals: Totals
    names: Names

    async def of(self, figure: str | None, since: date | None, until: date | None) -> Heading | None:
        if not (figure and since and until):
            return None
        figures = Figures.adding((await self.totals.by_day(since, until)).values())
        count, erased = figures.conversations(figure), None
        if count <= _MOST_CHECKED:
            erased = count - len(await self.totals.conversations_in(figure, since, until, 0, _MOST_CHECKED))
        name = self.names.full(figure)
        return Heading(name, since, until, is_standing(figure), count, figures[figure], erased)


async def _headings(totals: Use[Totals], names: FigureNames) -> _Headings:
    return _Headings(totals, names)


FigureHeadings = Annotated[_Headings, Depends(_headings)]
