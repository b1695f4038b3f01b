"""BM25 over sections, joined with embeddings where there are any, and a judgement of whether a hit fits."""

import logging
import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import bm25s
import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from deskhand.knowledge.embeddings import Vectors
from deskhand.knowledge.returns import ReturnPolicies, Wording
from deskhand.knowledge.rows import Rows
from deskhand.knowledge.sections import Section
from deskhand.knowledge.spellings import Spellings
from deskhand.knowledge.synonyms import synonyms_in, terms
from deskhand.knowledge.titles import Titles
from deskhand.languages import Language
from deskhand.text.words import words

logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets itself to DEBUG

_SEARCHES_KEPT = 2000
_MOST_RESPELT = 30
_MOST_CODED = 5  # tables with one code, as each product's manual may have
_SHORT_ARTICLE = 1500  # characters
_ENGLISH_WORD = re.compile(r"[A-Za-z]{5,}")
_FITTING_SHARE = 0.5
_CLEAR_SHARE = 0.7
_MEANING_WEIGHT = 0.8
# Models differ in how alike they call any two texts, so closeness counts against the other sections'.
_STANDS_OUT = 3.0
_SENTENCE_END = re.compile(r"[.!?](?:\s|$)|[。！？]")
_HAN = re.compile(r"[\u3400-\u9fff]")


@dataclass(frozen=True)
class Hit:
    article_id: str
    title: str
    passage: str
    fits: bool  # it is close enough to the question to be offered as the answer
    is_clear: bool = False  # so close that the question is the shop's, whatever else it sounds like
    heading: str = ""

    @property
    def label(self) -> str:
        """As a choice, since a manual's title does not tell what was found in it."""
        return f"{self.title} › {self.heading}" if self.heading else self.title


class Index:
    def __init__(self, sections: Sequence[Section]) -> None:
        self.sections = sections
        self.vectors: Vectors | None = None  # of each section's label, then of each one's whole text
        self.found: LRUCache[bytes, tuple[Hit, ...]] = LRUCache(_SEARCHES_KEPT)  # an edit makes a new index
        self.titles = Titles({section.article_id: section.title for section in sections})
        self.return_policies = ReturnPolicies(sections)
        self.rows = Rows(sections)
        self.contacts: set[str] | None = None  # read when first wanted
        self._places: defaultdict[str, list[int]] = defaultdict(list)  # of each article's sections
        for place, section in enumerate(sections):
            self._places[section.article_id].append(place)
        labels = [terms(section.label) for section in sections]
        self._terms = [
            label + terms(f"{s.title if s.heading else ''}\n{s.text}")
            for label, s in zip(labels, sections, strict=True)
        ]
        self._sections_with = Counter(term for section in self._terms for term in set(section))
        self._spellings = Spellings(term for term in self._sections_with if term.isascii() and term.isalpha())
        # Labels are ranked on their own too, so that a long text does not drown its title.
        self._fields = [_ranked(field) for field in (labels, self._terms) if any(field)]

    @property
    def texts_to_embed(self) -> list[str]:
        return [s.label for s in self.sections] + [f"{s.label}\n{s.text}"[:2000] for s in self.sections]

    def search(self, query: str, vector: Vectors | None, limit: int) -> list[Hit]:
        """The best section of each matching article, best first. An article's title finds it first."""
        titled = self.titles.article_called(query)
        query = _ENGLISH_WORD.sub(self._respelt, query, _MOST_RESPELT)
        scores, closeness = self._scores(query, vector)
        hits: dict[str, Hit] = {}
        for place in (-scores).argsort(kind="stable"):
            if scores[place] <= 0 or len(hits) == limit:
                break
            if (article_id := self.sections[place].article_id) not in hits:
                own = self._past_the_title(int(place), query, scores)
                hits[article_id] = self._hit(own, query, closeness[own])
        ranked = self._with_coded_rows(list(hits.values()), query, scores)
        if titled:
            ranked = [self._opening(titled), *(hit for hit in ranked if hit.article_id != titled)]
        return ranked[:limit]

    def best_of(self, article_id: str, query: str, vector: Vectors | None) -> Hit | None:
        if not (places := self._places.get(article_id)):
            return None
        if sum(len(self.sections[place].passage) for place in places) <= _SHORT_ARTICLE:
            return self._opening(article_id)
        scores, _ = self._scores(query, vector)
        coded = (section for section in self.rows.with_code(query) if section.article_id == article_id)
        best = self._past_the_title(max(places, key=scores.item), query, scores)
        section = next(coded, None) or self.rows.narrowed(self.sections[best], query)
        return Hit(article_id, section.title, section.passage, fits=True)

    def _scores(self, query: str, vector: Vectors | None) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Each section's rank, and how far it stands out by its meaning."""
        asked = list(dict.fromkeys(terms(query)))
        scores = closeness = np.zeros(len(self.sections))
        for field in self._fields if asked else ():
            scores = scores + field.get_scores(asked)
        if vector is not None and self.vectors is not None:
            similarity = (self.vectors @ vector).reshape(2, -1).max(axis=0)
            closeness = (similarity - similarity.mean()) / (similarity.std() or 1)
            meaning = (similarity - similarity.min()) / (np.ptp(similarity) or 1)
            scores = _MEANING_WEIGHT * meaning + (1 - _MEANING_WEIGHT) * scores / (scores.max() or 1)
        return scores, closeness

    def _past_the_title(self, place: int, query: str, scores: NDArray[np.float64]) -> int:
        """To name the product is to match its manual's cover best. The other words say what is asked."""
        if not (rest := self._unanswered(place, query)):
            return place
        others = (
            n for n in self._places[self.sections[place].article_id] if not rest.isdisjoint(self._terms[n])
        )
        return max(others, key=scores.item, default=place)

    def _unanswered(self, place: int, query: str) -> set[str]:
        """The question's terms beyond the title, where this is the top of a longer article and has none."""
        section = self.sections[place]
        if section.heading or not self.sections[self._places[section.article_id][-1]].heading:
            return set()
        rest = set(terms(query)) - set(terms(section.title))
        return rest if rest.isdisjoint(self._terms[place]) else set()

    def _hit(self, place: int, query: str, closeness: float) -> Hit:
        section, present = self.sections[place], set(self._terms[place])
        of_query = self._share_covered(query, present)
        # Customers wrap a short question in a long story.
        of_label = self._share_covered(section.label, set(terms(query)))
        fits = of_query >= _FITTING_SHARE or of_label > _FITTING_SHARE or bool(closeness >= _STANDS_OUT)
        # One word in common may be chance, unless it is much of both the question and the label.
        is_clear = (
            max(of_query, of_label) >= _CLEAR_SHARE
            if len(present.intersection(words(query))) > 1
            else of_query >= _CLEAR_SHARE and of_label >= _FITTING_SHARE / 2
        )
        is_a_cover = not (section.rows or _SENTENCE_END.search(section.text)) and self._unanswered(
            place, query
        )
        if is_a_cover or self.rows.lacks_code(section, query):  # the rows for other codes are no answer
            fits = is_clear = False
        passage = self.rows.narrowed(section, query).passage
        return Hit(section.article_id, section.title, passage, fits, is_clear, section.heading)

    def _with_coded_rows(self, hits: list[Hit], query: str, scores: NDArray[np.float64]) -> list[Hit]:
        """A code finds its row, however many other words the question has."""
        order = {hit.article_id: place for place, hit in enumerate(hits)}
        rows = sorted(self.rows.with_code(query), key=lambda row: order.get(row.article_id, len(order)))
        coded: dict[str, Hit] = {}
        if hits and hits[0].is_clear and all(row.article_id != hits[0].article_id for row in rows):
            coded[hits[0].article_id] = hits[0]
        for row in rows[:_MOST_CODED]:
            passage = "\n\n".join(each.passage for each in (*self._also_asked(row, query, scores), row))
            coded.setdefault(
                row.article_id, Hit(row.article_id, row.title, passage, fits=True, is_clear=True)
            )
        return [*coded.values(), *(hit for hit in hits if hit.article_id not in coded)]

    def _also_asked(self, row: Section, query: str, scores: NDArray[np.float64]) -> list[Section]:
        """In "how do I descale the K200?" the code only names the model, and a heading names the rest."""
        rest = set(words(query)) - set(words(f"{row.title} {row.passage}"))
        places = [
            place
            for place in self._places[row.article_id]
            if self._share_covered(self.sections[place].heading, rest) > _FITTING_SHARE
        ]
        return [self.sections[max(places, key=scores.item)]] if places else []

    def on_returns(self, asked: Wording, language: Language) -> Hit | None:
        if (section := self.return_policies.best(asked, language)) is None:
            return None
        if (
            Wording.of(section.title)
            and section.passage in (hit := self._opening(section.article_id)).passage
        ):
            return hit
        return Hit(section.article_id, section.title, section.passage, fits=True, is_clear=True)

    def _opening(self, article_id: str) -> Hit:
        """For a question that the article answers as a whole: all of a short one."""
        first, *rest = (section for section in self.sections if section.article_id == article_id)
        text = first.passage
        for before, section in pairwise([first, *rest]):
            if len(text) + len(section.passage) > _SHORT_ARTICLE:
                break
            text += f"\n\n{section.text if section.heading == before.heading else section.passage}"
        return Hit(article_id, first.title, text, fits=True, is_clear=True)

    def _respelt(self, typed: re.Match[str]) -> str:
        """A word that no article has and that is no synonym may be a slip for one that they have."""
        found = terms(typed[0])
        if len(found) != 1 or found[0] in self._sections_with:
            return typed[0]
        return self._spellings.closest(found[0]) or typed[0]

    def _share_covered(self, text: str, present: set[str]) -> float:
        """Rare words count for more: "pay with PayPal" is not answered by "who pays for postage"."""
        present = present | {word for mark, said in synonyms_in(text) if mark in present for word in said}
        weights: dict[str, float] = {}
        covered: dict[str, float] = {}
        for word in words(text):
            # Chinese pairs overlap, and one that no article has mostly straddles two words. So there
            # characters are counted instead, and such a pair counts for little.
            is_pair, count = _HAN.match(word), self._sections_with[word]
            rarity = 1 if is_pair and not count else math.log(2 + len(self._terms) / (count + 0.5))
            for unit in word if is_pair else [word]:
                weights.setdefault(unit, rarity)
                if word in present:
                    weights[unit] = covered[unit] = rarity
        return sum(covered.values()) / (sum(weights.values()) or 1)


def _ranked(documents: list[list[str]]) -> bm25s.BM25:
    ranking = bm25s.BM25()
    ranking.index(documents, show_progress=False)
    return ranking
