import json

import pytest

from support.data import an_order
from support.fake_llm import call, hand_to, say
from support.stored import everything_stored

HOME = {"line1": "7 Larch Row", "city": "Salem", "region": "OR", "postcode": "97301", "country": "US"}
HOME |= {"name": "Mina Holt", "phone": "503 555 0100"}
YORK = {"name": "Jo Quill", "line1": "8 Mill Lane", "city": "York", "postcode": "YO1 9AB", "country": "GB"}
SHIP = "12 Ship Street, Portland, ME 04101"
ASK = "I need to change the delivery address"


def chat_about(site, present=HOME, status="paid", **fields):
    site.stock(an_order(status=status, **{"address": None, "address_fields": present} | fields))
    return site.chat()


def filled(question):
    return {field["name"]: field["value"] for field in question["fields"] if field.get("value")}


def test_the_form_has_the_present_address_and_its_words_do_not(site):
    turn = chat_about(site).say(ASK)

    fields = {field["name"]: field for field in turn.question["fields"]}
    assert filled(turn.question) == HOME
    assert [field["label"] for field in fields.values() if field["required"]] == [
        *("Street address", "City", "State", "ZIP code", "Country or region")
    ]
    assert "full new address" in turn.text
    assert "Larch" not in turn.text


def test_a_region_that_the_post_does_not_use_is_not_called_a_province(site):
    form = chat_about(site, YORK | {"region": "North Yorkshire"}).say(ASK).question

    assert {field["name"]: field["label"] for field in form["fields"]}["region"] == "Region"


def test_a_typed_postcode_that_the_country_cannot_have_is_asked_for_again(site):
    chat = chat_about(site, YORK)
    assert chat.say("Please send it to 22 Park Road, York YO1 7HH instead").proposal

    for text in ("066704", "the postcode is 12345"):
        turn = chat.say(text)
        assert [card for card in turn.of("proposal") if card["status"] == "proposed"] == []
        assert "postcode" in turn.text

    assert "YO1 8AB" in chat.say("YO1 8AB").proposal["address"]


def test_an_order_with_only_a_line_fills_the_form_of_its_country(site):
    chat = chat_about(site, None, customer={"id": "c1"}, address="杭州市西湖区示例路1号")

    form = filled(chat.say("我要修改收货地址").question)

    assert list(form.items()) == [
        *(("region", "浙江省"), ("city", "杭州市"), ("line1", "西湖区示例路1号"), ("country", "CN"))
    ]


def test_a_shipped_order_gets_no_form(site):
    turn = chat_about(site, status="shipped").say("Change the address of 1001")

    assert "shipped" in turn.text
    assert "line1" not in json.dumps(turn.of("question"))


@pytest.mark.parametrize(
    ("present", "values", "line"),
    [
        (HOME, YORK, "8 Mill Lane, York, YO1 9AB, GB"),
        (HOME, HOME | YORK | {"country": "uk"}, "8 Mill Lane, York, YO1 9AB, GB"),
        (HOME, HOME | {"line2": "Apt 2", "region": "Oregon"}, "7 Larch Row, Apt 2, Salem, Oregon 97301, US"),
        (HOME, HOME | {"city": "Portland", "postcode": "04101"}, "7 Larch Row, Portland, ME 04101, US"),
        (HOME, {"line1": "示例路1号", "city": "杭州市", "country": "CN"}, "浙江省杭州市示例路1号"),
        (YORK, HOME | {"region": "", "phone": ""}, "7 Larch Row, Salem, OR 97301, US"),
        (YORK, HOME, "7 Larch Row, Salem, OR 97301, US"),
    ],
)
def test_a_filled_form_gets_a_card_and_the_order_its_fields(site, present, values, line):
    chat = chat_about(site, present)

    turn = chat.choose(chat.say(ASK).question, **values)
    chat.answer(turn.proposal)

    assert (turn.proposal["address"], turn.of("question"), chat.settled(turn.proposal)) == (line, [], "done")
    order = site.order("1001")
    assert (order["address"], order["address_fields"]["city"]) == (line, values["city"])


def test_an_answer_that_cannot_be_delivered_to_is_refused_by_its_field(site):
    chat = chat_about(site)
    question = chat.say(ASK).question

    for name, value in [
        *(("line1", " "), ("city", ""), ("postcode", ""), ("postcode", "YO1 9AB")),
        *(("country", "Atlantis"), ("phone", "ask me"), ("line2", "x" * 301), ("planet", "Mars")),
    ]:
        refused = chat.post_answer(question, **HOME | {name: value})
        assert (refused.status_code, f"({name})" in refused.text) == (422, True)


def test_another_countrys_form_asks_for_what_the_first_lacked(site):
    chat = chat_about(site, YORK)

    again = chat.choose(chat.say(ASK).question, line1="1 Palm Road", city="Jumeirah", country="AE")

    assert "emirate" in again.text
    turn = chat.choose(again.question, **filled(again.question), region="Dubai")
    assert turn.proposal["address_fields"]["region"] == "Dubai"


def test_a_form_sent_back_unchanged_makes_no_card(site):
    chat = chat_about(site)

    turn = chat.choose(chat.say(ASK).question, **HOME)

    assert (turn.of("proposal"), "already going" in turn.text, filled(turn.question)) == ([], True, HOME)


def test_a_typed_address_gets_its_card_and_a_form_to_check_it_in(site):
    chat = chat_about(site)

    turn = chat.say(f"Send 1001 to {SHIP}, thanks!")
    added = chat.say("phone number is 207 555 0100")
    checked = chat.choose(added.question, **filled(added.question))

    assert (turn.proposal["address"], turn.question["optional"]) == (SHIP, True)
    assert filled(turn.question) == HOME | {
        "line1": "12 Ship Street",
        "city": "Portland",
        "region": "ME",
        "postcode": "04101",
    }
    assert (added.proposal["address"], added.proposal["address_fields"]["phone"]) == (SHIP, "207 555 0100")
    assert checked.of("proposal") == []
    assert chat.say("yes").proposal["proposal_id"] == added.proposal["proposal_id"]


@pytest.mark.parametrize(
    ("first", "needed", "rest", "line"),
    [
        ("12 Ship Street", "city and ZIP code", "Portland, ME 04101", f"{SHIP}, US"),
        ("Portland, ME", "street address", "12 Ship Street", "12 Ship Street, Portland, ME, US"),
        ("我爱我家小区", "城市", "北京市朝阳区", "北京市朝阳区我爱我家小区"),
    ],
)
def test_a_client_with_only_text_gives_an_address_in_parts(site, first, needed, rest, line):
    chat = chat_about(site)
    chat.say(ASK)

    turn = chat.say(first)

    assert (turn.of("proposal"), needed in turn.text) == ([], True)
    assert chat.say(rest).proposal["address"] == line


def test_an_llm_adds_to_an_address_and_is_never_given_the_form(llm, llm_site):
    chat = chat_about(llm_site)
    llm.script(hand_to("order"), call("propose_address_change"), say("Of course."))
    chat.choose(chat.say(ASK).question, **HOME | {"line2": "Apt 2"})

    llm.script(call("propose_address_change", address="recipient Jo Quill"), say("Here."))
    turn = chat.say("My sister Jo Quill will be the one who takes it in")

    assert turn.proposal["address"] == "7 Larch Row, Apt 2, Salem, OR 97301, US"
    assert turn.proposal["address_fields"]["name"] == "Jo Quill"
    assert not any(text in llm.seen for text in ("Larch", "555 0100", "draft"))


def test_the_fields_are_for_the_owner_alone_until_they_are_erased(site, redis_server):
    chat = chat_about(site)
    chat.say("Show me order 1001")
    card = chat.choose(chat.say(ASK).question, **YORK).proposal
    chat.answer(card)
    chat.settled(card)
    private = ("Mina", "Larch", "555 0100", "Quill", "Mill Lane", "YO1")

    own = site.client(cookies={"deskhand_customer": chat.api.headers["Authorization"].split()[1]})
    assert "<dt>Recipient</dt><dd>Jo Quill</dd>" in own.get(f"/c/{chat.id}").text
    seen = json.dumps(site.chat(None, chat.id).events()) + site.client().get(f"/c/{chat.id}").text
    assert [text for text in private if text in seen] == []

    site.signed_in().submit("/staff/privacy/erase", customer="c1", again="c1")
    stored = everything_stored(redis_server)
    assert [text for text in private if text in stored] == []


def test_staff_get_the_recipient_and_the_phone_that_the_line_leaves_out(open_site):
    chat = chat_about(site := open_site())

    card = chat.say(f"Recipient Jo Quill. Send 1001 to {SHIP}, 207 555 0100").proposal
    chat.answer(card)
    chat.settled(card)

    assert card["address"] == SHIP
    staff = site.signed_in()
    for path in ("/staff/tasks.csv", f"/staff/proposals/{card['proposal_id']}"):
        shown = staff.get(path).text
        assert ("Jo Quill" in shown, "207 555 0100" in shown) == (True, True)


@pytest.mark.parametrize("head", ["Greenacres", "Fair View"])
def test_what_may_be_a_name_or_a_house_is_asked_about_once(site, head):
    chat = chat_about(site)
    chat.say(ASK)

    turn = chat.say(f"{head}, {SHIP}")

    assert (turn.of("proposal"), filled(turn.question)["line1"]) == ([], f"{head}, 12 Ship Street")
    assert chat.say(f"{head}, {SHIP}").proposal["address"] == f"{head}, {SHIP}"


@pytest.mark.parametrize(
    "text",
    [
        *("it's 9 not 19", "the zip is wrong", "put my husband's name on it", "the number is 1001"),
        "门牌号写错了",
    ],
)
def test_a_correction_that_cannot_be_placed_gets_the_form_in_the_place_of_the_card(site, text):
    chat = chat_about(site)
    chat.say(f"Send 1001 to {SHIP}")

    turn = chat.say(text)

    assert "proposed" not in [card["status"] for card in turn.of("proposal")]
    assert (filled(turn.question)["line1"], turn.question["optional"]) == ("12 Ship Street", False)


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("Can you add apartment 12C to the address on order 1001?", {"line2": "apartment 12C"}),
        ("put 9 instead of 7 for the house number", {"line1": "9 Larch Row"}),
        ("change the recipient of 1001 to Jane Doe", {"name": "Jane Doe"}),
        ("change my phone number on order 1001 to 207 555 0100", {"phone": "207 555 0100"}),
    ],
)
def test_a_first_message_amends_the_present_address(site, text, change):
    assert chat_about(site).say(text).proposal["address_fields"] == HOME | {"line2": ""} | change
