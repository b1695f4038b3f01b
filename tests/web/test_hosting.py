import re
from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup

from deskhand.config import folders
from deskhand.network.urls import root_of
from support.busy_shop import ONE_REQUEST, BusyShop
from support.site import PASSWORD, token

PUBLIC = "http://shop.example/help"
ADDRESSES = ("href", "src", "action", "formaction", "data-url", "hx-get", "hx-post", "hx-sse:connect")


def test_every_address_in_a_template_starts_with_the_root():
    address = rf"""(?<![\w-])(?:{"|".join(ADDRESSES)})=(?!"(?:{{{{ (?:root|site) }}}}|[?#]|data:|otpauth:|https://))"""
    to_another_site = r"""href="{{ \w+\.url }}" target="_blank" rel="noopener noreferrer"""
    any_other_attribute = r"""(?<=[\w-])=["']/\w"""

    forgotten = [
        f"{path.relative_to(folders.TEMPLATES)}:{number}"
        for path in folders.TEMPLATES.rglob("*.html")
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if re.search(f"{address}|{any_other_attribute}", re.sub(to_another_site, "", line))
    ]

    assert forgotten == []


def test_no_script_or_stylesheet_names_an_address_from_the_root():
    files = [*folders.STATIC.glob("js/*.js"), *folders.STATIC.glob("css/*.css")]

    assert [path.name for path in files if re.search(r"""(["'`]|url\()/\w""", path.read_text())] == []


def test_every_page_that_links_lead_to_stays_under_the_path(receiver, open_site):
    site = open_site(public_url=f"{PUBLIC}/")
    shop = BusyShop(site, receiver)
    browser = site.client(headers=ONE_REQUEST | {"Cookie": shop.cookie_header()})
    waiting, seen = ["/help", "/help/staff", "/help/staff/sign-in", f"/help/c/{shop.chat.id}"], set()

    while waiting:
        if (path := urlsplit(url := waiting.pop()).path) in seen:
            continue
        seen.add(path)
        response = browser.get(url)
        assert response.status_code < 400, url
        found = [("href", response.headers["location"])] if response.is_redirect else []
        if response.headers.get("content-type", "").startswith("text/html"):
            tags = BeautifulSoup(response.text, "html.parser").find_all()
            found += [(name, tag[name]) for tag in tags for name in ADDRESSES if tag.has_attr(name)]
        for name, address in found:
            target = urljoin(path, address)
            assert re.match("/help/(?!help)", target), (url, address)
            waiting += [target] if name in ("href", "src", "hx-get") and target != "/help/" else []

    deep = {
        f"/staff/reports/{shop.report}",
        f"/staff/articles/{shop.article}",
        "/staff/prompts/0",
        "/brand.css",
    }
    assert {f"/help{path}" for path in deep} <= seen
    assert f"{PUBLIC}/widget.js" in browser.get("/help/staff/brand").text
    assert receiver.wait_for()[0].json["link"] == f"{PUBLIC}/staff/channels"


@pytest.mark.parametrize("kept", ["/help", ""], ids=["the proxy keeps the path", "the proxy strips it"])
def test_redirects_cookies_and_the_api_name_the_path(open_site, kept):
    site = open_site(public_url=PUBLIC)
    browser = site.client(base_url=site.url + kept)
    form = {"name": site.account(), "password": PASSWORD, "to": "/staff/team", "once": "0" * 32}
    started = browser.post("/api/v1/conversations").json()

    signed_in, repeated = (browser.post("/staff/sign-in", data=form) for _ in range(2))
    identified = browser.post("/identify", data={"token": token(), "conversation": started["id"]})
    headers = {"HX-Request": "true", "Cookie": f"deskhand_customer={token()}"}
    new_link = browser.post(f"/c/{started['id']}/link", headers=headers)
    signed_out = [browser.post(path) for path in ("/sign-out", "/staff/sign-out")]

    assert started["url"] == f"{PUBLIC}/c/{started['id']}"
    assert [each.headers["location"] for each in (signed_in, repeated, identified, *signed_out)] == [
        *["/help/staff/team"] * 2,
        f"/help/c/{started['id']}",
        "/help/",
        "/help/staff/sign-in",
    ]
    assert new_link.headers["hx-redirect"].startswith("/help/c/")
    assert all("; Path=/help;" in each.headers["set-cookie"] for each in (signed_in, identified, *signed_out))
    assert browser.get("/staff/team").headers["location"] == "/help/staff/sign-in?to=%2Fstaff%2Fteam"
    assert browser.get("/staff/?q=a").headers["location"] == "/help/staff?q=a"
    assert browser.get("/api/v1/nothing").json()["error"] == "unknown_page"
    assert browser.get("/openapi.json").json()["servers"] == [{"url": "/help"}]
    assert [browser.get(path).status_code for path in ("/healthz", "/readyz", "/helpful")] == [200, 200, 404]


def test_a_cookie_from_a_desk_at_the_root_does_not_hide_this_ones(open_site):
    site = open_site(public_url=PUBLIC)
    cookies = f"deskhand_customer={token()}; deskhand_customer={token('c2')}"

    assert site.client().get(f"/help/c/{site.chat().id}", headers={"Cookie": cookies}).status_code == 200


@pytest.mark.parametrize(
    ("path", "root"),
    [
        ("", ""),
        ("/", ""),
        ("//shop//help/", "/shop/help"),
        ("/帮助", "/%E5%B8%AE%E5%8A%A9"),
        ("/a%20b", "/a%20b"),
    ],
)
def test_the_path_is_spelt_as_a_link_needs_it(path, root):
    assert root_of(f"https://shop.example{path}") == root
