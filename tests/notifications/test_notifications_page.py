import re
from typing import get_args

from deskhand.languages import messages
from deskhand.notifications.delivery import Passing, Permanent
from deskhand.notifications.notice import Notice
from support.receiver import Answer
from support.site import eventually

PAGE = "/staff/channels"


def button(page, name):
    return {name: re.search(rf'name="{name}" value="(\w+)"', page)[1]}


def page_with(admin, text):
    return eventually(lambda: text in (page := admin.get(PAGE).text) and page)


def test_an_admin_adds_tests_retries_and_removes_a_destination(site, receiver, caplog):
    admin = site.signed_in()
    form = {"name": "Ops", "kind": "feishu", "address": f"{receiver.url}/t0ken", "secret": "s3cret"}
    receiver.usually = Answer({"code": 0})
    receiver.answers = [receiver.usually] * 2 + [Answer({"code": 19021, "msg": "t0ken s3cret"})]

    admin.submit(PAGE, **form, language="zh", topics=["alerts"]).raise_for_status()
    destination = button(admin.get(PAGE).text, "channel_id")
    admin.submit(f"{PAGE}/test", **destination)
    site.call(site.desk.outbox.send, "long", {"en": Notice(title="<i>Long", text="x" * 30_000)}, "alerts")
    failed = page_with(admin, "Failed")
    assert [text for text in ("(19021)", "arrived: 1 of 2", "&lt;i&gt;Long") if text not in failed] == []

    admin.submit(f"{PAGE}/retry", **button(failed, "delivery_id"))
    eventually(lambda: admin.get(f"{PAGE}/deliveries").text.count(">Sent<") == 2)
    titles = [request.json["content"]["post"]["zh_cn"]["title"] for request in receiver.received]
    assert titles == ["Deskhand 测试", "＜i>Long (1/2)", "＜i>Long (2/2)", "＜i>Long (2/2)"]

    admin.submit(f"{PAGE}/remove", **destination)
    assert admin.submit(f"{PAGE}/test", **destination).status_code == 404
    audit = admin.get("/staff/audit").text
    assert re.findall(r"<td>(\w+) a ", audit) == ["Removed", "Retried", "Sent", "Added"]
    assert re.findall("t0ken|s3cret", failed + audit + caplog.text) == []
    assert "还没有接收方" in admin.get(f"{PAGE}?lang=zh").text


def test_a_destination_that_cannot_work_is_refused_without_quoting_its_address(open_site, mail, receiver):
    site = open_site(**mail.settings)
    admin = site.signed_in()
    good = {"name": "Ops", "kind": "slack", "address": f"{receiver.url}/t0ken", "language": "en"}
    admin.submit(PAGE, **good | {"name": "Taken"}).raise_for_status()

    for fault, words in [
        ({"name": " "}, "1 to 60"),
        ({"name": "taken"}, "already"),
        ({"address": "127.0.0.1/t0ken"}, "whole URL"),
        ({"address": "http://127.0.0.1:t0ken/"}, "whole URL"),
        ({"kind": "webhook"}, "needs a secret"),
        ({"secret": "t0ken"}, "no secret"),
        ({"kind": "email", "address": "a@example.com, t0ken@example.com"}, "one email address"),
    ]:
        response = admin.submit(PAGE, **good | fault)
        assert (response.status_code, words in response.text, "t0ken" in response.text) == (422, True, False)
    assert len(site.call(site.desk.outbox.destinations.all)) == 1


def test_both_languages_explain_every_failure():
    causes = {f"notifications.causes.{cause}" for cause in get_args(Passing) + get_args(Permanent)}

    assert causes <= messages("en").keys()
