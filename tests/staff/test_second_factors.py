import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pyotp
import pytest
from click.testing import CliRunner

from deskhand.cli.staff import staff
from deskhand.store import keys
from support.site import PASSWORD, eventually

CODE = "/staff/sign-in/code"
KEY = "k" * 32


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The apps' clock stands still, so no code runs out in the middle of a test."""
    clock = SimpleNamespace(now=1_800_000_000)
    monkeypatch.setattr("pyotp.totp.time", SimpleNamespace(time=lambda: clock.now))
    return clock


@pytest.fixture
def site(open_site):
    return open_site(secret_key=KEY)


def with_password(site, name="Ada", password=PASSWORD):
    browser = site.client()
    sent = browser.post("/staff/sign-in", data={"name": name, "password": password, "to": "/staff/audit"})
    assert (sent.headers["location"], is_in(browser)) == (CODE, False)
    return browser


def is_in(browser):
    return browser.get("/staff/password").status_code == 200


def give(browser, code):
    return browser.post(CODE, data={"code": code})


def set_up(browser):
    """The app, and the recovery codes."""
    app = pyotp.TOTP(re.search(r'id="key"[^>]*>([^<]+)', browser.get(CODE).text)[1].replace(" ", ""))
    return app, re.search(r'id="recovery-codes"[^>]*>([^<]+)', give(browser, app.now()).text)[1].split()


def submit(browser, path, **fields):
    csrf = re.search(r'name="csrf" value="(\w+)"', browser.get("/staff/password").text)[1]
    return browser.post(path, data={"csrf": csrf} | fields, headers={"HX-Request": "true"})


def with_an_app(site, name="Ada", **options):
    browser = site.signed_in(name, **options)
    browser.submit("/staff/account/second-factor", current=PASSWORD).raise_for_status()
    return browser, *set_up(browser)


def test_a_code_is_needed_and_works_once(site, redis, clock):
    _, app, recovery = with_an_app(site)
    browser = with_password(site)
    assert "has been used" in give(browser, app.now()).text  # it set the app up
    assert "is wrong" in give(browser, app.at(clock.now + 60)).text

    clock.now += 60
    late = app.at(clock.now - 30)
    assert give(browser, f"{late[:3]} {late[3:]}").headers["location"] == "/staff/audit"
    assert is_in(browser)

    rivals = [with_password(site) for _ in range(3)]
    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(lambda each: give(each, app.now()).status_code, rivals)) == [303, 401, 401]
    stored = str([redis.hgetall(keys.STAFF), redis.hgetall(keys.SECOND_FACTORS)])
    assert [each for each in (app.secret, recovery[0], recovery[0].replace("-", "")) if each in stored] == []


def test_guesses_are_limited_across_sign_ins_and_a_recovery_code_still_works_once(site, clock):
    _, app, recovery = with_an_app(site)
    clock.now += 30

    assert [give(with_password(site), "000000").status_code for _ in range(6)] == [401] * 5 + [429]
    browser = with_password(site)
    assert give(browser, app.now()).status_code == 429

    give(browser, recovery[0].upper())
    assert "Recovery codes left: 7" in browser.get("/staff/password").text
    assert "has been used" in give(with_password(site), recovery[0]).text

    submit(browser, "/staff/account/second-factor", current=PASSWORD)
    new_app, _ = set_up(browser)
    clock.now += 30
    codes = recovery[1], app.now(), new_app.now()
    assert [give(with_password(site), code).status_code for code in codes] == [401, 401, 303]


def test_requiring_it_holds_everyone_to_it_at_once(site):
    cy, bo = site.signed_in("Cy"), site.signed_in("Bo")
    assert cy.submit("/staff/team/second-factor/required", required=True).status_code == 409
    admin, *_ = with_an_app(site, role="admin")

    submit(admin, "/staff/team/second-factor/required", required=True).raise_for_status()

    assert [is_in(each) for each in (admin, bo, cy)] == [True, False, False]
    first, second = with_password(site, "Bo"), with_password(site, "Bo")
    assert "is wrong" in give(first, "000000").text
    set_up(first)
    assert [is_in(each) for each in (first, bo)] == [True, False]
    assert second.get(CODE).headers["location"].startswith("/staff/sign-in?")
    assert submit(first, "/staff/account/second-factor/remove", current=PASSWORD).status_code == 409

    submit(admin, "/staff/team/second-factor/remove", name="Bo").raise_for_status()
    assert not is_in(first)
    set_up(again := with_password(site, "Bo"))
    submit(admin, "/staff/team/second-factor/required", required=False)
    submit(again, "/staff/account/second-factor/remove", current=PASSWORD).raise_for_status()
    assert (is_in(again), site.call(site.desk.accounts.get, "Bo").second_factor) == (True, None)


def test_a_password_reset_does_not_skip_it(open_site, mail, clock):
    site = open_site(public_url="http://help.example", **mail.settings)
    _, app, _ = with_an_app(site, email="ada@shop.example")
    half, browser = with_password(site), site.client()
    browser.post("/staff/sign-in/forgot", data={"name": "Ada"})
    link = re.search(r"/staff/\S+", eventually(lambda: mail.received)[0][1].get_content())[0]
    clock.now += 30

    browser.post(link, data={"password": "a brand new one"})

    give(half, app.now())
    assert [is_in(each) for each in (browser, half)] == [False, False]
    assert give(with_password(site, password="a brand new one"), app.now()).status_code == 303


def test_the_only_admin_gets_back_in_without_the_secret_key_or_the_phone(site, open_site, redis_server):
    _, app, recovery = with_an_app(site)
    moved = open_site(secret_key="another" * 5)
    browser = with_password(moved)

    assert "another secret key" in give(browser, app.now()).text
    assert give(browser, recovery[0]).status_code == 303

    result = CliRunner().invoke(staff, ["reset-second-factor", "ada"], env={"REDIS_URL": redis_server})
    assert (result.exit_code, is_in(browser)) == (0, False)
    browser.post("/staff/sign-in", data={"name": "Ada", "password": PASSWORD})
    assert is_in(browser)
