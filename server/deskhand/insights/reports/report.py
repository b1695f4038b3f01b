"""A finished report, in its own language. Pages and notices only lay it out."""

from typing import Any, Literal

from pydantic import BaseModel

from deskhand.languages import Language, translate


class Table(BaseModel):
    title: str
    columns: list[str]
    rows: list[list[str]]  # a label, a figure, then each figure that it is set against and the change

    def lines(self) -> list[str]:
        def line(row: list[str]) -> str:
            others = "; ".join(f"{self.columns[n]} {row[n]}, {row[n + 1]}" for n in range(2, len(row), 2))
            return f"- {row[0]}: {row[1]}" + (f" ({others})" if others else "")

        return [self.title, *map(line, self.rows)]


class Bar(BaseModel):
    label: str
    size: int
    text: str


class Chart(BaseModel):
    title: str
    by: Literal["day", "region"]
    bars: list[Bar]


class Evidence(BaseModel):
    """What code read from one source."""

    label: str
    text: str


class Writing(BaseModel):
    """What a model wrote, less the sentences that the claim check refused."""

    text: str
    sources: list[str] = []  # numbered from 1
    faults: list[str] = []  # the serious ones that its last revision still had


class Report(BaseModel):
    summary: str
    missing: list[str]
    lists: dict[str, list[str]]  # anomalies and failures, by their titles
    tables: list[Table]
    charts: list[Chart]
    notes: list[str]
    data: dict[str, Any]  # the figures, for programs
    writing: Writing | None = None

    def plain(self, language: Language) -> str:
        opening = [[self.summary]]
        if self.writing:
            sources = [f"[{number}] {label}" for number, label in enumerate(self.writing.sources, 1)]
            opening = [[self.writing.text, translate(language, "report.by_llm")], sources]
        blocks = [
            *opening,
            self.missing,
            *([title, *(f"- {line}" for line in lines)] for title, lines in self.lists.items()),
            *(table.lines() for table in self.tables),
            self.notes,
        ]
        return "\n\n".join("\n".join(block) for block in blocks if block)
