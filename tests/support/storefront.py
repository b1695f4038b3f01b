"""A page of the shop's with the widget on it."""

from fastapi import FastAPI
from fastapi.responses import HTMLResponse

from support.visitor import Visitor


class Storefront:
    """The shop's own site. `localhost` and `127.0.0.1` are different sites to a browser."""

    def __init__(self):
        self.app, self.snippet, self.token = FastAPI(), "", ""
        self.app.get("/{page:path}")(self.page)

    def page(self):
        tag = self.snippet.replace(" async", f' async data-token="{self.token}"')
        return HTMLResponse(f'<!doctype html><html lang="en"><title>Shop</title><h1>Shop</h1>{tag}')


def shopping(device, storefront):
    page = device("about:blank").page
    controls = {
        "enableThirdPartyCookieRestriction": True,
        "disableThirdPartyCookieMetadata": True,
        "disableThirdPartyCookieHeuristics": True,
    }
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.setCookieControls", controls)
    page.goto(storefront.url)
    return page


def launcher(page):
    return page.locator("deskhand-widget button")


def framed(page):
    return Visitor(page.frame_locator("deskhand-widget iframe")).live()
