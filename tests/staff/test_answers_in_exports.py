"""What staff take out of a conversation in which questions were answered."""

from deskhand.conversations.search import Query
from deskhand.evals.scenarios import judge
from deskhand.evals.scenarios.play import Player
from deskhand.evals.scenarios.scenario import read_scenarios
from deskhand.store import keys
from support.data import an_order
from support.questions import ADDRESS_FORM, ask

NEW_HOME = {
    "name": "Ivo Brandt",
    "line1": "the old forge",
    "city": "Tarnby",
    "region": "ME",
    "postcode": "04101",
}


def test_answers_become_steps_that_replay(site, tmp_path):
    items = [
        {"name": "Mug, large", "quantity": 3, "price": "10.00"},
        {"name": "Lamp", "quantity": 1, "price": "5.00"},
    ]
    site.stock(an_order("A5501"), an_order("A5502", total="35.00", items=items))
    chat = site.chat()
    question = chat.choose({"question_id": "first"}, need="return").question
    question = chat.choose(question, need="other").question
    question = chat.choose(question, need="return").question
    wanted = {"order": "A5502", "items": "Mug", "quantity": "2", "reason": "damaged"}
    for _ in wanted:
        [field] = question["fields"]
        [value] = [option["value"] for option in field["options"] if wanted[field["name"]] in option["label"]]
        turn = chat.choose(question, **{field["name"]: value})
        question = turn.of("question") and turn.question

    text = site.signed_in().get(f"/staff/c/{chat.id}/scenario.yaml").text

    (tmp_path / "a.yaml").write_text(text)
    [scenario] = read_scenarios([tmp_path])
    player = site.call(Player.start, site.desk, scenario)
    assert (turn.proposal["amount"], "550" in text) == ("20.00", False)
    assert all(step.choose for step in scenario.steps)
    assert judge.faults(site.call(player.play)) == []


def test_an_address_form_is_in_no_scenario_and_is_found_and_erased(site, redis):
    chat, staff = site.chat(), site.signed_in()
    chat.choose(ask(site, chat, *ADDRESS_FORM), **NEW_HOME, country="US")

    scenario = staff.get(f"/staff/c/{chat.id}/scenario.yaml").text
    assert "Example Street" in scenario
    assert [part for part in ("Ivo", "forge", "Tarnby", "04101", "Larch") if part in scenario] == []
    assert site.call(site.desk.inbox.search.find, Query("Tarnby"), 0, 5) == [chat.id]

    site.call(site.desk.conversations.erase, chat.id)
    assert redis.keys(keys.TERM.glob) == []
