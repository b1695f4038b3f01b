import sys
import unicodedata

from deskhand.text.words import normalised


def test_no_character_becomes_more_than_four():
    compatible = (c for c in map(chr, range(sys.maxunicode + 1)) if unicodedata.decomposition(c))

    assert max(len(normalised(character)) for character in compatible) == 4


def test_ordinary_text_gets_its_normal_form():
    assert normalised("Ｏrder ①，cafe\u0301 ﬁlter… ㍿ ｶﾞ") == "Order 1,café filter... 株式会社 ガ"


def test_a_heap_of_accents_is_sorted_in_short_runs():
    for heap in ("\u0301\u0323" * 2000, "\u0f73" * 4000, "\uff9e\u0301" * 2000):
        assert max(map(len, normalised(heap).split("\u034f"))) <= 60
