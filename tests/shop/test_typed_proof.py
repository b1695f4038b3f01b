import time

import pytest

from deskhand.shop.typed_proof import only_identifies, typed_proof


@pytest.mark.parametrize(
    ("text", "region", "number", "contact"),
    [
        ("where is order 1002? me@example.com", "US", "1002", "me@example.com"),
        ("Me@Example.com, #1002.", "US", "#1002", "Me@Example.com"),
        ("order no.42 (o'brien+shop@mail.example.ie)", "IE", "42", "o'brien+shop@mail.example.ie"),
        ("it's josé@example.com. ORD-2024-002 never came", "ES", "ORD-2024-002", "josé@example.com"),
        ("Order #: 112-1234567-1234567 / me@example.com", "US", "112-1234567-1234567", "me@example.com"),
        ("I paid $120 for 1002, me@example.com", "US", "1002", "me@example.com"),
        ("1002 415 555 2671", "US", "1002", "415 555 2671"),
        ("+1 415 555 2671 1002", "US", "1002", "+1 415 555 2671"),
        ("order 1002, (555) 010-0199", "US", "1002", "(555) 010-0199"),
        ("order 4155552671, phone 2025550143", "US", "4155552671", "2025550143"),
        ("1002 and 06 12 34 56 78", "FR", "1002", "06 12 34 56 78"),
        ("A77120 07400 123456", "GB", "A77120", "07400 123456"),
        ("订单号A123456，邮箱me@example.com到哪了", "CN", "A123456", "me@example.com"),
        ("手机13800000001订单1002发货了吗", "CN", "1002", "13800000001"),
        ("１００２　ｍｅ＠ｅｘａｍｐｌｅ．ｃｏｍ", "CN", "1002", "me@example.com"),
        ("1002 13800000001", "CN", "1002", "13800000001"),
        ("订单 2024120100001, 138-0000-0001", "CN", "2024120100001", "138-0000-0001"),
        ("单号是13900000009，电话+86 138 0000 0001", "CN", "13900000009", "+86 138 0000 0001"),
    ],
)
def test_the_pair_is_found_in_any_wording(text, region, number, contact):
    typed = typed_proof(text, region)

    assert (typed.numbers, typed.contacts) == ([number], [contact])
    assert typed_proof(typed.text, region).contacts == []


def test_a_house_number_is_no_orders():
    assert typed_proof("Do you ship to 120 Mill Street? Call 415-555-2671", "US").numbers == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sorry, it's #1002 and my e-mail is ••••", True),
        ("订单号是A123456，手机号••••，谢谢", True),
        ("where is 1002 ••••", False),
        ("取消1002 ••••", False),
    ],
)
def test_a_message_may_ask_for_nothing(text, expected):
    assert only_identifies(text) is expected


@pytest.mark.parametrize("piece", ["a.", "a@", "1 ", "1-", "order ", "order 1", "+1 (", "13800000001,"])
def test_a_long_message_is_read_quickly(piece):
    started = time.process_time()

    typed_proof(f"{piece * (4000 // len(piece))} me@example.com", "CN")

    assert time.process_time() - started < 0.5
