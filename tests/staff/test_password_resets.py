import re

import pytest

from deskhand.staff.accounts import digest
from deskhand.store import keys
from support.site import PASSWORD, eventually

NEW = "a brand new one"


@pytest.fixture
def site(open_site, mail):
    return open_site(public_url="http://help.example", **mail.settings)


def link_in(mail, count):
    eventually(lambda: len(mail.received) == count)
    return re.search(r"http://help\.example(/staff/\S+)", mail.received[-1][1].get_content())[1]


def ask(site, name, **options):
    """Its answer, once the job has ended."""
    response = site.client().post("/staff/sign-in/forgot", data={"name": name}, **options)
    assert site.call(lambda: site.desk.jobs.wait("mail_reset_links", f"reset {digest(name)}", seconds=20))
    return response


def signs_in(site, name, password):
    return site.client().post("/staff/sign-in", data={"name": name, "password": password}).status_code == 303


def test_a_mailed_link_sets_a_password_once_and_ends_every_sign_in(site, mail, redis):
    ada, browser = site.signed_in(email=" Ada@Shop.example "), site.client()
    ask(site, "ADA", headers={"Host": "evil.example", "X-Forwarded-Host": "evil.example"})
    older = link_in(mail, 1)
    ask(site, "ada@shop.EXAMPLE")
    link = link_in(mail, 2)

    assert mail.received[0][0] == ["ada@shop.example"]
    assert [0 < redis.ttl(key) <= 3600 for key in redis.keys(keys.PASSWORD_RESET.glob)] == [True, True]
    assert not redis.keys(f"*{link.partition('=')[2]}*")
    assert [browser.get(link).status_code for _ in range(2)] == [200, 200]
    assert "at least 8" in browser.post(link, data={"password": "short"}).text
    assert browser.post(link, data={"password": NEW}).headers["location"].startswith("/staff/sign-in")

    assert [each.get("/staff").status_code for each in (ada, browser)] == [303, 303]
    for used in (link, older):
        assert "has been used" in browser.post(used, data={"password": "yet another"}).text
    assert [signs_in(site, "Ada", each) for each in (PASSWORD, "yet another", NEW)] == [False, False, True]


def test_asking_tells_nothing_of_accounts_and_is_limited(site, mail):
    site.account("Ada", email="ada@shop.example")
    site.account("Bo")
    site.account("Cy", email="cy@shop.example")
    site.call(site.desk.accounts.set_disabled, "Cy", True)

    answers = [ask(site, name) for name in ("Bo", "Cy", "Nobody", "", *["Ada"] * 6)]

    assert len({(each.status_code, each.headers["location"], each.text) for each in answers}) == 1
    assert [to for to, _ in mail.received] == [["ada@shop.example"]] * 3
    assert ask(site, "Nobody").status_code == 429


def test_an_admin_resets_a_colleagues_password_but_not_their_own(site, mail):
    admin, bo = site.signed_in(), site.signed_in("Bo")
    assert "Bo has no email" in admin.submit("/staff/team/reset-link", name="Bo").text
    for bad in ("bo", "bo@shop.example, x@evil.example", "bo@shop.example\nBcc: x@evil.example"):
        assert admin.submit("/staff/team/email", name="Bo", email=bad).status_code == 422
    admin.submit("/staff/team/email", name="Bo", email="old@shop.example").raise_for_status()
    admin.submit("/staff/team/reset-link", name="Bo").raise_for_status()
    link = link_in(mail, 1)

    assert bo.submit("/staff/account/email", email="bo@shop.example", current="wrong").status_code == 422
    assert site.client().get(link).status_code == 200
    bo.submit("/staff/account/email", email="bo@shop.example", current=PASSWORD).raise_for_status()
    assert site.client().get(link).status_code == 403

    assert not any(signs_in(site, "Bo", "guess") for _ in range(11))
    admin.submit("/staff/team/password", name="Bo", password=NEW).raise_for_status()
    assert (bo.get("/staff").status_code, signs_in(site, "Bo", NEW)) == (303, True)
    assert admin.submit("/staff/team/password", name="ada", password=NEW).status_code == 409
    assert "Reset a password" in admin.get("/staff/audit").text


def test_with_no_public_address_no_link_is_mailed(open_site, mail):
    site = open_site(**mail.settings)
    admin = site.signed_in()
    site.account("Bo", email="bo@shop.example")

    assert "not set up to email" in ask(site, "Bo").text
    assert "DESKHAND_PUBLIC_URL" in admin.submit("/staff/team/reset-link", name="Bo").text
    assert mail.received == []
