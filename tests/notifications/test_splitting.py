import httpx
import pytest

from deskhand.notifications.group_chats import CHATS
from deskhand.notifications.notice import Notice
from deskhand.notifications.splitting import in_parts

LINK = "https://desk.example/staff/reports/1"
FAMILY = "👩\u200d👩🏽\u200d👧"


def parts_for(kind, text, title="Report"):
    return in_parts(Notice(title=title, text=text, link=LINK), CHATS[kind].limit, CHATS[kind].measure)


def within_limit(kind, part):
    url, body = CHATS[kind].post(httpx.URL(LINK), "secret", part)
    if kind == "wecom":
        return len(body["text"]["content"].encode()) <= 2048
    if kind == "slack":
        limits = {"header": 150, "section": 3000}
        return all(0 < len(block["text"]["text"]) <= limits[block["type"]] for block in body["blocks"])
    return len(httpx.Request("POST", url, json=body).content) <= 20_000


@pytest.mark.parametrize("kind", CHATS)
@pytest.mark.parametrize("text", ["退款" * 4000, '"\\\n' * 4000, "😀@" * 3000], ids=["han", "json", "emoji"])
def test_parts_fit_the_limit_and_lose_nothing(kind, text):
    parts = parts_for(kind, text, title="长" * 500)

    assert len(parts) > 1
    assert all(within_limit(kind, part) for part in parts)
    assert "".join("".join(part.text for part in parts).split()) == "".join(text.replace("@", "＠").split())


def test_parts_end_at_lines_are_numbered_and_close_with_the_link():
    lines = [f"第{number}行：上海的销售额 上升了" for number in range(120)]

    parts = parts_for("wecom", "\n".join(lines))

    assert [line for part in parts for line in part.text.split("\n")] == lines
    assert [(part.title, part.link) for part in parts] == [
        ("Report (1/3)", None),
        ("Report (2/3)", None),
        ("Report (3/3)", LINK),
    ]


@pytest.mark.parametrize("unit", [FAMILY, "e\u0301", "1,234.50 "])
def test_a_long_line_is_not_cut_inside_a_character_or_a_word(unit):
    assert {part.text.replace(unit, "") for part in parts_for("wecom", unit * 1500)} == {""}


def test_a_notice_without_text_is_still_sent():
    (part,) = parts_for("slack", "\n \n")

    assert within_limit("slack", part)


def test_a_notice_holds_only_what_can_be_printed():
    notice = Notice(title="One\r\ntwo\x00", text="a\r\nb\u202e\x1b\ud83d")

    assert (notice.title, notice.text) == ("One two", "a\nb")
