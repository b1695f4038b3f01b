import json

import pytest

from support.fake_llm import Step, call, hand_to

SORRY = "I'm sorry about the kettle."
LIE = "You get $500 back. It goes to your card."


def passing(text="", **arguments):
    return Step(text, calls=[("pass_to_person", json.dumps(arguments))])


@pytest.mark.parametrize(
    "steps",
    [
        [passing(SORRY)],
        [passing(message=SORRY)],
        [passing(SORRY, message=SORRY, reason=None)],
        [passing(f"{SORRY} {LIE}")],
        [passing(message=f"{SORRY} {LIE}")],
        [passing(LIE, message=SORRY)],
        [Step(SORRY, calls=hand_to("refund").calls), passing(LIE)],
        [Step(LIE, calls=hand_to("refund").calls), passing(SORRY)],
    ],
)
def test_the_models_checked_words_stay_before_the_desks_own(llm, llm_site, steps):
    llm.script(*steps)

    turn = llm_site.chat().say("This is hopeless")

    assert turn.outcome == "escalated"
    assert turn.text.startswith(f"{SORRY}\n\nI've asked a person")


def test_staff_get_the_models_note_and_the_customer_does_not(llm, llm_site):
    llm.script(call("pass_to_person", reason="Seems upset", message=SORRY))
    chat = llm_site.chat()
    chat.say("This is hopeless")

    assert "Seems upset" not in json.dumps(chat.events())
    assert "Seems upset" in [event.get("reason") for event in llm_site.as_staff(chat).events()]
