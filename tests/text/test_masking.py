import time

import pytest
from stdnum import luhn

from deskhand.text.masking import mask_contacts, mask_secrets

# An order id that passes for a card by chance.
ORDER_ID = "412345678901234567" + luhn.calc_check_digit("412345678901234567")


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Pay with 4111111111111111.", "Pay with ••••••••••••1111."),
        ("4111 1111 1111 1111 12/28", "•••• •••• •••• 1111 12/28"),
        ("order 1001 5555-5555-5555-4444", "order 1001 ••••-••••-••••-4444"),
        ("Amex 3782 822463 10005", "Amex •••• •••••• •0005"),
        ("card #4111111111111111", "card #••••••••••••1111"),
        ("卡号６２０００００００００００００５，谢谢！", "卡号••••••••••••０００５，谢谢！"),
        ("退到4111111111111111这张卡", "退到••••••••••••1111这张卡"),
        ("我是11010519491231002X。", "我是••••••••••••••002X。"),
        ("110105 19491231 002x", "•••••• •••••••• 002x"),
        ("身份证号：110105194912310021", "身份证号：••••••••••••••0021"),
        ("It is 123-45-6789", "It is •••-••-6789"),
        ("My SSN is 123456789", "My SSN is •••••6789"),
    ],
)
def test_cards_and_national_ids_keep_only_their_last_four_digits(text, masked):
    assert mask_secrets(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        f"订单号：{ORDER_ID}",
        f"My order number is {ORDER_ID}",
        f"tracking {ORDER_ID}",
        f"#{ORDER_ID}",
        f"订单{ORDER_ID}和{ORDER_ID}",
        "YT4111111111111111",
        "9400 4111 1111 1111 1111 00",
        "4111111111111112",
        "1234567812345670",
        "123456789, 13800000001, ￥２９９，2026-12-23",
    ],
)
def test_order_and_tracking_numbers_stay_as_typed(text):
    assert mask_secrets(text) == text


def test_a_known_order_id_is_kept_without_a_label():
    assert mask_secrets(ORDER_ID) != ORDER_ID
    assert mask_secrets(ORDER_ID, keep=[f"#{ORDER_ID}"]) == ORDER_ID


@pytest.mark.parametrize(
    "contact",
    [
        "13800000001",
        "１３８ ００００ ０００１",
        "+86 138-0000-0001",
        "021-12345678",
        "(415) 555-0199",
        "4155550199",
        "+44 20 7946 0958",
        "sam.sample+shop@example.com",
        "1 Example Street",
        "221B Baker Street, London NW1 6XE",
        "12 north elm ave, Apt 4B, Springfield, IL 62704",
        "PO Box 12",
        "上海市浦东新区示例路100号3号楼502室",
        "杭州市西湖区阳光小区5栋2单元301",
    ],
)
def test_a_guest_sees_no_contact_details(contact):
    assert mask_contacts(f"Use {contact}, thanks") == "Use ••••, thanks"
    assert mask_contacts(f"请改成{contact}，谢谢") == "请改成••••，谢谢"


def test_known_details_are_masked_whatever_their_shape():
    assert (
        mask_contacts("To rose  cottage (rear), please", known=["Rose Cottage (rear)", ""])
        == "To ••••, please"
    )


@pytest.mark.parametrize(
    "text",
    [
        "Order ORD-2024-001, #1001 and #W5918442 cost CNY 1,299.00 on 2026-12-23 17:30.",
        "Tracking SF1234567890, 773012345678901 and tracking number 4155550199.",
        "订单号13800000001已于12月23号发货，共299.00元。",
        "Your 2 items are on the way, 3 days by road.",
        "快递在路上，预计23号到。",
        "包裹已到达上海转运中心 23号派送。",
    ],
)
def test_ids_amounts_and_dates_survive(text):
    assert mask_contacts(text) == text


@pytest.mark.parametrize(
    "piece", ["1", "4 ", "4111 ", "a", "a@", "1 A ", "路", "市", "路1号", "订单", "order 1234567890,"]
)
def test_hostile_text_is_masked_quickly(piece):
    started = time.process_time()

    mask_contacts(mask_secrets((piece * 4000)[:4000]))

    assert time.process_time() - started < 1
