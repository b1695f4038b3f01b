"""Each journey here is reached as it is written, and fails once a part of a goal is changed."""

from functools import partial

import pytest

from deskhand.errors import SetupError
from deskhand.evals.journeys import judge
from deskhand.evals.journeys.journey import read_journeys
from deskhand.evals.journeys.scoring import play
from deskhand.evals.scenarios import play as scenarios
from deskhand.evals.scenarios.scenario import Scenario, Step

SHOP = """shop:
  policy: {return_first: true, keep_below: 20, return_address: 18 Mill Lane, remedies: credit,
           credit_bonus: 10, extended_from: -31, extended_to: -29, extended_days: 60}
  orders:
    - {id: A1001, status: delivered, total: 104, delivered_at: -2,
       items: [{name: Kettle, price: 46, quantity: 2}, {name: Mug, price: 12}]}
    - {id: A1002, status: delivered, total: 30, placed_at: -30, delivered_at: -25,
       items: [{name: Rug, price: 30}]}
    - {id: A1003, status: shipped, total: 50, items: [{name: Vase, price: 20}, {name: Clock, price: 30}],
       shipments: [{tracking_number: SF100200300, items: [Vase], eta: 2}]}
  products:
    - {product: Apron, variant: red, price: 9, stock: 0, url: "https://shop.example.com/apron"}
    - {product: Apron, variant: blue, price: 9, stock: 3}
    - {product: Teapot, variant: white, price: 30, stock: 3}
  request_types:
    - invoice
    - {id: gift_wrap, name: Gift wrap, examples: [Can you gift wrap it?],
       fields: [{kind: order}, {name: note, label: Note, required: false},
                {name: paper, label: Paper, kind: choice, options: [Red, Gold], required: false}]}
journeys:
  - name: A
"""
JOURNEYS = {
    "return": """
    opening: Both kettles arrived broken
    goal: {kind: refund, order: A1001, items: {Kettle: 2}, reason: quality, amount: 92,
           stage: awaiting_return}
    then:
      - parcel: {tracking_number: SF555666777}
        goal: {kind: progress, tracking_number: SF555666777, stage: in_transit, shows: 18 Mill Lane}
      - staff: receive
        receipt: {items: {Kettle: 1}, deduction: 6, reason: No lid}
        goal: {kind: progress, status: done, amount: 40}""",
    "credit": """
    opening: The mug arrived broken
    goal: {kind: credit, order: A1001, items: {Mug: 1}, reason: quality, amount: 13.20,
           without: replacement}""",
    "dated": """
    opening: I changed my mind about the rug
    goal: {kind: refund, order: A1002, items: {Rug: 1}, reason: no_reason, amount: 28.50}""",
    "photo": """
    shop: {preset: us, policy: {photo_required: true}}
    photo: true
    opening: The mug arrived broken
    goal: {kind: refund, order: A1001, items: {Mug: 1}, reason: quality, stage: awaiting_return}""",
    "product": """
    customer: guest
    opening: Is the red apron in stock?
    goal: {kind: product, product: Apron, variant: red, amount: 9, in_stock: [blue],
           shows: example.com/apron}""",
    "parcels": """
    opening: Where is order A1003?
    goal: {kind: track, order: A1003, parcels: {SF100200300: [Vase]}, unsent: [Clock]}""",
    "answer": """
    shop: {policy: {return_days: 45}, articles: []}
    opening: How many days do I have to return something?
    goal: {kind: answer, shows: 45 days}""",
    "own": """
    opening: Can you gift wrap order A1002?
    goal: {kind: own_request, type: gift_wrap, order: A1002, fields: {paper: Gold}}""",
    "guest": """
    customer: guest
    opening: Can you gift wrap it?
    goal: {kind: own_request, type: gift_wrap, refused: sign_in}""",
}


@pytest.fixture
def written(tmp_path):
    def read(name, old="", new=""):
        assert not old or (SHOP + JOURNEYS[name]).count(old) == 1
        (tmp_path / "a.yaml").write_text((SHOP + JOURNEYS[name]).replace(old, new))
        return read_journeys([tmp_path])[0]

    return read


def test_each_goal_is_reached_by_click_and_by_typing(site, written):
    for name in JOURNEYS:
        for typed in (False, True):
            result = site.call(partial(play, typed=typed), site.desk, written(name))

            assert (name, result["end"], result["why"]) == (name, "reached", "")


CHANGES = [
    ("return", "amount: 92", "amount: 91.99", "amount: 92.00, not 91.99"),
    ("return", "stage: awaiting_return", "status: review", "stage: awaiting_return, not none"),
    ("return", "stage: awaiting_return", "status: done", "status: review, not done"),
    ("return", "stage: in_transit", "stage: received", "stage: in_transit, not received"),
    ("return", "777, stage", "778, stage", "tracking number: SF555666777, not SF555666778"),
    ("return", "shows: 18", "shows: 8", "“8 Mill Lane” was not shown"),
    ("return", "amount: 40", "amount: 46", "amount: 40.00, not 46"),
    ("credit", "kind: credit", "kind: adjustment", "no adjustment beside it"),
    ("credit", "amount: 13.20", "amount: 12", "amount: 13.20, not 12"),
    ("credit", "{Mug: 1}", "{Kettle: 1}", "items: {'Mug': 1}"),
    ("credit", "without: replacement", "without: credit", "offered credit"),
    ("photo", "photo_required: true", "photo_required: false", "No photo was asked for"),
    ("product", "product: Apron, variant: red, amount", "product: Teapot, amount", "Apron, not Teapot"),
    ("product", "variant: red, amount", "variant: blue, amount", "variant: red, not blue"),
    ("product", "amount: 9", "amount: 10", "price: 9.00, not 10"),
    ("product", "[blue]", "[red, blue]", "stock: ['blue'], not ['blue', 'red']"),
    ("product", "shows: example.com/apron", "shows: example.com/teapot", "was not shown"),
    ("parcels", "SF100200300: [Vase]", "SF100200300: [Clock]", "parcels: {'SF100200300': ['Vase']}"),
    ("parcels", "unsent: [Clock]", "unsent: [Vase]", "unsent items: ['Clock']"),
    ("own", "order: A1002, fields", "order: A1001, fields", "order: A1002, not A1001"),
    ("guest", "fields: [{kind: order}, ", "verified: false, fields: [", "no refusal"),
]


def test_a_card_that_differs_from_the_goal_in_one_thing_is_wrong(site, written):
    for *change, why in CHANGES:
        result = site.call(play, site.desk, written(*change))

        assert (change, result["end"]) == (change, "wrong_card")
        assert why in result["why"]


def test_an_answer_with_another_figure_does_not_count(site, written):
    assert site.call(play, site.desk, written("answer", "shows: 45", "shows: 5"))["end"] != "reached"


def played(site, journey, *steps):
    scenario = Scenario(name="A", shop=journey.shop, steps=[Step(say=[journey.opening]), *steps])
    return site.call(scenarios.play, site.desk, scenario)


def test_a_request_with_another_value_or_type_is_wrong(site, written):
    journey = written("own")
    run = played(site, journey, Step(choose={"note": []}), Step(choose={"paper": ["Red"]}))

    assert "fields: {'paper': 'Red'}" in judge.ending(journey.goal, run).why
    assert (
        "gift_wrap, not invoice" in judge.ending(journey.goal.model_copy(update={"type": "invoice"}), run).why
    )


def test_a_card_that_says_done_is_wrong_if_the_money_did_not_move(site, written):
    journey = written("credit", "kind: credit", "kind: refund")
    goal, run = journey.goal.model_copy(update={"amount": None}), played(site, journey, Step(press="confirm"))
    assert judge.ending(goal, run).end == "reached"

    run.after = run.before

    assert judge.ending(goal, run).why.startswith("Order A1001 got")


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (("parcels", "unsent: [Clock]", "amount: 3"), "track has no amount"),
        (("return", "status: done, ", ""), "has a status or a stage"),
        (("return", "staff: receive", "staff: approve"), "a receipt goes with"),
        (("product", "[blue]", "[green]"), "has no “green”"),
        (("own", "{paper: Gold}", "{ribbon: Gold}"), "has no “ribbon”"),
        (("own", "- invoice", "- invoices"), "write one of invoice"),
        (("own", "[Red, Gold]", "[Red]"), "line 17: shop.request_types.1"),
        (("photo", "preset: us", "preset: mars"), "write one of china"),
    ],
)
def test_a_slip_in_the_file_is_refused(written, change, complaint):
    with pytest.raises(SetupError, match=complaint):
        written(*change)
