import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from support.site import serving
from support.storefront import Storefront
from support.visitor import Visitor

# The headless shell comes first, since it builds no window around each page.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# Each of these starts a process for every window.
_COSTLY = "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
_ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton"
# Our list replaces Playwright's. Without it these would call out, or hold back a new page's input.
_CALLING_OUT = "AimEnabled,LensOverlay,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch"
_MEDDLING = "DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,PaintHolding"
_FLAGS = [
    *_QUIET,
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--disable-features={_COSTLY},{_ADDRESS_BAR},{_CALLING_OUT},{_MEDDLING}",
]

expect.set_options(timeout=10_000)


@pytest.fixture(scope="module")
def browser():
    """For one module only: while Playwright runs, no test can start an event loop in this thread."""
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _PROGRAMS)), None)
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        except Error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chromium: install it, or set CHROMIUM")
        yield browser
        browser.close()


@pytest.fixture
def device(browser):
    """Opens a page in a browser with cookies of its own. No script may fail or break the CSP."""
    contexts, faults = [], []

    def open_page(url, **options):
        contexts.append(
            context := browser.new_context(**{"viewport": {"width": 1360, "height": 860}} | options)
        )
        context.on("weberror", lambda failure: faults.append(failure.error.message))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and faults.append(line.text)
        )
        page = context.new_page()
        page.goto(url)
        return Visitor(page)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def storefront(portal):
    shop = Storefront()
    with portal.wrap_async_context_manager(serving(shop.app)) as url:
        shop.url = url.replace("127.0.0.1", "localhost")
        yield shop
