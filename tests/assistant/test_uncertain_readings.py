"""What the desk has not certainly read, it asks about or leaves alone."""

from support.data import an_order


def test_a_refused_deed_is_not_asked_about_again(site):
    site.stock(an_order(status="paid"))
    chat = site.chat()
    assert "new address" in chat.say("I want to change the address").text

    turn = chat.say("I dont want to change address, when will it be dispatched?")

    assert (turn.tools, "new address" in turn.text) == (["track_parcel"], False)


def test_only_a_plain_wish_is_taken_for_a_withdrawal(open_site):
    site = open_site(live=True, withdrawal=True)
    site.stock(an_order())

    for text in ("you sent me a cream kettle but I ordered black", "return the kettle, the lid is odd"):
        turn = site.chat().say(text)
        assert (turn.of("proposal"), turn.question["fields"][0]["name"]) == ([], "reason")
    assert "need not give a reason" in site.chat().say("Hi, I'd like to return the kettle. Thanks").text


def test_a_remark_during_a_claim_leaves_no_request(site):
    site.stock(an_order())
    chat = site.chat()
    chat.say("The kettle arrived broken")

    for text in ("thats my receipt", "这是我的发票", "receipt from the purchase"):
        assert "leave_request" not in chat.say(text).tools
    assert chat.say("Can you send me an invoice?").tools == ["leave_request"]
