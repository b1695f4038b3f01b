"""The next best articles, as the first options of the question that ends a turn."""

from collections.abc import Container
from dataclasses import replace

from deskhand.actions.questions import choice
from deskhand.assistant.task import Task
from deskhand.conversations.events import Option
from deskhand.languages import Language, translate
from deskhand.text.words import start_of

ARTICLE = "article:"  # before its id, as a need

_LONGEST_LABEL = 160


def offering_articles(task: Task, cited: Container[str], language: Language) -> Task | None:
    """None where its search found no others."""
    options = [
        Option(value=f"{ARTICLE}{id_}", label=start_of(title, _LONGEST_LABEL))
        for id_, title in task.articles.items()
        if id_ not in cited
    ]
    if not options:
        return None
    options += [Option(value=n, label=translate(language, f"question.need.{n}")) for n in ("other", "person")]
    is_answered = task.error is None and task.intent != "off_topic"
    prompt = translate(language, f"question.prompt.{'next_articles' if is_answered else 'near_articles'}")
    ask = replace(choice("need", options, prompt, language), optional=is_answered)
    return task.but(ask=ask, yes=None if is_answered else "person")


def offers_articles(task: Task) -> bool:
    options = task.ask.fields[0].options if task.ask else None
    return any(option.value.startswith(ARTICLE) for option in options or ())
