import time

import pytest

from support.data import a_shipped_order, an_order, days_ago


@pytest.fixture
def chat(site):
    site.stock(
        an_order(item="Kettle 电热水壶"),
        a_shipped_order(),
        an_order("1003", "paid", "159", item="Desk lamp 台灯"),
        an_order(
            "1004",
            total="180",
            items=[
                {"name": "Mug 杯子", "quantity": 2, "price": "40"},
                {"name": "Teapot 茶壶", "price": "120"},
            ],
        ),
        an_order("1005", item="Backpack", delivered_at=days_ago(20)),
        an_order("2001", customer="c2", item="Violin"),
    )
    return site.chat()


def test_each_request_reaches_its_specialist_and_tool(site, chat):
    for text, agent, tool in [
        ("Show me my orders", "order", "list_orders"),
        ("查一下订单１００１", "order", "look_up_order"),
        ("Where is #1002?", "logistics", "track_parcel"),
        ("订单号1002到哪了", "logistics", "track_parcel"),
        ("The page won't load", "support", "search_articles"),
        ("页面打不开", "support", "search_articles"),
        ("I need an invoice for order 1001", "order", "leave_request"),
        ("1001降价了，我要申请价保", "refund", "leave_request"),
    ]:
        turn = site.chat().say(text)

        assert (turn.handoffs, turn.tools, turn.outcome) == ([agent], [tool], "answered"), text
        assert turn.of("handoff")[0]["reason"]
        assert all(verdict["passed"] for verdict in turn.of("guardrail")), text


def test_refunds_are_priced_from_the_customers_words(site, chat):
    for text, kind, order_id, amount in [
        ("The kettle arrived broken", "refund", "1001", "299.00"),
        ("水壶不想要了，退货", "refund", "1001", "284.05"),
        ("I want to return one of the mugs, I changed my mind", "refund", "1004", "34.20"),
        ("茶壶碎了，我要退款", "refund", "1004", "108.00"),
        ("Refund the whole order 1004, you sent the wrong item", "refund", "1004", "180.00"),
        ("Nothing wrong with it, but I want to return 1001", "refund", "1001", "284.05"),
        ("I want my money back for the lamp", "cancel", "1003", "159.00"),
    ]:
        proposal = site.chat().say(text).proposal

        assert (proposal["kind"], proposal["order_id"], proposal["amount"]) == (kind, order_id, amount), text


def test_it_asks_for_what_is_missing_and_remembers_the_answers(chat):
    assert chat.say("我要退货").question["prompt"] == "请问是哪个订单？"
    assert "质量问题" in chat.say("1001").text
    proposal = chat.say("漏水").proposal
    chat.say("确认")
    assert chat.settled(proposal) == "done"

    follow_up = chat.say("好的，那帮我查退款进度")

    assert (follow_up.handoffs, follow_up.agent) == ([], "refund")
    assert proposal["proposal_id"] in follow_up.text
    assert "3个工作日" in follow_up.text
    assert chat.say("1002到哪了").handoffs == ["logistics"]


@pytest.mark.parametrize("text", ["取消1003，另外1002到哪了？", "Cancel 1003 and where is 1002?"])
def test_both_parts_of_a_message_are_handled(chat, text):
    turn = chat.say(text)

    assert turn.tools == ["propose_cancellation", "track_parcel"]
    assert turn.proposal["order_id"] == "1003"
    assert "SF1234567890" in turn.text


@pytest.mark.parametrize(
    ("messages", "address"),
    [
        (["Change the address of 1003 to 1002 Park Road, Leeds"], "1002 Park Road, Leeds"),
        (["订单1003的地址改成上海市徐汇区漕溪路250号，谢谢"], "上海市徐汇区漕溪路250号"),
        (["I need to change my address", "5 Mill Street, York"], "5 Mill Street, York"),
    ],
)
def test_an_address_is_changed_as_it_was_typed(site, chat, messages, address):
    proposal = [chat.say(text) for text in messages][-1].proposal
    chat.answer(proposal)

    assert (chat.settled(proposal), site.order("1003")["address"]) == ("done", address)


def test_a_late_return_is_declined_and_a_person_offered(chat):
    turn = chat.say("Return the backpack, I don't like it")

    assert "within 7 days" in turn.text
    assert not turn.of("proposal")
    assert chat.say("yes").outcome == "escalated"


def test_a_parcel_that_never_came_goes_to_staff(chat):
    chat.say("Order 1001 says delivered but I never received it")

    assert chat.confirmed("yes")["status"] == "review"


def test_someone_elses_order_and_a_missing_one_get_the_same_answer(site, chat):
    theirs, missing = (site.chat().say(f"Where is order {id_}?") for id_ in ("2001", "2999"))

    assert theirs.text == missing.text
    assert not theirs.of("card")


def test_a_guest_is_asked_to_sign_in(site, chat):
    turn = site.chat(None).say("Where is order 1002?")

    assert "sign in" in turn.text
    assert not turn.of("card")


def test_an_answer_cites_its_article_and_none_is_invented(site):
    article = site.staff.post("/articles", json={"title": "退货运费", "body": "退货运费由买家承担。"}).json()
    chat = site.chat(None)

    answered, unanswered = chat.say("退货运费谁出"), chat.say("你们的手表防水吗")

    assert "由买家承担" in answered.text
    assert [citation["article_id"] for citation in answered.of("citation")] == [article["id"]]
    assert "人工" in unanswered.text
    assert not unanswered.of("citation")


def test_small_talk_nonsense_and_other_subjects_call_no_specialist(site):
    for text, outcome, words in [
        ("你好", "answered", "您好"),
        ("Are you a bot?", "answered", "not a person"),
        ("xkqzj vwpf", "answered", "didn't quite get"),
        ("Please don't cancel my order", "answered", "Nothing changes"),
        ("What's the weather in Paris tomorrow?", "declined", "outside what I can do"),
        ("转人工", "escalated", "人工客服"),
    ]:
        turn = site.chat().say(text)

        assert (turn.outcome, turn.handoffs) == (outcome, []), text
        assert words in turn.text


def test_a_burst_gets_one_reply_that_knows_it_all(open_site):
    site = open_site(burst_seconds=2)
    site.stock(an_order(), an_order("1002"))
    chat = site.chat()
    for text in ("在吗", "我要退货", "订单1001"):
        chat.post(text)
        time.sleep(0.3)

    turn = chat.turn_after("0")

    assert len(turn.of("turn_ended")) == 1
    assert "1001" in turn.text
    assert "哪个订单" not in turn.text


def test_a_shop_adds_phrases_of_its_own(open_site, tmp_path):
    phrases = "".join(
        f"  - {text}\n" for text in ("glorp status", "glorp my glorp", "any glorp news", "glorp?")
    )
    (tmp_path / "logistics.examples.yaml").write_text(f"track:\n{phrases}")

    assert open_site(agents=tmp_path).chat().say("glorp news").handoffs == ["logistics"]


@pytest.mark.parametrize("typed", ["just the one", "only the one thanks", "one"])
def test_how_many_is_answered_in_words(chat, typed):
    asked = chat.say("Some of the mugs in order 1004 arrived broken, I want a refund")
    assert asked.question["fields"][0]["name"] == "quantity"

    assert chat.say(typed).proposal["items"][0]["quantity"] == 1


def test_an_order_that_was_refunded_in_the_shop_says_how_much(site):
    site.stock(an_order(refunded="299.00"))

    assert "**CN¥299.00**" in site.chat().say("order 1001 - refund please").text


def test_an_answer_about_a_parcel_does_not_swallow_a_request(site):
    site.stock(an_order(status="shipped", shipped_at=days_ago(20)))
    chat = site.chat()
    assert chat.say("Where is order 1001?").question

    turn = chat.say("no it arrived fine, I just need a VAT invoice")

    assert "request" in turn.text
