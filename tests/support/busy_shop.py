"""A site with one of everything, for tests that go through all of its pages or routes."""

import re
from itertools import count

from deskhand.web.access import csrf_token
from support.data import PHONE, an_order
from support.pictures import a_picture
from support.site import API_KEY, PASSWORD, Turn, eventually, token

# On a connection that is kept open, the tests' server takes 40 ms longer over each answer.
ONE_REQUEST = {"Connection": "close"}


class BusyShop:
    def __init__(self, site, receiver):
        self.site, self.desk, self.receiver = site, site.desk, receiver
        self._numbers = count(1001)
        self._http, self.cookies = site.client(headers=ONE_REQUEST), {}
        site.account("Ada")
        site.account("Bo")
        self.sign_in()
        self.article = site.staff.post("/articles", json={"title": "Delivery", "body": "Two days."}).json()[
            "id"
        ]
        self.open_case()
        self.chat.say(f"Show me order {self.order}")
        self.submit(f"/c/{self.chat.id}/photos", files={"photo": a_picture()})
        self.photo = Turn(self.site.as_staff(self.chat).events()).of("photo")[0]["photo_id"]
        hook = {"kind": "webhook", "address": receiver.url, "secret": "s" * 32, "language": "en"}
        self.submit("/staff/channels", name="Office", topics="approvals", **hook)
        self.destination = site.call(self.desk.outbox.destinations.all)[0].id
        self.submit("/staff/channels/test", channel_id=self.destination)
        self.submit("/staff/reports", kind="daily", last="2024-02-29")
        self.report = eventually(
            lambda: next((run.id for run in site.call(self.desk.reports.runs.all) if not run.active), None)
        )

    def sign_in(self):
        account = self.site.call(self.desk.accounts.get, "Ada")
        self.cookies["deskhand_staff"] = self.site.call(self.desk.accounts.sign_in, account)
        self.csrf = csrf_token(self)

    def open_case(self):
        """A new customer, whose refund waits for staff."""
        self.order = str(next(self._numbers))
        self.customer = f"c{self.order}"
        self.site.stock(an_order(self.order, customer=self.customer))
        self.chat = self.site.chat(self.customer)
        self.cookies["deskhand_customer"] = token(self.customer, lifetime=3600)
        self.submit(f"/staff/c/{self.chat.id}/proposals", order_id=self.order, kind="refund", reason="other")
        proposal = Turn(self.chat.events()).proposal
        self.chat.answer(proposal).raise_for_status()
        self.proposal = proposal["proposal_id"]

    def recover_from(self, path, response):
        """Makes again what an accepted request has used up."""
        if response.request.method == "POST" and not response.is_error:
            if re.search("sign-out|password", path):
                self.sign_in()
            if re.search("proposals/|erase|/link$", path):
                self.open_case()
            if path.endswith("connections/{service}"):
                self.submit("/staff/connections/backend/remove")

    def submit(self, path, files=None, **fields):
        headers = {"HX-Request": "true", "Cookie": self.cookie_header()}
        response = self._http.post(path, data={"csrf": self.csrf} | fields, files=files, headers=headers)
        assert response.is_success, response.text

    def cookie_header(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def sound_values(self, path):
        """For each parameter or field, a value that takes a request to that path past its checks."""
        values = {
            **dict.fromkeys(("link", "conversation", "conversation_id"), self.chat.id),
            **dict.fromkeys(("proposal", "proposal_id"), self.proposal),
            **dict.fromkeys(("order", "order_id"), self.order),
            **dict.fromkeys(("customer", "again"), self.customer),
            **dict.fromkeys(("password", "current"), PASSWORD),
            **dict.fromkeys(
                ("text", "title", "body", "prompt", "q", "question"), f"Kettle {next(self._numbers)}"
            ),
            **dict.fromkeys(("first", "last", "since", "until"), "2024-02-29"),
            **dict.fromkeys(("channel_id", "recipients"), self.destination),
            "article_id": self.article,
            "photo_id": self.photo,
            "run_id": self.report,
            "token": self.cookies["deskhand_customer"],
            "version": self.site.call(self.desk.config.current) and self.desk.config.version,
            "address": self.receiver.url,
            "url": self.receiver.url,
            "secret": "s" * 32,
        }
        return _PLAIN | values | next((v for start, v in _SPECIAL.items() if path.startswith(start)), {})

    def bearer(self, *, staff):
        return API_KEY if staff else self.cookies["deskhand_customer"]


_PLAIN = {
    "amount": "10",
    "contact": PHONE,
    "day": ["09:00-18:00"] * 7,
    "decision": "approve",
    "disabled": False,
    "figure": "conversations",
    "how": "promote",
    "kind": "refund",
    "language": "en",
    "name": "Bo",
    "number": 0,
    "origin": "https://shop.example",
    "reason": "other",
    "review_hours": 24,
    "role": "agent",
    "service": "backend",
    "solved": True,
}
_SPECIAL = {
    "/staff/channels": {"kind": "webhook"},
    "/staff/reports": {"kind": "question"},
    "/staff/differences": {"before": 0, "after": 1},
    "/staff/prompts/comparison": {"first": 998, "second": 999},  # two real ones would start a long process
    "/staff/prompts": {"agent": "refund"},
}
