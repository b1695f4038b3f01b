import pytest

from support.data import a_shipped_order, an_order
from support.fake_llm import Step, say


@pytest.fixture
def desk(llm, llm_site):
    llm_site.stock(a_shipped_order(), an_order("2001", customer="c2", item="Trombone"))
    article = {"title": "Cleaning headphones", "body": "Wipe the pads every 6 weeks."}
    llm_site.staff.post("/articles", json=article).raise_for_status()
    staff, chat = llm_site.signed_in(), llm_site.chat()
    staff.submit(f"/staff/c/{chat.id}/replies", text="Hello")
    staff.submit(f"/staff/c/{chat.id}/replies", text="A difficult customer", note="true")
    staff.draft = lambda **fields: staff.submit(f"/staff/c/{chat.id}/draft", **fields)
    return staff, chat


def test_a_draft_rests_on_the_case_file_and_articles_and_sends_nothing(llm, desk):
    staff, chat = desk
    assert staff.draft().status_code == 409
    asked = chat.post("How do I clean the headphones?").json()["id"]
    text = "Wipe the pads every 6 weeks. Order 1002 is on its way as SF1234567890."
    llm.script(say(text), Step(status=400))

    assert staff.draft().json() == {"text": text, "left_out": [], "articles": ["Cleaning headphones"]}

    assert ("difficult" in llm.seen, "Trombone" in llm.seen, chat.events(asked)) == (False, False, [])
    assert "no draft" in staff.draft().text


def test_a_claim_with_no_ground_is_written_again_and_then_left_out(llm, desk):
    staff, chat = desk
    chat.post("你们答应退我500元的")
    llm.script(say("I have refunded you."), say("I am sorry. We will refund ¥500.00. May I see a photo?"))

    draft = staff.draft(translate="true").json()

    assert (draft["text"], draft["left_out"]) == (
        "I am sorry. May I see a photo?",
        ["We will refund ¥500.00."],
    )
    assert ("withheld" in llm.seen, "Reply in English" in llm.seen) == (True, True)
    llm.script(say("很抱歉。"))
    assert staff.draft().json()["text"] == "很抱歉。"
    assert "Chinese" in llm.requests[-1]["messages"][0]["content"]


def test_with_no_llm_there_is_no_draft(site):
    staff, chat = site.signed_in(), site.chat()

    assert "Draft a reply" not in staff.get(f"/staff/c/{chat.id}").text
    assert staff.submit(f"/staff/c/{chat.id}/draft").status_code == 404


def test_an_unverified_question_is_answered_with_none_of_the_owners_records(llm, llm_site, desk):
    staff, chat = desk
    llm_site.chat(None, chat.id).post("How do I clean the headphones?")
    llm.script(say("Wipe the pads every 6 weeks."))

    assert staff.draft().json()["text"] == "Wipe the pads every 6 weeks."
    assert ("How do I clean" in llm.seen, "SF1234567890" in llm.seen) == (True, False)


@pytest.mark.parametrize(("asked", "passes"), [("why only 183 back?", True), ("what of order 9183?", False)])
def test_a_figure_in_the_question_is_not_taken_for_another_order(llm, llm_site, asked, passes):
    llm_site.stock(an_order(refunded="183.00"))
    staff, chat = llm_site.signed_in(), llm_site.chat()
    staff.submit(f"/staff/c/{chat.id}/replies", text="Hello")
    chat.post(asked)
    llm.script(*[say("We have refunded ¥183.00.")] * 2)

    assert bool(staff.submit(f"/staff/c/{chat.id}/draft").json()["text"]) == passes
