import pytest
from hypothesis import given
from hypothesis import strategies as st

from deskhand.conversations.terms import readings, terms_of, terms_of_name

SENTENCE = "你好我昨天买的杯子收到就坏了，包装也破了个洞，请问怎么办呢"


def finds(asked, text, filed=terms_of):
    return any(reading and set(reading) <= set(filed(text)) for reading in readings(asked))


@given(st.integers(0, len(SENTENCE) - 1), st.integers(1, 12))
def test_any_part_of_a_chinese_sentence_finds_it(start, length):
    part = SENTENCE[start : start + length]

    assert finds(part, SENTENCE) == (part != "，")


@pytest.mark.parametrize("asked", ["碎了", "茶壶", "子杯", "kettle", "!!"])
def test_what_was_not_written_is_not_found(asked):
    assert not finds(asked, SENTENCE)


@pytest.mark.parametrize(
    "spellings",
    [
        [
            "13812345678",
            "+86 138 1234 5678",
            "+8613812345678",
            "0086-138-1234-5678",
            "8613812345678",
            "１３８１２３４５６７８",
        ],
        ["07700 900123", "+44 7700 900123", "+44 (0)7700 900123", "07700900123", "447700900123"],
        ["(415) 555-0134", "+1 415 555 0134", "415.555.0134", "1-415-555-0134"],
        ["030 123456", "+49 30 123456"],
    ],
)
def test_a_phone_number_finds_itself_however_either_is_written(spellings):
    for written in spellings:
        for text in (f"电话{written}谢谢", f"Order 1001 {written} 2 mugs"):
            assert [asked for asked in spellings if not finds(asked, text)] == []
            assert not finds("13912345678", text)


def test_numbers_that_only_look_like_a_phone_are_found_as_words():
    assert finds("1002 1001", "Order 1001, and 1002")
    assert finds("mug +86 13812345678", "My mug. 13812345678")
    assert not finds("kettle +86 13812345678", "My mug. 13812345678")


def test_a_name_that_is_also_a_small_word_is_found():
    assert finds("Will", "Will Reed", terms_of_name)


def test_a_table_of_figures_is_filed_under_a_bounded_number_of_terms():
    assert len(set(terms_of(" ".join(str(n % 97) for n in range(1300))))) < 200
