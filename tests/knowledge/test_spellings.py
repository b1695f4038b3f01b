from difflib import get_close_matches
from random import Random

from deskhand.knowledge.spellings import Spellings


def test_the_closest_word_is_the_one_that_comparing_them_all_finds():
    random = Random(1)
    known = ["".join(random.choices("abcdefghz", k=random.randint(5, 12))) for _ in range(200)]
    slips = [word[:2] + random.choice(["", "e", "zz"]) + word[3:] for word in known[:60]]
    expected = [next(iter(get_close_matches(slip, known, 1, 0.85)), None) for slip in slips]

    assert list(map(Spellings(known).closest, slips)) == expected
    assert None in expected
    assert any(expected)
