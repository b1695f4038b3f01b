"""A browser that is not signed in, and may find an order."""

from support.site import Chat


class Guest:
    def __init__(self, site):
        self.site = site
        self.browser = site.client(headers={"HX-Request": "true"})
        self.url = self.browser.get("/").headers["location"]

    @property
    def log(self):
        return Chat(self.site.staff, self.url.removeprefix("/c/"))

    def find(self, order="1001", contact="Sam@Example.com "):
        return self.browser.post(f"{self.url}/order", data={"order": order, "contact": contact})

    def follow(self, response):
        self.url = response.headers["hx-redirect"].split("?")[0]
        return self

    def say(self, text):
        log = self.log
        after = (log.events() or [{"id": "0"}])[-1]["id"]
        self.browser.post(f"{self.url}/messages", data={"text": text}).raise_for_status()
        return log.turn_after(after)

    def leave(self, contact):
        return self.browser.post(f"{self.url}/contact", data={"contact": contact})

    def confirm(self, proposal):
        return self.browser.post(f"/proposals/{proposal['proposal_id']}/confirm")

    def enter(self, proposal, code):
        return self.browser.post(f"{self.url}/code", data={"proposal": proposal["proposal_id"], "code": code})
