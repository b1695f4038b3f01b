"""What each kind of destination is sent, and how its answer is read."""

import base64
import hashlib
import hmac
import logging
import time

import httpx
import pytest

from deskhand.config.settings import Settings
from deskhand.notifications.destinations import Destination
from deskhand.notifications.group_chats import CHATS
from deskhand.notifications.notice import Notice
from deskhand.notifications.sending import Sender
from deskhand.notifications.splitting import in_parts
from support.mail import Mailbox, running_mailbox
from support.receiver import Answer

NOTICE = Notice(title="告警", text="Tools fail", link="https://desk.example/staff?a=1&b=2", data={"rate": 12})
FAR_OFF = "Fri, 01 Jan 2100 00:00:00 GMT"
SUCCESS = {"wecom": {"errcode": 0}, "dingtalk": {"errcode": 0}, "feishu": {"code": 0}, "slack": "ok"}


@pytest.fixture
def send(portal, receiver):
    async def send(kind, notice=NOTICE, address=f"{receiver.url}/hook/?token=t0ken", secret="", **settings):
        destination = Destination(
            id="c", name="C", kind=kind, address=address, secret=secret, language="en", topics=[]
        )
        receiver.usually = Answer(SUCCESS.get(kind, ""))
        (part,) = in_parts(notice, CHATS[kind].limit, CHATS[kind].measure) if kind in CHATS else [notice]
        async with httpx.AsyncClient(verify=False) as http:
            return await Sender(Settings(**settings), http).send(destination, "d1", part)

    return lambda *arguments, **options: portal.call(lambda: send(*arguments, **options))


def base64_hmac(key, message):
    return base64.b64encode(hmac.new(key.encode(), message.encode(), hashlib.sha256).digest()).decode()


def test_wecom_gets_text(send, receiver):
    assert send("wecom") is None
    assert receiver.received[0].json == {
        "msgtype": "text",
        "text": {"content": f"告警\nTools fail\n{NOTICE.link}"},
    }


def test_feishu_is_signed_in_the_body_with_seconds(send, receiver):
    assert send("feishu", secret="s3") is None

    body = receiver.received[0].json
    assert int(body["timestamp"]) == pytest.approx(time.time(), abs=60)
    assert body["sign"] == base64_hmac(f"{body['timestamp']}\ns3", "")
    assert body["content"]["post"]["zh_cn"]["content"][0] == [{"tag": "text", "text": "Tools fail"}]


def test_dingtalk_is_signed_in_the_url_with_milliseconds(send, receiver):
    assert send("dingtalk", secret="s3") is None

    query = receiver.received[0].query
    assert int(query["timestamp"]) / 1000 == pytest.approx(time.time(), abs=60)
    assert (query["token"], query["sign"]) == ("t0ken", base64_hmac("s3", f"{query['timestamp']}\ns3"))


def test_slack_reads_only_our_link_as_markup(send, receiver):
    assert send("slack") is None

    body = receiver.received[0].json
    assert body["mrkdwn"] is False
    assert [(block["text"]["type"], block["text"]["text"]) for block in body["blocks"]] == [
        ("plain_text", "告警"),
        ("plain_text", "Tools fail"),
        ("mrkdwn", "<https://desk.example/staff?a=1&amp;b=2>"),
    ]


@pytest.mark.parametrize("kind", CHATS)
def test_text_cannot_mention_anyone_or_open_a_tag(send, receiver, kind):
    text = '<!destination> <@all> @所有人 <at user_id="all">x</at> <a href="x">y</a>'

    send(kind, Notice(title=text, text=text, data={"private": 1}))

    sent = str(receiver.received[0].json)
    assert "所有人" in sent
    assert [sign for sign in ("<", "@", "private") if sign in sent] == []


@pytest.mark.parametrize(
    ("kind", "answer", "expected"),
    [
        ("wecom", Answer({"errcode": 93000, "errmsg": "t0ken"}), ("address", "93000", 0)),
        ("wecom", Answer({"errcode": 45009}), ("too_fast", "45009", 60)),
        ("wecom", Answer({"errcode": 40058}), ("refused", "40058", 0)),
        ("wecom", Answer("<html>Sign in</html>"), ("not_understood", "", 0)),
        ("feishu", Answer({"code": 19021}), ("security", "19021", 0)),
        ("feishu", Answer({"code": 11232}, 400), ("too_fast", "11232", 0)),
        ("feishu", Answer({"errcode": 0}), ("not_understood", "", 0)),
        ("dingtalk", Answer({"errcode": 410100}), ("too_fast", "410100", 600)),
        ("dingtalk", Answer({"errcode": 0}, 502), ("trouble", "HTTP 502", 0)),
        ("slack", Answer("rate_limited", 429, {"Retry-After": "30"}), ("too_fast", "HTTP 429", 30)),
        ("slack", Answer("destination_is_archived", 410), ("address", "HTTP 410", 0)),
        ("slack", Answer("Welcome"), ("not_understood", "", 0)),
        ("webhook", Answer("", 307, {"Location": "/elsewhere"}), ("address", "HTTP 307", 0)),
        ("webhook", Answer("", 503, {"Retry-After": FAR_OFF}), ("trouble", "HTTP 503", 3600)),
        ("webhook", Answer("", 401), ("refused", "HTTP 401", 0)),
    ],
)
def test_an_answer_is_read_for_errors(send, receiver, kind, answer, expected):
    receiver.answers = [answer]

    failure = send(kind)

    assert (failure.cause, failure.code, failure.wait_seconds) == expected


def test_a_closed_port_may_pass_and_no_log_holds_the_url(send, receiver, caplog):
    caplog.set_level(logging.DEBUG)
    send("wecom")
    receiver.shutdown()
    receiver.server_close()

    assert send("wecom").may_pass
    assert "t0ken" not in caplog.text


@pytest.mark.parametrize("title", ["Hi\r\nBcc: x@example.com", "=?utf-8?q?Hi=0D=0ABcc:_x@example.com?="])
def test_a_title_cannot_add_a_mail_header(send, mail, title):
    notice = Notice(title=title, text="<b>你好</b>", link=NOTICE.link)

    assert send("email", notice, "team@example.com", **mail.settings) is None

    ((recipients, message),) = mail.received
    assert (recipients, message["Bcc"]) == (["team@example.com"], None)
    assert message.get_content_type() == "text/plain"
    assert message.get_content().split() == ["<b>你好</b>", NOTICE.link]


@pytest.mark.parametrize(("code", "may_pass"), [(451, True), (550, False)])
def test_a_mail_server_says_whether_to_try_again(send, monkeypatch, code, may_pass):
    async def refuse(self, server, session, envelope, address, options):
        return f"{code} Not now"

    monkeypatch.setattr(Mailbox, "handle_RCPT", refuse, raising=False)
    with running_mailbox() as mail:
        failure = send("email", address="team@example.com", **mail.settings)

    assert (failure.code, failure.may_pass) == (f"SMTP {code}", may_pass)
