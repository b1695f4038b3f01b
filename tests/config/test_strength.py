import asyncio
import re

from deskhand.cli.doctor.secrets import check_secrets
from deskhand.config.settings import Settings
from deskhand.store import keys

URL = "http://127.0.0.1:1/hook"
TYPE = {"name_en": "Engraving", "examples": "engrave it", "told_en": "Noted.", "goes_to": "webhook"}
FORMS = [
    ("/staff/connections", "/staff/connections/backend", {"url": URL}),
    (
        "/staff/channels",
        "/staff/channels",
        {"name": "A", "kind": "webhook", "language": "en", "address": URL},
    ),
    ("/staff/request-types/edit", "/staff/request-types", TYPE | {"url": URL}),
]


def test_each_form_offers_a_secret_refuses_a_short_one_and_never_shows_the_saved_one(open_site):
    admin = open_site().signed_in()
    for page, path, fields in FORMS:
        offered, next_one = (re.search(r'"secret" value="(\w{64})"', admin.get(page).text)[1] for _ in "12")
        refused = admin.submit(path, **fields, secret=f"{'s' * 31}  ")

        assert (refused.status_code, "at least 32" in refused.text) == (422, True)
        assert admin.submit(path, **fields, secret=offered).status_code == 204
        assert offered != next_one
        assert offered not in admin.get(page).text


def test_a_short_secret_that_was_saved_earlier_or_that_a_service_issued_is_taken(open_site, redis):
    redis.hset(keys.CONNECTIONS, "backend", f'{{"url": "{URL}", "secret": "short"}}')
    site = open_site()
    admin, bot = site.signed_in(), {"name": "B", "kind": "feishu", "language": "en", "address": URL}

    assert admin.submit("/staff/connections/backend", url=URL, secret="").status_code == 204
    assert site.call(site.desk.config.current).backend_secret.get_secret_value() == "short"
    assert admin.submit("/staff/channels", **bot, secret="short").status_code == 204


def test_the_doctor_names_each_short_variable():
    names = "identity_secret", "api_key", "secret_key", "sms_secret", "backend_secret"

    async def faults(length):
        settings = Settings(backend_url=URL, **{name: name[:2].ljust(length, "x") for name in names})
        return [each.text.split()[0] async for each in check_secrets(settings) if each.level == "fault"]

    assert asyncio.run(faults(31)) == [f"DESKHAND_{name.upper()}" for name in names]
    assert asyncio.run(faults(32)) == []
