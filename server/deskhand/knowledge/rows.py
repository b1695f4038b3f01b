"""The rows of a table that a question asks about, wherever in the table they are."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from deskhand.knowledge.codes import codes_in, codes_of, series_of
from deskhand.knowledge.sections import Section
from deskhand.knowledge.tables import Row
from deskhand.text.words import words

_MOST_TOLD = 8

_Place = tuple[str, str]  # an article, and a heading in it


class Rows:
    def __init__(self, sections: Iterable[Section]) -> None:
        self._pieces: defaultdict[_Place, list[Section]] = defaultdict(list)
        self._words: defaultdict[_Place, dict[Row, set[str]]] = defaultdict(dict)
        self._rows_with: defaultdict[_Place, Counter[str]] = defaultdict(Counter)  # by word
        self._by_code: defaultdict[str, dict[_Place, list[Row]]] = defaultdict(dict)
        self._series: defaultdict[_Place, Counter[str]] = defaultdict(Counter)
        for section in (section for section in sections if section.rows):
            place, of_the_product = _place(section), codes_in(section.title)
            self._pieces[place].append(section)
            for row in section.rows:
                self._words[place][row] = set(words(" ".join(row.cells)))
                for code in codes_of(row) - of_the_product:
                    self._by_code[code].setdefault(place, []).append(row)
                    self._series[place][series_of(code)] += 1
        for place, rows in self._words.items():
            self._rows_with[place].update(word for own in rows.values() for word in own)
        self.codes = set(self._by_code)

    def with_code(self, query: str) -> list[Section]:
        """Each holds only the rows that a code in the question names."""
        found: defaultdict[_Place, list[Row]] = defaultdict(list)
        typed = codes_in(query, exact=True)
        for code in sorted(codes_in(query) & self.codes):
            for place, rows in self._by_code[code].items():
                # E1 and E01 are one code, unless the table has both.
                found[place] += [row for row in rows if codes_of(row, exact=True) & typed] or rows
        return [self._only(rows, self._pieces[place][0]) for place, rows in found.items()]

    def lacks_code(self, section: Section, query: str) -> bool:
        """Whether the question has one like those of this section's table, which the table does not have."""
        place, codes = _place(section), codes_in(query) - codes_in(f"{section.label} {section.text}")
        series = self._series.get(place, Counter())
        alike = [code for code in codes if series[series_of(code)] > 1]
        return bool(alike) and not any(place in self._by_code.get(code, ()) for code in codes_in(query))

    def narrowed(self, section: Section, query: str) -> Section:
        """With the rows that match in place of its own. Where none stands out, a table begins at its top."""
        if not section.rows:
            return section
        rows = self._words[_place(section)]
        about = " ".join([section.title, section.heading, *section.rows[0].header])
        counts = {w: self._rows_with[_place(section)][w] for w in set(words(query)) - set(words(about))}
        telling = {word: 1 / count for word, count in counts.items() if 0 < count <= len(rows) / 2}
        scores = {
            row: sum(telling[word] for word in sorted(own & telling.keys())) for row, own in rows.items()
        }
        if best := max(scores.values()):
            return self._only([row for row in rows if scores[row] > best / 2], section)
        is_all_rows = section.text.count("\n") + 1 == len(section.rows)
        return self._pieces[_place(section)][0] if is_all_rows else section

    def _only(self, rows: Sequence[Row], section: Section) -> Section:
        """The text around the table stays, since it may give the unit or an exception."""
        told = list(dict.fromkeys(rows))[:_MOST_TOLD]
        if not any(told[0].header):  # its first row may be a header that nothing marked as one
            first = next(row for row in self._words[_place(section)] if not any(row.header))
            told = list(dict.fromkeys([first, *told]))
        before, after = _around_rows(section)
        before = before or _around_rows(self._pieces[_place(section)][0])[0]
        text = "\n".join([*before, *(row.line for row in told), *after])
        return replace(section, text=text, rows=tuple(told))


def _around_rows(section: Section) -> tuple[list[str], list[str]]:
    lines, own = section.text.split("\n"), {row.line for row in section.rows}
    top = next(number for number, line in enumerate(lines) if line in own)
    return lines[:top], [line for line in lines[top:] if line not in own]


def _place(section: Section) -> _Place:
    return section.article_id, section.heading
