import re

from support.request_types import EXAMPLES, asked, offered

PAGE = "/staff/request-types"
FORM = {
    "name_en": "Engraving",
    "name_zh": "刻字",
    "examples": "can you engrave it\r\n\r\n我想刻字",
    "listed": "on",
    "f0_label_en": "Script",
    "f0_kind": "choice",
    "f0_options_en": "Plain\r\nOwn words",
    "f0_options_zh": "普通\r\n自定",
    "f0_required": "on",
    "f3_label_zh": "内容",
    "f3_only_if": "own words",
}


def needs(site):
    return offered(site.api().post("/conversations").json()["question"])


def saved(site):
    site.call(site.desk.config.current)
    return site.desk.config.request_types.known.by_id["engraving"]


def test_a_type_counts_at_once_in_every_process_until_it_is_turned_off_or_deleted(site, open_site):
    admin, other = site.signed_in(), open_site(live=True)
    usual = needs(other)

    assert admin.submit(PAGE, **FORM).status_code == 204
    assert "engraving" in needs(other)
    assert ">Engraving<" in other.client(follow_redirects=True).get("/").text
    assert asked(other.chat(None).say("could you engrave my ring")) == "script"
    assert "Plain\nOwn words" in admin.get(f"{PAGE}/edit?id=engraving").text
    for state, is_offered in (("off", False), ("on", True), ("deleted", False)):
        admin.submit(f"{PAGE}/state", id="engraving", revision=saved(site).revision, state=state)
        assert (needs(other) != usual) == is_offered
    assert "Engraving" not in admin.get(PAGE).text
    assert admin.get("/staff/audit").text.count("Engraving (engraving)") == 4


def test_a_form_that_was_opened_before_a_change_is_refused(site):
    admin = site.signed_in()
    admin.submit(PAGE, **FORM)
    seen = {"id": "engraving", "revision": saved(site).revision}

    assert admin.submit(PAGE, **FORM, **seen, told_en="First", f3_remove="on").status_code == 204
    assert admin.submit(PAGE, **FORM, **seen, told_en="Second").status_code == 409
    assert admin.submit(f"{PAGE}/state", **seen, state="deleted").status_code == 409
    assert (saved(site).told, len(saved(site).fields)) == ({"en": "First"}, 1)


def test_a_fault_is_shown_at_its_part_of_the_form_and_nothing_is_saved(site):
    admin = site.signed_in()
    faults = [
        ({"name_en": "", "name_zh": " "}, "name", "Give it a name"),
        ({"name_en": "Track an order"}, "name", "already offered"),
        ({"id": "person"}, "name", "cannot be a key"),
        ({"examples": "x" * 201}, "examples", "200 characters"),
        ({"f0_options_zh": "普通"}, "field0", "same number of options"),
        ({"f0_options_en": "A\na", "f0_options_zh": ""}, "field0", "different options"),
        ({"f3_only_if": "Gothic"}, "field3", "No earlier choice"),
        ({"f3_place": "1"}, "field3", "No earlier choice"),
        ({"f3_shortest": "9", "f3_longest": "3"}, "field3", "Give lengths"),
        ({"f3_longest": "many"}, "field3", "Give lengths"),
        ({"f3_name": "need"}, "field3", "cannot be a key"),
        ({"f5_kind": "order", "f5_required": "on"}, "field5", "Only a verified customer"),
        ({"goes_to": "webhook", "url": "ftp://127.0.0.1", "secret": "s" * 32}, "goes_to", "URL"),
        ({"goes_to": "webhook", "url": site.url, "secret": "s" * 31}, "goes_to", "at least 32"),
        ({"goes_to": "webhook", "url": site.url}, "goes_to", "needs a secret"),
        ({"goes_to": "tool", "tool": "no/such/tool"}, "goes_to", "Choose an MCP tool"),
    ]

    for change, part, words in faults:
        response = admin.submit(PAGE, **FORM | change)
        [(at, message)] = re.findall(r'#fault-(\w+)"[^>]*><p[^>]*>([^<]*)', response.text)
        assert (response.status_code, at, words in message) == (422, part, True), change
    assert "engraving" not in needs(site)


def test_a_webhook_is_stored_encrypted_kept_when_left_empty_and_never_shown(open_site, redis, receiver):
    site = open_site(secret_key="a key that is long enough to be a secret key")
    admin, form = site.signed_in(), FORM | {"goes_to": "webhook", "id": "engraving"}
    admin.submit(PAGE, **form, url=f"{receiver.url}/hidden", secret="hidden" * 6)

    assert admin.submit(PAGE, **form, revision=saved(site).revision).status_code == 204
    assert admin.submit(PAGE, **form, revision=saved(site).revision, url=receiver.url).status_code == 422
    kept = site.call(site.desk.config.request_types.webhook, "engraving")
    assert kept == (f"{receiver.url}/hidden", "hidden" * 6)
    assert "hidden" not in redis.hget("deskhand:request-types:webhooks", "engraving")
    assert receiver.url not in admin.get(f"{PAGE}/edit?id=engraving").text


def test_each_example_is_added_with_one_click_and_once(site):
    admin = site.signed_in()

    assert [admin.submit(f"{PAGE}/example", id=each).status_code for each in EXAMPLES] == [204] * 4
    assert [admin.submit(f"{PAGE}/example", id=each).status_code for each in ("invoice", "x")] == [422, 404]
    assert set(EXAMPLES) < set(needs(site))
