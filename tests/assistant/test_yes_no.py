"""How code reads agreement, refusal and questions. The phrases are model-written."""

import time

import pytest

from deskhand.assistant.yes_no import (
    agreement,
    only_asks,
    opens_with_a_yes,
    plain_answer,
    requests,
    taken_back,
)


def each(phrases):
    return pytest.mark.parametrize("text", [phrase.strip() for phrase in phrases.split("|")])


@each("yes | yes, thanks | no worries, go ahead | ok, refund it | 是的 | 好的，确认，谢谢")
def test_an_explicit_yes_may_carry_thanks(text):
    assert agreement(text, "refund") == "yes"


@each("ok | Alright then. | 👍🏽 | 好的 | 嗯嗯 | 行吧 | 没问题")
def test_a_bare_ok_is_told_from_a_yes(text):
    assert agreement(text, "refund") == "ok"


@each("ok thanks | thank you, okay | k thx bye | ok got it | 👌🙏 | 好的谢谢 | 嗯，辛苦了 | 好的知道了")
def test_an_ok_with_thanks_is_not_bare(text):
    assert agreement(text, "refund") == "ok_thanks"


@each("ok wait | yes but | ok? | ok where is my parcel | 好的等一下 | 对了 | 我确认一下 | 好像不对")
def test_hesitation_is_no_agreement(text):
    assert agreement(text, "refund") is None


@each("""no I changed my mind | no, keep it | nah | thanks but no thanks | yes... actually no | leave it
    | please don't go ahead | I'd rather not | cancel the refund | don't worry about the refund | cancel
    | 算了还是留着吧 | 不用了谢谢 | 还是不退了 | 先别退 | 我没想退 | 取消退款 | 不对
    | 别别别 | 退款先不要了""")
def test_a_refusal_is_read_whole(text):
    assert taken_back(text, "refund").rest == ""


@each("""no problem | no worries, go ahead | no idea | I don't want to keep it | they keep leaking
    | do I get to keep it? | I paid but no parcel came | I didn't get the refund | 没问题 | 不错 | 不好意思
    | 不想留着 | 不用退回去吗 | 金额不对 | 不确定 | 雨伞买错了，不要了""")
def test_other_negatives_refuse_nothing(text):
    assert taken_back(text, "refund") is None


@each("I still want it | ship it anyway | 还是给我发货吧")
def test_wanting_the_goods_refuses_only_a_cancellation(text):
    assert taken_back(text, "cancel")
    assert not taken_back(text, "address")


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("no where is 1002", "where is 1002"),
        ("keep it, and I need an invoice", "and I need an invoice"),
        ("算了帮我查下物流", "帮我查下物流"),
    ],
)
def test_a_refusal_leaves_the_rest_to_be_answered(text, rest):
    assert taken_back(text).rest == rest


@each("""What if it breaks? Could I return it? | Can I return it if it breaks? | How do I clean the rust off
    | Can I cancel an order after it has shipped? | any idea why it leaks
    | I don't want a refund, how do I fix it | Will you charge me for cancelling?
    | 如果水壶坏了能退吗 | 坏了的话可以换吗 | 水壶漏水正常吗 | 退货运费谁出""")
def test_a_question_is_not_a_request(text):
    assert only_asks(text)


@each("""Can I get a refund for the kettle? It arrived broken | can you cancel 1001? | it's dead. refund?
    | I was wondering if I could return it | Cancel it, and when will I get the money? | cancel it if possible
    | 水壶坏了，能退吗 | 台灯取消行吗 | 我要退货，怎么寄回""")
def test_a_polite_request_is_one(text):
    assert requests(text)
    assert not only_asks(text)


@pytest.mark.parametrize("piece", ["no ", "不", "keep ", "ok,", "a'", "? ", " "])
def test_a_wall_of_text_is_read_quickly(piece):
    text, started = piece * (4000 // len(piece)), time.process_time()

    taken_back(text), only_asks(text), agreement(text)

    assert time.process_time() - started < 1


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        *((text, True) for text in ("yes", "Yes, please!", "OK", "确认", "好的，确认。", "ＹＥＳ")),
        *((text, False) for text in ("no", "No thanks", "不用了")),
        *(
            (text, None)
            for text in (
                "yes?",
                "yes but only the mug",
                "好的，那帮我查退款进度",
                "取消",
                "不确定",
                "yesterday",
            )
        ),
    ],
)
def test_only_a_whole_message_is_a_plain_answer(text, answer):
    assert plain_answer(text) is answer


@pytest.mark.parametrize(
    ("text", "kind", "answer"),
    [
        ("好的，退吧", "refund", True),
        ("确认退款", "refund", True),
        ("好的👌", "cancel", True),
        ("yes please go ahead", "address", True),
        ("yes, cancel it", "cancel", True),
        ("ok, cancel it", "refund", False),
        ("好的👎", "refund", False),
        ("thanks", "refund", None),
    ],
)
def test_a_yes_may_carry_filler_and_the_name_of_its_own_deed(text, kind, answer):
    assert plain_answer(text, kind) is answer


@pytest.mark.parametrize("text", ["你好", "质量很好", "可以退吗", "对了，发票呢", "yesterday"])
def test_other_words_do_not_start_like_a_yes(text):
    assert not opens_with_a_yes(text)


@pytest.mark.parametrize(
    "text",
    ["is it not refundable?", "why can't I cancel", "算了一下金额不对", "怎么还不退款", "不 " * 900 + "x"],
)
def test_questions_and_complaints_take_nothing_back(text):
    assert taken_back(text) is None


def test_what_follows_a_taking_back_is_still_to_be_answered():
    assert taken_back("算了不取消了，帮我改地址").rest == "帮我改地址"
