import json
import time
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deskhand.assistant.guardrails.claims import Grounds, Miss, check

FRIDAY = date(2026, 12, 18)
ORDER = {
    "order_id": "ORD-2024-001",
    "total": "CNY 299.00",
    "paid": "CNY 1,299.00",
    "shipping": "USD 12.50",
    "eta": "2026-12-23 17:30",
    "refund": {"number": "RF-7K2M9QXD", "arrives_in": "3 working days", "share": "95%"},
    "items": [{"name": "Kettle 500ml", "quantity": 20, "price": "CNY 90.00"}],
    "tracking_number": "SF1234567890",
}
ARTICLE = """签收后**七天**内可退货，详见 https://shop.example/help/returns。
Write to help@shop.example or call 400-123-4567, Monday to Friday, 9:00-18:00."""


def grounded_in(*records: object) -> Grounds:
    grounds = Grounds(FRIDAY)
    for record in records:
        grounds.add_record(record if isinstance(record, str) else json.dumps(record))
    return grounds


@pytest.mark.parametrize(
    "sentence",
    [
        "It cost ¥299.",
        "You paid CN¥1,299.00.",
        "共299元。",
        "一共299块。",
        "两百九十九元",
        "一千二百九十九块钱",
        "￥２９９",
        "299 RMB, or two hundred and ninety-nine yuan",
        "Shipping was $12.50, US$12.5 or twelve dollars and fifty cents.",
        "运费12.5美元。",
        "The total is 299.",
        "It arrives on Dec 23, 2026.",
        "It arrives on Wednesday, December 23rd at 5:30 PM.",
        "Expect it on the twenty-third of December.",
        "Due 23 Dec. 2026, that is 12/23/2026.",
        "It should arrive by Wednesday.",
        "预计12月23日送达。",
        "预计2026年12月23日下午5点半送达。",
        "预计十二月二十三号到。",
        "预计下周三送达。",
        "预计23号到。",
        "3个工作日内到账。",
        "It takes three business days.",
        "请在**7**天内申请。",
        "You have a week, a 7-day window.",
        "一周内，即7日内。",
        "按九五折退款，即百分之九十五。",
        "You get 95 percent back.",
        "容量是500毫升。",
        "Order ord-2024-001 has 20 kettles of 500 ml.",
        "订单号ORD-2024-001，运单号SF1234567890。",
        "Your refund number is `RF-7K2M9QXD`.",
        "See [returns](https://shop.example/help/returns).",
        "Visit shop.example or write to Help@shop.example.",
        "请拨打400 123 4567，周一至周五9点到18点。",
    ],
)
def test_a_figure_from_a_record_may_be_said_in_any_form(sentence):
    assert check(sentence, grounded_in(ORDER, ARTICLE)) is None


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("You have 90 days.", "period"),
        ("Here is $20.", "amount"),
        ("Here is $23.", "amount"),
        ("It cost $299.", "amount"),
        ("运费12.5元。", "amount"),
        ("It is worth twenty dollars.", "amount"),
        ("It is worth a hundred bucks.", "amount"),
        ("可退两百九十八元。", "amount"),
        ("可退299块5。", "amount"),
        ("可退1.5万元。", "amount"),
        ("It cost ¥**2**98.", "amount"),
        ("It cost CHF 299.", "amount"),
        ("I can refund you 20.", "amount"),
        ("可以补偿您5。", "amount"),
        ("It takes 3-5 days.", "period"),
        ("It takes 1 to 3 working days.", "period"),
        ("两三天就到。", "period"),
        ("You have a month.", "period"),
        ("You have two weeks.", "period"),
        ("半个月内可退。", "period"),
        ("保修一年。", "period"),
        ("十分钟内到账。", "period"),
        ("Within 24h.", "period"),
        ("请在**15**天内申请。", "period"),
        ("You have _20_ days.", "period"),
        ("You have 2\u200b0 days.", "period"),
        ("You have &#50;0 days.", "period"),
        ("You have [20](https://shop.example) days.", "period"),
        ("It arrives on Dec 24.", "date"),
        ("It arrives on Dec 23, 2027.", "date"),
        ("It arrives Dec 23-26.", "date"),
        ("预计12月24日送达。", "date"),
        ("It arrives tomorrow.", "date"),
        ("It will arrive today.", "date"),
        ("You'll have it by Friday.", "date"),
        ("明天就能到。", "date"),
        ("It arrives at 3 pm.", "date"),
        ("给您打八折。", "share"),
        ("You get 20% off.", "share"),
        ("Order ORD-2024-002 is on its way.", "id"),
        ("Order 299 is on its way.", "id"),
        ("运单号SF1234567891。", "id"),
        ("Your refund is RF-ABCDEFGH.", "id"),
        ("We have 45 in stock.", "number"),
        ("It holds 2L.", "number"),
        ("It is size 8.", "number"),
        ("It weighs 500 g.", "number"),
        ("It takes 7 to 3 days.", "period"),
        ("It will be there this weekend.", "date"),
        ("See https://shop.example/refund-now.", "link"),
        ("See https://shop.example@other.example/help/returns.", "link"),
        ("请访问shop-help.example办理。", "link"),
        ("See [shop.example](https://other.example).", "link"),
        ("Click [here](/claim).", "link"),
        ("Write to refunds@shop.example.", "link"),
        ("Call 400-123-4568.", "phone"),
    ],
)
def test_a_figure_in_no_record_or_of_another_type_is_held_back(sentence, kind):
    miss = check(sentence, grounded_in(ORDER, ARTICLE))

    assert miss is not None
    assert miss.kind == kind


def test_a_miss_quotes_the_words_that_have_no_ground():
    sentence = "you have 90 days and a $20 voucher"

    assert check(sentence, grounded_in(ORDER)) == Miss("amount", "$20")
    assert check(sentence, grounded_in(ORDER, "USD 20.00")) == Miss("period", "90 days")


@pytest.mark.parametrize(
    "sentence",
    [
        "You have 2 items, and that is a total of 3 parcels.",
        "One moment, or just a minute.",
        "12. The second one, on the 3rd floor.",
        "How can I help you today?",
        "Is there anything else about your delivery that I can help with today?",
        "Have a great day!",
        "May I ask which one, e.g. the kettle?",
        "Please send a photo.jpg of it.",
        "I can refund 2 items.",
        "我帮您查一下，我们一起看看。",
        "十分抱歉，请千万不要着急。",
        "万一有问题，可以一块儿退。",
        "有一点慢，请稍等一会儿，这两天比较忙。",
        "第一步：打开订单。",
        "祝您度过愉快的一天！",
        "今天有什么可以帮您？",
        "可以退一件，也可以退两件。",
        "一旦发货，就会有第三方物流的信息。",
        "双十一活动一直都有。",
    ],
)
def test_small_counts_and_turns_of_phrase_need_no_ground(sentence):
    assert check(sentence, grounded_in()) is None


@pytest.mark.parametrize(
    ("eta", "sentence"),
    [
        ("2026-12-19", "It arrives tomorrow."),
        ("2026-12-19T09:30:00Z", "明天送达。"),
        ("2026-12-20", "预计后天到。"),
        ("2026-12-18", "It should arrive today."),
        ("2026-12-17", "It was delivered yesterday."),
    ],
)
def test_a_relative_date_is_counted_from_today(eta, sentence):
    assert check(sentence, grounded_in({"eta": eta})) is None


def test_a_bare_number_in_json_is_what_its_key_says():
    grounds = grounded_in(
        {"price": 15.5, "total": 40, "quantity": 20, "window_days": 30}, "17.990000000000009"
    )

    assert check("$15.50, $40 or $17.99, within 30 days.", grounds) is None
    assert check("$20", grounds)
    assert check("$30", grounds)
    assert check("40 days", grounds)


def test_a_bare_amount_is_in_its_records_currency():
    grounds = grounded_in({"currency": "CNY", "items": [{"price": "299.00"}]})

    assert check("299元", grounds) is None
    assert check("$299", grounds)


def test_an_id_that_the_customer_typed_may_be_repeated():
    grounds = grounded_in()
    grounds.add_customer_text("订单号a123456，还有１００１和#W5918442")

    assert check("I can't find A123456, #1001 or w5918442.", grounds) is None
    assert check("没有找到1001。", grounds) is None


@pytest.mark.parametrize(
    "sentence",
    [
        "You get $500.",
        "You have 90 days.",
        "That is ¥1001.",
        "You have 1001 days.",
        "Your refund is 1001.",
        "退您1001。",
        "It arrives on Dec 24.",
        "Go to pay.example.",
        "Call 13800000001.",
    ],
)
def test_a_customers_figures_ground_no_promise(sentence):
    grounds = grounded_in()
    grounds.add_customer_text(
        "Order 1001: you owe $500 in 90 days, by Dec 24. See pay.example, call 13800000001"
    )

    assert check(sentence, grounds)


PIECES = [
    *"0123456789.,:-/#$¥%*[]() 一两十百千万点半元块天月日号折个已退款",
    "May ",
    "one ",
    "hundred ",
    "th",
    "dozen",
    "point ",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join) | st.text())
def test_no_text_breaks_the_check(text):
    check(text, grounded_in(text, {"price": text}))


@pytest.mark.parametrize(
    "piece",
    [
        "1",
        "1,",
        "1 ",
        "1-",
        "a.",
        "a-",
        "_",
        "一",
        "one ",
        "](",
        "已",
        "已为您",
        "已11",
        "已按已通过",
        "退款",
        "refund ",
        "I've ",
        "order 1001 ",
        "1 234,50 € ",
        "we will ",
        "I'll check and ",
        "staff ",
        "confirm ",
        "if ",
        "会",
        "给您",
    ],
)
def test_hostile_text_is_checked_quickly(piece):
    text = (piece * 4000)[:4000]
    grounds = grounded_in()
    started = time.process_time()

    grounds.add_record(text)
    check(text, grounds)

    assert time.process_time() - started < 1
