import random

import pytest
from anyio.from_thread import start_blocking_portal

from deskhand.assistant.models.chunks import joined


def chunk(**delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]}


def arguments(text, index=0, **named):
    return chunk(tool_calls=[{"index": index, "function": {"arguments": text, **named}}])


def deltas(chunks):
    async def arriving():
        for each in chunks:
            yield each

    async def read():
        return [each["choices"][0]["delta"] async for each in joined(arriving())]

    with start_blocking_portal() as portal:  # a browser test may have left a loop on this thread
        return portal.call(read)


def test_words_are_joined_but_the_word_that_ends_a_sentence_is_not_kept_waiting():
    words = ["It", " has", " left", " us", ".", " It", " comes", " soon", "."]

    assert [delta["content"] for delta in deltas(chunk(content=word) for word in words)] == [
        "It",
        " has left us.",
        " It",
        " comes soon.",
    ]


def test_the_arguments_of_two_calls_are_kept_apart():
    pieces = [arguments("", name="a"), arguments("{"), arguments("}"), arguments("[", 1), arguments("]", 1)]

    calls = [delta["tool_calls"][0] for delta in deltas(pieces)]

    assert [(call["index"], call["function"]["arguments"]) for call in calls] == [
        (0, ""),
        (0, "{}"),
        (1, "[]"),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_nothing_is_lost_or_put_out_of_order(seed):
    def spelled(delta):
        [call] = delta.get("tool_calls", [None])
        fields = {call["index"]: call["function"]["arguments"]} if call else delta
        return [(field, letter) for field, text in fields.items() for letter in text]

    chance = random.Random(seed)
    makers = [
        *[lambda text: chunk(content=text)] * 5,
        lambda text: chunk(reasoning_content=text),
        lambda text: arguments(text, chance.randrange(2)),
    ]
    sent = [
        chance.choice(makers)(chance.choice([" so", "订单", "，", ".", "。", "", "\n"])) for _ in range(300)
    ]
    letters = [letter for each in sent for letter in spelled(each["choices"][0]["delta"])]

    assert [letter for delta in deltas(sent) for letter in spelled(delta)] == letters
