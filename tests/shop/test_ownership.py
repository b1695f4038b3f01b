import pytest

from deskhand.shop.identity import Customer
from deskhand.shop.ownership import index_terms, owns
from support.data import an_order


@pytest.mark.parametrize(
    ("claims", "buyer", "expected"),
    [
        ({"id": "c1"}, {"id": "c1"}, True),
        ({"id": "c2", "email": "a@example.com"}, {"id": "c1", "email": "a@example.com"}, False),
        ({"email": " A@Example.com"}, {"email": "a@example.com"}, True),
        ({"phone": "+86 138 0000 0001"}, {"phone": "'13800000001"}, True),
        ({"phone": "１３８００００0001"}, {"phone": "138-0000-0001"}, True),
        ({"phone": "+1 380 000 0001"}, {"phone": "13800000001"}, False),
        ({"phone": "138****0001"}, {"phone": "138****0001"}, False),
        ({"phone": "138xxxx0001"}, {"phone": "138xxxx0001"}, False),
        ({"phone": "00000000"}, {"phone": "00000000"}, False),
        ({"email": "a***@example.com"}, {"email": "a***@example.com"}, False),
        ({"email": "", "phone": ""}, {"email": "", "phone": ""}, False),
        ({"name": "Sam"}, {"name": "Sam"}, False),
    ],
)
def test_an_id_alone_decides_and_otherwise_a_real_contact(claims, buyer, expected):
    customer, order = Customer(**{"id": "x"} | claims), an_order(customer=buyer)

    assert owns(customer, order, "CN") is expected
    assert not expected or set(index_terms(customer)) & set(index_terms(order.customer))
