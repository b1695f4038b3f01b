"""No input gives a 500, and the API refuses in JSON."""

import json
import random
import time
from contextlib import closing
from http.client import HTTPConnection

import jwt
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import SecretStr

from deskhand.errors import Unauthorized
from deskhand.shop.identity import verify_pass, verify_token
from support.busy_shop import ONE_REQUEST, BusyShop
from support.odd_requests import ODD_JSON, ODD_TEXTS, request_to, routes
from support.site import SECRET, token

TEXTS = st.text(st.characters(), max_size=20) | st.sampled_from(ODD_TEXTS)
VALUES = TEXTS | st.sampled_from(ODD_JSON) | st.integers() | st.floats()
CLAIMS = st.sampled_from(("sub", "exp", "nbf", "iat", "aud", "jti", "name", "email", "phone", "order_id"))


def signed(claims):
    return jwt.api_jws.encode(json.dumps({"sub": "c1", "exp": time.time() + 600} | claims).encode(), SECRET)


def with_header(text):
    return ".".join((jwt.utils.base64url_encode(text.encode()).decode(), *token().split(".")[1:]))


def test_no_route_fails_on_an_odd_request(receiver, open_site):
    site = open_site(widget_origins="https://shop.example")
    shop, client, failed = BusyShop(site, receiver), site.client(headers=ONE_REQUEST), []

    for route in routes():
        chance = random.Random(route.path)  # so that a new route leaves the others' requests as they were
        own, common, bodies = route.oddities()
        picked = (
            chance.sample(own, min(len(own), 5))
            + chance.sample(common, 1)
            + chance.sample(bodies, any(bodies))
        )
        for oddity in picked:
            response = client.send(request_to(client, shop, route, oddity), stream=True)
            if not response.headers.get("content-type", "").startswith("text/event-stream"):
                response.read()
            response.close()
            if response.is_server_error:
                failed.append((route.method, route.path, ascii(oddity)[:100]))
            elif route.is_api and response.is_error:
                assert response.json().keys() == {"error", "detail"}
            shop.recover_from(route.path, response)

    assert failed == []


@settings(max_examples=300)
@given(
    TEXTS
    | st.builds(lambda text, at: token()[:at] + text + token()[at:], TEXTS, st.integers(0, 130))
    | st.dictionaries(CLAIMS, VALUES, max_size=2).map(signed)
    | st.dictionaries(st.sampled_from(("alg", "kid", "crit", "b64")), VALUES).map(json.dumps).map(with_header)
    | st.just("[" * 5000).map(with_header)
)
def test_a_token_is_refused_or_names_a_customer_who_can_be_stored(text):
    for verify in (verify_token, verify_pass):
        try:
            customer, _ = verify(text, SecretStr(SECRET))
        except Unauthorized:
            continue
        assert customer.model_validate_json(customer.model_dump_json()) == customer


def test_half_a_character_or_an_impossible_time_makes_a_bad_token(site):
    odd = [{claim: "Sam \ud83d"} for claim in ("sub", "name", "email", "phone")]
    odd += [{"exp": 10**power} for power in (13, 17, 30)]
    client = site.client()

    for text in map(signed, odd):
        refusal = client.post("/api/v1/conversations", headers={"Authorization": f"Bearer {text}"})

        assert (refusal.status_code, refusal.json()["error"]) == (401, "bad_token")
        assert client.post("/identify", data={"token": text}).status_code == 401


def test_half_a_character_in_any_body_is_refused_by_its_field(site):
    chat = site.chat()

    for path, field, rest in [
        (f"/conversations/{chat.id}/messages", "client_id", {"text": "Hi"}),
        (f"/conversations/{chat.id}/rating", "comment", {"solved": True}),
        ("/proposals/RF-22222222/reject", "reason", {}),
        ("/articles", "body", {"title": "A"}),
    ]:
        body = json.dumps({field: "a\ud800"} | rest)
        response = site.staff.post(path, content=body, headers={"Content-Type": "application/json"})

        assert (response.status_code, response.json()["error"]) == (422, "bad_request")
        assert f"{field}: " in response.json()["detail"]


def test_too_large_a_body_is_refused_in_its_readers_form(site):
    chat, body = site.chat(), json.dumps({"text": "a" * 2**20}).encode()
    path, headers = f"/conversations/{chat.id}/messages", {"Content-Type": "application/json"}

    declared, chunked = (chat.api.post(path, content=each, headers=headers) for each in (body, iter([body])))
    swap = site.client().post(
        f"/c/{chat.id}/messages", data={"text": "a" * 2**20}, headers={"HX-Request": "1"}
    )

    refusal = {"error": "too_large", "detail": "That is too large to send."}
    assert [(each.status_code, each.json()) for each in (declared, chunked)] == [(413, refusal)] * 2
    assert (swap.status_code, swap.headers["hx-retarget"], refusal["detail"] in swap.text) == (
        413,
        "#notice",
        True,
    )


def test_a_length_with_thousands_of_zeros_is_read(site):
    with closing(HTTPConnection(site.url.removeprefix("http://"))) as connection:
        connection.request("GET", "/healthz", headers={"Content-Length": "0" * 5000})

        assert connection.getresponse().status == 200


def test_an_origin_that_is_no_url_is_another_site(site):
    assert site.client().post("/sign-out", headers={"Origin": "http://["}).status_code == 403


def test_a_fault_of_our_own_is_json_too_and_gives_nothing_away(site, monkeypatch):
    monkeypatch.setattr(site.desk.articles, "all", None)

    response = site.staff.get("/articles")

    assert (response.status_code, response.json()["error"]) == (500, "server_error")
    assert "NoneType" not in response.text
