import time

import pytest

from deskhand.shop.addresses.address import Address
from deskhand.shop.addresses.drafts import Draft, present_address
from deskhand.shop.orders import Buyer, Order

HOME = Address(
    name="Sam Sample", line1="1 Old Road", city="Salem", region="OR", postcode="97301", country="US"
)
SHIP = "12 Ship Street, Portland, ME 04101"
BEIJING = "北京市朝阳区我爱我家小区3号楼201"


def after(messages):
    draft = Draft()
    for message in messages:
        draft = draft.amended(message, HOME) or draft
    return draft


@pytest.mark.parametrize(
    ("messages", "line"),
    [
        ([SHIP], SHIP),
        ([f"Sorry for the trouble, it's {SHIP}. Please ring the bell, thanks!"], SHIP),
        ([f"{SHIP}, much obliged", "thanks!", "leave it with the neighbour at 14 Ship Street"], SHIP),
        (["5 Mill Street, York, ring twice"], "5 Mill Street, York"),
        (["5 Mill Street\nYork\nYO1 7HH"], "5 Mill Street, York, YO1 7HH"),
        (["1 Return Road, Barking and Dagenham"], "1 Return Road, Barking and Dagenham"),
        (["not 1 Old Road but 5 Mill Street, York"], "5 Mill Street, York"),
        ([f"Jane Doe, {SHIP}, 207-555-0100"], f"{SHIP}|Jane Doe|207-555-0100"),
        ([SHIP, "phone number is 207 555 0100"], f"{SHIP}|207 555 0100"),
        ([SHIP, "tel 207 555 0100", "sorry, my phone is 207 555 0199"], f"{SHIP}|207 555 0199"),
        (["Oh dear, silly me, 5 Mill Street, York (ring twice) :)"], "5 Mill Street, York"),
        (["7 Church View, Send, Woking GU23 7AA"], "7 Church View, Send, Woking GU23 7AA"),
        ([SHIP, "it's for Jane Doe", "you can reach me on 2075550100"], f"{SHIP}|Jane Doe|2075550100"),
        ([SHIP, "Name: Jo Bloggs\nAddress: 5 Mill Street\nCity: York"], "5 Mill Street, York|Jo Bloggs"),
        (["12 Ship Street", "Portland", "ME", "04101"], f"{SHIP}, US"),
        (["收货人：李雷 所在地区：北京市朝阳区 详细地址：示例路1号"], "北京市朝阳区, 示例路1号|李雷"),
        ([f"{BEIJING}能送到吗"], BEIJING),
        ([f"{BEIJING} 王小明 收 13800000001"], f"{BEIJING}|王小明|13800000001"),
        (["recipient Jane Doe", SHIP], f"{SHIP}|Jane Doe"),
        ([SHIP, "it's flat 4"], "12 Ship Street, flat 4, Portland, ME 04101, US"),
        ([SHIP, "the apartment number is 4B"], "12 Ship Street, apartment 4B, Portland, ME 04101, US"),
        ([SHIP, "zip is 04102"], "12 Ship Street, Portland, ME 04102, US"),
        ([SHIP, "no, it's number 89"], "89 Ship Street, Portland, ME 04101, US"),
        ([SHIP, "sorry, 21 Dock Road"], "21 Dock Road, Portland, ME 04101, US"),
        ([SHIP, "it's flat 4", "5 Mill Street, York"], "5 Mill Street, York"),
        ([SHIP, "Splendid"], SHIP),
        (["5 Mill Street, York", "postcode is YO1 7HH"], "5 Mill Street, York, YO1 7HH, GB"),
        (["12 Ship Street", "Portland, ME 04101"], f"{SHIP}, US"),
        (["Portland, ME", "12 Ship Street"], "12 Ship Street, Portland, ME, US"),
        (["Ship Street, Portland, ME", "12"], "12 Ship Street, Portland, ME, US"),
        (["12 Ship Street", "York"], "12 Ship Street, York"),
        (["12 Ship Street", "same city"], "12 Ship Street, Salem, OR, US"),
        (["12 Ship Street", "97301"], "12 Ship Street, Salem, OR 97301, US"),
        (["phone is 207 555 0100"], "1 Old Road, Salem|207 555 0100"),
        (["it's flat 4"], "1 Old Road, flat 4, Salem, OR 97301, US"),
        ([f"{BEIJING}，放门口就行，谢谢"], BEIJING),
        ([f"张三 13800000001 {BEIJING}"], f"{BEIJING}|张三|13800000001"),
        ([BEIJING, "收件人张三，电话13800000001"], f"{BEIJING}|张三|13800000001"),
        ([BEIJING, "不对，是5号楼"], "北京市朝阳区我爱我家小区5号楼201"),
        ([BEIJING, "是202室"], "北京市朝阳区我爱我家小区3号楼202室"),
        (["杭州市文三路98号", "不对，是89号"], "浙江省杭州市文三路89号"),
        (["我爱我家小区", "北京市朝阳区", "3号楼201"], BEIJING),
        (["北京市朝阳区", "我爱我家小区3号楼201"], BEIJING),
        (["Jonas Weber, Neue Strasse 8, München, 80331"], "Neue Strasse 8, München, 80331|Jonas Weber"),
        (
            ["Aoife Martin, 12 rue Neuve, Lyon, 69002, France"],
            "12 rue Neuve, Lyon, 69002, France|Aoife Martin",
        ),
        (
            ["Maureen Kelly, 19 Bay View, Galway, 091 555 014"],
            "19 Bay View, Galway|Maureen Kelly|091 555 014",
        ),
        (["Piet van den Berg, Damrak 1, Amsterdam"], "Damrak 1, Amsterdam|Piet van den Berg"),
        ([f"Send it to Tom O'Brien at {SHIP}"], f"{SHIP}|Tom O'Brien"),
        (["priya nair 5 mill street york 512-555-0188"], "5 mill street york|priya nair|512-555-0188"),
        (["Rose Cottage, 4 Mill Lane, York"], "Rose Cottage, 4 Mill Lane, York"),
        (["Acme Ltd, 5 King Street, York"], "Acme Ltd, 5 King Street, York"),
        (["Mo, 5 King Street, York", "recipient Mo"], "5 King Street, York|Mo"),
        ([f"欧阳娜13800000001{BEIJING}"], f"{BEIJING}|欧阳娜|13800000001"),
        ([f"{BEIJING} 东门驿站 刘洋收"], f"{BEIJING} 东门驿站|刘洋"),
        ([SHIP, "make it out to Sam Reed"], f"{SHIP}|Sam Reed"),
        ([SHIP, "the recipient name should be Sam Reed"], f"{SHIP}|Sam Reed"),
        ([SHIP, "change the recipient to my sister Jo Quill please"], f"{SHIP}|Jo Quill"),
        ([SHIP, "and my mobile's 07700 900123"], f"{SHIP}|07700 900123"),
        ([SHIP, "oops 21 not 12"], "21 Ship Street, Portland, ME 04101, US"),
        ([SHIP, "I put 21 instead of 12"], "21 Ship Street, Portland, ME 04101, US"),
        ([SHIP, "I put 12 instead of 21"], "21 Ship Street, Portland, ME 04101, US"),
        ([SHIP, "typo, the street is Shipley Street"], "12 Shipley Street, Portland, ME 04101, US"),
        (["14 kingsway cardiff cf10 3af", "cardiff"], "14 kingsway, cardiff, CF10 3AF, GB"),
        (["just add apartment 12C"], "1 Old Road, apartment 12C, Salem, OR 97301, US"),
        ([BEIJING, "门牌号写错了，是302不是201"], "北京市朝阳区我爱我家小区3号楼302"),
        ([BEIJING, "房间号改成502"], "北京市朝阳区我爱我家小区3号楼502室"),
        ([BEIJING, "收件人写我妈 王秀兰"], f"{BEIJING}|王秀兰"),
    ],
)
def test_messages_add_up_to_an_address_with_none_of_their_talk(messages, line):
    draft = after(messages)

    contact = [text for text in (draft.said.name, draft.said.phone) if text not in ("", HOME.name)]
    assert ("|".join([draft.line(HOME, "1 Old Road, Salem"), *contact]), draft.lacks(HOME)) == (line, [])


@pytest.mark.parametrize(
    ("messages", "lacks", "form"),
    [
        (["12 Ship Street"], ["city", "postcode"], "12 Ship Street|Salem|OR||US"),
        (["phone is 207 555 0100", "12 Ship Street"], ["city", "postcode"], "12 Ship Street|Salem|OR||US"),
        (["Portland, ME"], ["line1", "postcode"], "|Portland|ME||US"),
        (["Mill Lane, York"], ["number", "postcode"], "Mill Lane|York|||US"),
        (["我爱我家小区"], ["city", "postcode"], "我爱我家小区||||"),
        (["北京市朝阳区"], ["line1"], "朝阳区|北京市|北京市||CN"),
    ],
)
def test_a_part_fills_the_form_and_the_rest_is_asked_for(messages, lacks, form):
    draft = after(messages)

    shown = draft.suggestion(HOME).model_dump(exclude={"name", "line2", "phone"})
    assert (draft.lacks(HOME), "|".join(shown.values())) == (lacks, form)


@pytest.mark.parametrize(
    ("address", "phone", "currency", "code"),
    [
        ("8 Mill Lane, York YO1 9AB", "+12075550100", "USD", "GB"),
        ("1 Main Street", "+4930901820", "USD", "DE"),
        ("1 Main Street", "207 555 0100", "USD", "US"),
        (None, None, "EUR", "FR"),
    ],
)
def test_the_country_is_from_the_address_or_the_phone_or_the_currency_or_the_shop(
    address, phone, currency, code
):
    buyer = Buyer(phone=phone)
    order = Order(id="1", status="paid", currency=currency, total=1, paid=1, address=address, customer=buyer)

    assert present_address(order, "FR").country == code


@pytest.mark.parametrize(
    "piece",
    [
        "1 ",
        "a ",
        "ok ",
        "ok, ",
        "1号",
        "to ",
        "Elm St, ",
        "tel 1",
        " ",
        "市",
        "-1",
        "no.",
        "A",
        "Ab ",
        "add flat ",
        "1 not ",
    ],
)
def test_a_long_message_is_read_quickly(piece):
    after([SHIP, BEIJING])
    began = time.process_time()

    after([piece * (4000 // len(piece)), piece * (190 // len(piece)) + "!"])

    assert time.process_time() - began < 1
