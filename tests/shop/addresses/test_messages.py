import pytest

from deskhand.shop.addresses.messages import amends, mentions, without_orders


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("Can you add apartment 12C to the address on order 2024?", {"line2": "apartment 12C"}),
        ("change the recipient of 2024 to Jane Doe", {"name": "Jane Doe"}),
        ("change my phone number on order 2024 to 207 555 0100", {"phone": "207 555 0100"}),
        ("the zip for #2024 should be 04102, sorry", {"postcode": "04102"}),
        ("please put 9 as the house number", {"number": "9"}),
        ("订单2024的收件人改成张三", {"name": "张三"}),
    ],
)
def test_a_part_and_its_new_value_need_no_question_before_them(text, fields):
    assert amends(text)
    assert [each.fields for each in mentions(without_orders(text, ["2024"]))] == [fields]


@pytest.mark.parametrize(
    "text",
    [
        *("my name is Sam Reed", "change the number to 2", "send 3 instead of 2", "add a room divider"),
        *("change the name on the mug to Jo", "change my phone to 207 555 0100 in my account"),
    ],
)
def test_other_changes_amend_no_address(text):
    assert not amends(text)


@pytest.mark.parametrize(
    ("text", "stays"),
    [
        *(("5 Elm St, Salem 2024", False), ("2024 5 Elm St", False), ("order 2024 Elm Street", False)),
        *(("2024号订单", False), ("2024 Elm Street", True), ("Bronte NSW 2024", True)),
        *(("flat 2024", True), ("3号楼2024", True), ("207 555 2024", True)),
    ],
)
def test_an_orders_number_stays_only_where_it_is_plainly_in_the_address(text, stays):
    assert ("2024" in without_orders(text, ["2024"])) == stays
