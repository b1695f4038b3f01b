"""A yes or a no that is typed, in place of pressing a card's button."""

from support.data import an_order
from support.fake_llm import call, hand_to, say

BROKEN = "Order 1001 arrived broken, I want a refund"


def test_a_yes_after_codes_question_confirms_without_a_model(llm, llm_site):
    llm_site.stock(an_order())
    llm.script(hand_to("refund"), call("propose_refund", reason="quality"), say("Sorry to hear that."))
    chat = llm_site.chat()
    proposal = chat.say(BROKEN).proposal

    chat.say("yes")

    assert chat.settled(proposal) == "done"
    assert len(llm.requests) == 3


def test_a_later_yes_shows_the_card_again(site):
    site.stock(an_order())
    chat = site.chat()
    proposal = chat.say(BROKEN).proposal
    chat.say("Are you a bot?")

    assert chat.say("yes").of("proposal_shown")
    assert chat.statuses(proposal) == ["proposed"]

    chat.say("yes")
    assert chat.settled(proposal) == "done"


def test_a_yes_in_a_burst_confirms_nothing(open_site):
    site = open_site(burst_seconds=1)
    site.stock(an_order())
    chat = site.chat()
    proposal = chat.say(BROKEN).proposal

    chat.post("yes")
    turn = chat.say("wait, how long does it take")

    assert turn.of("proposal_shown")
    assert chat.statuses(proposal) == ["proposed"]


def test_a_yes_is_not_cut_off_from_a_message_too_long_for_its_burst(open_site):
    site = open_site(burst_seconds=1)
    site.stock(an_order())
    chat = site.chat()
    proposal = chat.say(BROKEN).proposal

    chat.post("yes")
    chat.say("no wait" + "…" * 3000)  # each is read as three full stops

    assert "executing" not in chat.statuses(proposal)


def test_a_yes_from_whoever_holds_the_link_confirms_nothing(site):
    site.stock(an_order())
    chat = site.chat()
    proposal = chat.say(BROKEN).proposal

    site.chat(None, chat.id).say("yes")

    assert chat.statuses(proposal) == ["proposed"]


def test_a_yes_to_two_proposals_confirms_neither(site):
    site.stock(an_order(status="paid"), an_order("1002", "paid"))
    chat = site.chat()
    proposals = chat.say("Cancel 1001 and 1002").of("proposal")

    chat.say("yes")

    assert [chat.statuses(proposal) for proposal in proposals] == [["proposed"], ["proposed"]]


def test_a_no_dismisses(site):
    site.stock(an_order())
    chat = site.chat()
    proposal = chat.say(BROKEN).proposal

    chat.say("no thanks")

    assert chat.statuses(proposal) == ["proposed", "dismissed"]


def test_a_yes_with_more_words_is_asked_about_and_never_taken_for_a_no(site):
    site.stock(an_order(), an_order("1002", "paid", item="Lamp"))
    move = "Change the address of order 1002 to 5 Elm Street, Portland, OR 97205"
    for request, answer in [
        (BROKEN, "Yes please, no need to send a new one"),
        (BROKEN, "可以，退吧，不用换了"),
        ("Cancel order 1002", "对，不要了"),
        ("Cancel order 1002", "Yes, I don't need it any more"),
        (move, "Yes that's right, don't send it to the old one"),
        (move, "对，就改成这个"),
    ]:
        proposal = (chat := site.chat()).say(request).proposal

        turn = chat.say(answer)

        assert (answer, chat.statuses(proposal), turn.tools) == (answer, ["proposed"], [])
        assert turn.of("turn_ended")[-1]["asked"] == proposal["proposal_id"]
    for refusal in (
        "yeah no, leave it",
        "yes, actually don't change it",
        "the old address is fine",
        "我点错了",
    ):
        proposal = (chat := site.chat()).say(move).proposal
        chat.say(refusal)
        assert (refusal, chat.statuses(proposal)[-1]) == (refusal, "dismissed")


def test_a_no_to_what_was_confirmed_in_another_chat_is_told_so(site):
    site.stock(an_order())
    (chat := site.chat()).say(BROKEN)
    done = site.chat().confirmed(BROKEN)

    turn = chat.say("no, don't refund it")

    assert (turn.outcome, f"{done['proposal_id']} for order 1001 has already" in turn.text) == (
        "escalated",
        True,
    )
    assert site.client().get(f"/c/{chat.id}").status_code == 200
