import re

import pytest

from deskhand.web.site import APIS, PAGES
from support.data import an_order
from support.site import PASSWORD, token

# Whoever adds a route says here who may use it. Staff pages that are not listed are for admins.
OPEN_TO_ALL = r"""(?x) / | /identify | /sign-out | /demo/sign-in | /articles/{.*} | /widget(.js)? | /brand.css
    | /withdraw(/order)? | /staff/sign-(in|out)(/.*)? | /staff/first-account | /api/v1/conversations"""
FOR_LINK_HOLDERS = r"/c/{link}.*|/api/v1/conversations/{.*}/(messages|answers|person|events|rating|files/.*)"
FOR_THE_PROPOSER = r"(/api/v1)?/proposals/{.*}/(confirm|dismiss|return-parcel|withdraw)"
FOR_THE_PROPOSER_AND_STAFF = r"/proposals/{.*}/(slip|label)"
FOR_MEMBERS = r"""(?x) /staff | /staff/(work|stream|bulk|password|account/.*|tasks.csv)
    | /staff/c/{\w+}(?!/erase).*
    | /staff/(saved-replies|proposals|requests|articles|differences)(/.*)?"""


def routes():
    return sorted(
        (method, route.path)
        for router in (*APIS, *PAGES)
        for route in router.routes
        for method in route.methods
    )


def test_every_route_refuses_whoever_lacks_the_right(site):
    site.stock(an_order())
    chat = site.chat()
    proposal = chat.say("Order 1001 arrived broken, I want a refund").proposal
    ids = {"link": chat.id, "conversation_id": chat.id, "proposal_id": proposal["proposal_id"]}
    admin, member, former = site.signed_in(), site.signed_in("Bo"), site.signed_in("Cy", role="admin")
    admin.submit("/staff/team/disabled", name="Cy", disabled=True)
    guest = site.client()
    stranger = site.client(
        cookies={"deskhand_customer": token("c2")}, headers={"Authorization": f"Bearer {token('c2')}"}
    )
    owner = site.client(
        cookies={"deskhand_customer": token()}, headers={"Authorization": f"Bearer {token()}"}
    )
    before = site.as_staff(chat).events()

    def refused(client, method, path):
        url = re.sub(r"\{(\w+)[^}]*\}", lambda name: ids.get(name[1], "x"), path)
        if method == "POST" and client in (member, former):
            return client.submit(url).status_code in (401, 403)
        with client.stream(method, url) as response:
            to_sign_in = response.headers.get("location", "").startswith("/staff/sign-in")
            return response.status_code in (401, 403) or to_sign_in

    assert len(routes()) > 50
    for method, path in routes():
        if re.fullmatch(OPEN_TO_ALL, path):
            lacking = []
        elif re.fullmatch(FOR_LINK_HOLDERS, path):
            lacking = [stranger]
        elif re.fullmatch(FOR_THE_PROPOSER, path):
            lacking = [guest, stranger, member]
        elif re.fullmatch(FOR_THE_PROPOSER_AND_STAFF, path):
            lacking = [guest, stranger, former]
        elif re.fullmatch(FOR_MEMBERS, path):
            lacking = [guest, owner, former]
        else:
            lacking = [guest, owner, former, member]
        if method == "POST" and path.startswith("/staff") and lacking:
            lacking.append(admin)  # signed in, but with no CSRF token
        assert [client for client in lacking if not refused(client, method, path)] == [], (method, path)
    assert site.as_staff(chat).events() == before


def test_only_the_owner_rates_or_resets_an_owned_conversation(site):
    chat = site.chat()

    for action in ("rating", "link"):
        assert site.client().post(f"/c/{chat.id}/{action}", data={"solved": "true"}).status_code == 401


def test_a_sign_in_does_not_come_back_with_its_account(site):
    admin, member = site.signed_in(), site.signed_in("Bo")

    for disabled in (True, False):
        admin.submit("/staff/team/disabled", name="Bo", disabled=disabled)

    assert member.get("/staff").status_code == 303
    assert member.post("/staff/sign-in", data={"name": "Bo", "password": PASSWORD}).status_code == 303
    assert re.findall(r"<td>(\w+ an account)", admin.get("/staff/audit").text) == [
        "Enabled an account",
        "Disabled an account",
    ]


def test_an_open_stream_ends_when_its_account_is_disabled(site):
    admin, member = site.signed_in(), site.signed_in("Bo")

    with member.stream("GET", "/staff/stream") as response:
        admin.submit("/staff/team/disabled", name="Bo", disabled=True)
        site.chat().say("A secret")
        rest = response.read().decode()

    assert ("event: stale" in rest, "A secret" in rest) == (True, False)


@pytest.mark.parametrize("change", [("role", {"role": "member"}), ("disabled", {"disabled": True})])
def test_the_last_admin_stays(site, change):
    assert site.signed_in().submit(f"/staff/team/{change[0]}", name="Ada", **change[1]).status_code == 409


def test_a_new_password_ends_the_other_sign_ins(site):
    here, elsewhere = site.signed_in(), site.client()
    elsewhere.post("/staff/sign-in", data={"name": "Ada", "password": PASSWORD})
    assert here.submit("/staff/password", current="wrong", password="another one").status_code == 422

    here.submit("/staff/password", current=PASSWORD, password="another one")

    assert [browser.get("/staff").status_code for browser in (here, elsewhere)] == [200, 303]
