"""Does search put a right article among the first three, and hold back when there is none?"""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from deskhand.errors import SetupError
from deskhand.knowledge.articles import Articles
from deskhand.knowledge.importing import read_articles
from deskhand.text.tables import File

_FIRST = 3


class Question(BaseModel):
    query: str
    relevant: list[str]  # empty where the articles hold no answer


def sets_in(folder: Path) -> dict[str, tuple[Path, Path]]:
    names = [path.name.removesuffix("_articles.jsonl") for path in sorted(folder.glob("*_articles.jsonl"))]
    pairs = {name: (folder / f"{name}_articles.jsonl", folder / f"{name}_queries.jsonl") for name in names}
    if not pairs or not all(queries.exists() for _, queries in pairs.values()):
        raise SetupError(f"{folder} needs NAME_articles.jsonl, each with a NAME_queries.jsonl.")
    return pairs


async def measure(articles: Articles, article_file: Path, query_file: Path) -> dict[str, Any]:
    """`articles` must be empty."""
    lines = File.at(query_file).text().splitlines()
    try:
        questions = [Question.model_validate_json(line) for line in lines if line.strip()]
    except ValidationError:
        raise SetupError(f'{query_file}: each line needs "query" and "relevant".') from None
    await articles.save(read_articles(File.at(article_file)))
    embedded = await articles.embedded()

    found = refused = offered = 0
    for question in questions:
        hits = await articles.search(question.query, _FIRST)
        if question.relevant:
            found += any(hit.article_id in question.relevant for hit in hits)
            refused += not any(hit.fits for hit in hits)
        else:
            offered += any(hit.fits for hit in hits)
    answerable = sum(bool(question.relevant) for question in questions)
    return {
        "embeddings": embedded,
        "answerable": answerable,
        "found": found,
        "top3": round(found / max(answerable, 1), 3),
        "refused": refused,
        "unanswerable": len(questions) - answerable,
        "offered": offered,
    }


def as_text(report: dict[str, dict[str, Any]]) -> str:
    return "\n".join(
        f"{name} ({'with embeddings' if score['embeddings'] else 'words alone'}): "
        + "{top3:.1%} in the first three ({found} of {answerable}); {refused} got no article; "
        "{offered} of {unanswerable} unanswerable ones got one".format(**score)
        for name, score in report.items()
    )
