"""What the built-in model makes of many phrasings, with no server."""

import pytest
from deskhand.assistant.builtin.case import Case
from deskhand.assistant.builtin.reasons import reason_in
from deskhand.assistant.builtin.task import Pick, Task

from deskhand.assistant.builtin.intents import Classifier
from deskhand.assistant.builtin.planning import Planner
from deskhand.assistant.builtin.training import shipped_examples
from support.data import a_shipped_order, an_order


def line(name, price, quantity=1):
    return {"name": name, "price": price, "quantity": quantity}


ORDERS = [
    an_order("1001", item="Kettle 电热水壶"),
    a_shipped_order("1002", item="Headphones 无线耳机"),
    an_order("ORD-2024-003", "paid", item="Desk lamp 台灯"),
    an_order("ORD-2024-005", total="200", items=[line("Mug 马克杯", "40", 2), line("Teapot 茶壶", "120")]),
    an_order("1006", item="Backpack 双肩背包"),
    an_order("ORD-2024-007", "unpaid", item="Umbrella 雨伞"),
    an_order("1101", "paid", "300", items=[line("Blue Shirt 衬衫", "100"), line("Jeans 牛仔裤", "200")]),
    an_order("1103", total="120", items=[line("Socks 袜子", "10", 12)]),
    an_order("1104", total="300", items=[line("T恤", "100"), line("运动鞋", "200")]),
    an_order("1105", item="破壁机"),
    an_order("1106", item="Ripped Shorts"),
]
BY_ID = {order.id: order for order in ORDERS}
MUGS = "ORD-2024-005"


@pytest.fixture(scope="module")
def plan():
    classifier = Classifier(shipped_examples())

    def plan(text, last=None, in_play=None):
        in_play = in_play or (last and last.order)
        case = Case(ORDERS, [BY_ID[in_play]] if in_play else [], (), last.listed if last else ())
        return Planner(classifier, case, last).plan(text.split("\n"))

    return plan


def gist(tasks):
    """As in "refund 005 quality Mug*1", with a question mark before what it would ask."""

    def parts(task):
        yield from (task.intent, task.order and task.order.removeprefix("ORD-2024-"), task.reason)
        yield from (p.name.split()[0] + (f"*{p.quantity}" if p.quantity else "") for p in task.items)
        yield from (task.address, task.unclear and f"?{task.unclear}")

    return "; ".join(" ".join(filter(None, parts(task))) for task in tasks)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("It's not leaking or anything, I just don't like the colour", "no_reason"),
        ("it isn't cracked or scratched, just too big", "no_reason"),
        ("没有漏水，也没碎，就是不喜欢", "no_reason"),
        ("不是质量问题，是发错了", "wrong_item"),
        ("stopped working for no reason", "quality"),
        ("not broken, but it won't turn on", "quality"),
        ("the quality is not good", "quality"),
        ("质量好差", "quality"),
        ("I ordered the wrong size", "no_reason"),
    ],
)
def test_a_denied_fault_is_no_fault(text, reason):
    assert reason_in(text) == reason


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The quality is great but I don't need the backpack anymore", "refund 1006 no_reason Backpack"),
        ("背包质量挺好的，就是不想要了", "refund 1006 no_reason Backpack"),
        ("破壁机我要退货", "refund 1105 破壁机"),
        ("return the ripped shorts", "refund 1106 Ripped"),
        ("the shorts are ripped, refund please", "refund 1106 quality Ripped"),
        ("The teapot arrived broken but the mugs are fine", "refund 005 quality Teapot"),
        ("茶壶碎了，马克杯没事，只退茶壶", "refund 005 quality Teapot"),
        ("teapot is broken, everything else is fine", "refund 005 quality Teapot"),
        ("return 005 but I'm keeping the teapot", "refund 005 Mug*2"),
        ("refund everything except the teapot in 005", "refund 005 Mug*2"),
        ("mug is broken\nsorry I mean the teapot", "refund 005 quality Teapot"),
        ("the mugs and the teapot are broken", "refund 005 quality Mug Teapot"),
        (
            "the teapot is broken and I don't want the mugs",
            "refund 005 quality Teapot; refund 005 no_reason Mug",
        ),
        ("茶壶碎了，马克杯不想要了", "refund 005 quality Teapot; refund 005 no_reason Mug"),
        ("I ordered 2 mugs and one is broken", "refund 005 quality Mug*1"),
        ("买了两个马克杯，碎了一个", "refund 005 quality Mug*1"),
        ("six socks have holes", "refund 1103 quality Socks*6"),
        ("some of the socks have holes", "refund 1103 quality Socks ?count"),
        ("马克杯碎了", "refund 005 quality Mug ?count"),
        ("The teapot is broken, I paid 120 for it", "refund 005 quality Teapot"),
        ("order 005 is missing a mug", "refund 005 other Mug*1"),
        ("005少发了一个杯子", "refund 005 other Mug*1"),
        ("1104的鞋坏了，退款", "refund 1104 quality ?item"),
        ("cancel the shirt only, keep the jeans", "refund 1101 Blue"),
        ("只取消衬衫，牛仔裤还要", "refund 1101 Blue"),
        ("cancel the order with the shirt", "cancel 1101"),
        ("cancel the shirt and the jeans", "cancel 1101"),
        ("cancel the lamp and the umbrella", "cancel 003; cancel 007"),
        ("台灯和雨伞都取消", "cancel 003; cancel 007"),
        ("cancel the lamp but keep the umbrella", "cancel 003"),
        ("track 1001, 1002, 1006 and 1101", "track 1001; track 1002; track 1006; track 1101"),
        ("refund 1001, it's broken, and 1006", "refund 1001 quality; refund 1006"),
        ("1101地址改成杭州市文三路100号，1001退款", "change_address 1101 杭州市文三路100号; refund 1001"),
        (
            "change the address of the lamp to 22 Oak Avenue, Boston and cancel ORD-2024-007",
            "change_address 003 22 Oak Avenue, Boston; cancel 007",
        ),
        (
            "1101改到上海市世纪大道1号，003改到北京市建国路88号",
            "change_address 1101 上海市世纪大道1号; change_address 003 北京市建国路88号",
        ),
        ("has 1101 been cancelled?", "look_up 1101"),
        ("1101取消了吗", "look_up 1101"),
        ("1101可以取消吗", "cancel 1101"),
        ("has my address been changed?", "look_up"),
        ("what's the address on 1101", "look_up 1101"),
        ("不用转人工，帮我查下耳机到哪了", "track 1002"),
        ("I don't want to talk to a human, just tell me where my headphones are", "track 1002"),
        ("I don't want to talk to a bot, get me a human", "human"),
        ("I was charged twice for the kettle", "billing 1001"),
        ("Show me #W5918442", "look_up #W5918442"),
        ("don't cancel 1101, just change the address", "change_address 1101"),
    ],
)
def test_a_first_message_is_read_rightly(plan, text, expected):
    assert gist(plan(text)) == expected


@pytest.mark.parametrize(
    ("text", "in_play", "expected"),
    [
        ("my blender arrived broken", "1001", "refund quality ?order"),
        ("my new blender's broken", "1001", "refund quality ?order"),
        ("blender arrived broken", "1001", "refund quality ?order"),
        ("质量太差了，给我退钱", "1001", "refund 1001 quality"),
        ("我买的帽子开胶了", "1001", "refund quality ?order"),
        ("鞋坏了，退款", "1104", "refund quality ?order"),
        ("it arrived broken", MUGS, "refund 005 quality ?item"),
        ("it arrived broken", "1001", "refund 1001 quality"),
        ("the lid is cracked, I want a refund", "1001", "refund 1001 quality"),
        ("东西收到就是坏的，我要退款", "1001", "refund 1001 quality"),
        ("不想要了，帮我退了吧", "1001", "refund 1001 no_reason"),
        ("帮我取消一下", "1101", "cancel"),
    ],
)
def test_the_order_in_play_is_refunded_only_when_it_is_meant(plan, text, in_play, expected):
    assert gist(plan(text, in_play=in_play)) == expected


ONE_MUG = Task(
    agent="refund",
    intent="refund",
    order=MUGS,
    reason="quality",
    items=[Pick(name="Mug 马克杯", quantity=1)],
    asked="confirm",
)
TEAPOT = ONE_MUG.but(items=[Pick(name="Teapot 茶壶")])
ADDRESS = Task(agent="order", intent="change_address", order="1101", asked="address")
ADDRESS_CARD = ADDRESS.but(asked="confirm", address="杭州市文三路98号")
WHICH = Task(agent="order", intent="cancel", asked="order", listed=["ORD-2024-003", "ORD-2024-007"])
ARTICLE = Task(agent="support", intent="product", text="how do I descale it")
INVOICE = Task(agent="order", intent="invoice", order="1001")


@pytest.mark.parametrize(
    ("last", "text", "expected"),
    [
        (ONE_MUG, "actually both", "refund 005 quality Mug*2"),
        (ONE_MUG, "the other one too", "refund 005 quality Mug*2"),
        (ONE_MUG, "两个都是", "refund 005 quality Mug*2"),
        (ONE_MUG.but(items=[Pick(name="Mug 马克杯")]), "just one", "refund 005 quality Mug*1"),
        (ONE_MUG, "refund the backpack too", "refund 1006 Backpack"),
        (ONE_MUG, "my blender arrived broken", "refund quality ?order"),
        (TEAPOT, "not the teapot, the mugs", "refund 005 quality Mug"),
        (ADDRESS, "等下我问下我老公门牌号", "change_address 1101"),
        (ADDRESS, "I moved 2 weeks ago, let me find it", "change_address 1101"),
        (ADDRESS, "Flat 003, 12 King Road, Leeds", "change_address 1101 Flat 003, 12 King Road, Leeds"),
        (ADDRESS_CARD, "不对，是89号", "change_address 1101"),
        (ADDRESS_CARD, "no, it's 89 Oak Avenue, Boston", "change_address 1101 89 Oak Avenue, Boston"),
        (WHICH, "both", "cancel 003; cancel 007"),
        (WHICH, "两个都取消", "cancel 003; cancel 007"),
        (ARTICLE, "how often?", "product"),
        (ARTICLE, "that didn't help", "offer_person"),
        (INVOICE, "抬头是示例有限公司，税号91310000MA1FL1234X", "invoice 1001"),
    ],
)
def test_a_follow_up_is_read_with_what_came_before(plan, last, text, expected):
    assert gist(plan(text, last)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "如果水壶坏了能退吗",
        "How do I stop the kettle from leaking?",
        "is it normal that the kettle leaks",
        "Would I be able to cancel 1101?",
        "what if I need to change the address of 1101",
        "万一衬衫不合适，可以换成L码吗",
        "水壶漏水怎么办",
    ],
)
def test_a_question_leads_to_no_card(plan, text):
    assert all(task.unclear == "wish" or task.agent == "support" for task in plan(text))


def test_after_a_question_only_a_yes_makes_it_a_request(plan):
    asked = plan("the kettle is broken, what should I do?")[0].but(asked="wish")
    supposed = plan("如果水壶坏了能退吗")[0].but(asked="wish")

    assert gist(plan("yes", asked)) == "refund 1001 quality Kettle"
    assert [gist(plan(text, asked)) for text in ("ok", "好的", "no")] == ["acknowledge"] * 3
    assert plan("是的", supposed)[0].reason is None


def test_what_does_not_fit_in_a_turn_is_not_dropped_in_silence(plan):
    assert plan("track 1001, 1002, 1006, 1101, 1103, 1104 and 1105")[-1].intent == "too_many"
