import os
import re
import shutil
import socket
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from support.busy_shop import ONE_REQUEST
from support.fake_llm import Step
from support.pictures import a_picture
from support.site import eventually
from support.visitor import Visitor

_GUIDE = (Path(__file__).parents[2] / "docs" / "guides" / "host-deskhand.md").read_text()
AT_THE_ROOT, UNDER_A_PATH = re.findall(r"```nginx\n(.*?)```", _GUIDE, re.DOTALL)
# nginx's defaults, and a location from the guide.
_CONFIG = """daemon off; master_process off; pid pid; events {{}}
http {{
  access_log off;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
  server {{
    listen 127.0.0.1:{port};
    {locations}
  }}
}}"""
_STOREFRONT = """location = /shop {
  default_type text/html;
  return 200 '<!doctype html><html lang="en"><link rel="icon" href="data:,">
    <script src="/help/widget.js"></script>';
}"""
_SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def nginx(tmp_path):
    if not (program := shutil.which("nginx")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No nginx on PATH")
    started = []

    def in_front_of(open_site, locations=AT_THE_ROOT):
        """The site is opened here, since it may need to know the proxy's address."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
            site = open_site(f"http://127.0.0.1:{port}")
        locations = locations.replace("http://127.0.0.1:8000", site.url)
        (tmp_path / "nginx.conf").write_text(_CONFIG.format(port=port, locations=locations))
        started.append(subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]))

        def answers():
            with suppress(httpx.TransportError):
                return httpx.get(f"http://127.0.0.1:{port}/healthz")

        eventually(answers)
        return site, f"http://127.0.0.1:{port}"

    yield in_front_of
    for process in started:
        process.terminate()
        process.wait()


def test_replies_stream_through_nginx_to_eight_tabs_and_to_one_that_was_hidden(llm, llm_site, nginx, device):
    pause = threading.Event()
    llm.script(Step("First part. Se|cond part.", pause=pause))
    _, url = nginx(lambda _: llm_site)
    tabs = [device(url)]
    for _ in range(7):
        tabs.append(Visitor(tabs[0].page.context.new_page()))
        tabs[-1].page.goto(tabs[0].page.url)
        tabs[-1].live()
    hidden = tabs.pop()
    hidden.page.evaluate(_SET_HIDDEN, True)

    tabs[0].type("Hello")

    for tab in tabs:
        expect(tab.replies).to_have_text("First part.")
    pause.set()
    expect(tabs[0].replies).to_have_text("First part. Second part.")
    expect(hidden.replies).to_have_count(0)
    hidden.page.evaluate(_SET_HIDDEN, False)
    for tab in (*tabs, hidden):
        expect(tab.replies).to_have_text("First part. Second part.")


def test_a_customer_staff_and_the_widget_work_under_a_path(open_site, nginx, device):
    site, shop = nginx(
        lambda url: open_site(demo=True, public_url=f"{url}/help/", widget_origins=url),
        UNDER_A_PATH + _STOREFRONT,
    )
    photo, missed = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": a_picture()}, []

    def visit(path):
        visitor = device("about:blank")
        visitor.page.on("response", lambda answer: answer.status == 404 and missed.append(answer.url))
        visitor.page.goto(shop + path)
        return visitor

    sam = visit("/help").press("Sam Sample").live()
    sam.page.set_input_files("#picker", photo)
    expect(sam.page.locator(".photo img")).to_have_js_property("naturalWidth", 320)
    sam.say("The espresso machine arrived broken, I want a refund")
    sam.press("Confirm")
    expect(sam.page.get_by_role("button", name="Confirm", exact=True)).to_have_count(0)

    ada = visit("/help/staff").sign_in(site.account())
    ada.page.goto(f"{shop}/help/staff?queue=review")
    ada.page.locator(".rows a").click()
    expect(ada.page.locator(".photo img")).to_have_js_property("naturalWidth", 320)
    ada.live().press("Approve")
    expect(sam.page.locator(".proposal")).to_contain_text("Refunded")
    ada.press("Settings", "link").press("Brand and widget", "link").press("Save")
    expect(ada.page.locator(".alert.good")).to_be_visible()
    expect(ada.page.locator("[aria-current=page]")).to_have_text("Brand and widget")

    page = visit("/shop").page
    page.locator("deskhand-widget button").click()
    guest = Visitor(page.frame_locator("deskhand-widget iframe")).live()
    guest.say("Hello")
    guest.page.locator("#picker").set_input_files(photo)
    expect(guest.page.locator(".photo img")).to_have_js_property("naturalWidth", 320)

    assert {cookie["path"] for each in (sam, ada) for cookie in each.page.context.cookies()} == {"/help"}
    sam.press("Sign out")
    expect(sam.page.get_by_role("button", name="Sam Sample")).to_be_visible()
    assert missed == []


def test_limits_go_by_the_client_that_a_trusted_proxy_names(open_site):
    site = open_site(rate_limit="on")
    api = site.api()

    def start(forwarded_for):
        return api.post(
            "/conversations", headers=ONE_REQUEST | {"X-Forwarded-For": forwarded_for}
        ).status_code

    # The proxy adds the last address. What the client wrote before it counts for nothing.
    statuses = [start(f"192.0.2.{n}, 2001:db8::{n}") for n in range(121)]

    assert (statuses[-2:], start("2001:db8:1::1")) == ([201, 429], 201)
