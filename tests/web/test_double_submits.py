import re
from concurrent.futures import ThreadPoolExecutor

from bs4 import BeautifulSoup
from jinja2 import Environment

from deskhand.config import folders
from deskhand.insights.reports.schedules import Schedule
from deskhand.web.double_submits import FormKeys
from support.data import an_order
from support.site import PASSWORD, eventually, token

ARTICLE = {"title": "Gift wrap", "body": "We wrap gifts for nothing."}


def form_on(browser, page, action):
    """Sends the form as it was rendered once, the way a browser without scripts does."""
    form = BeautifulSoup(browser.get(page).text, "html.parser").find("form", method="post", action=action)
    hidden = {field["name"]: field["value"] for field in form.select("[type=hidden]")}
    return lambda files=None, **typed: browser.post(form["action"], data=hidden | typed, files=files)


def twice(send, /, **typed):
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda _: send(**typed), range(2)))


def outcomes(answers):
    return {(answer.status_code, answer.headers.get("location")) for answer in answers}


def audited(site, action):
    return sum(entry.action == action for entry in site.call(site.desk.audit.entries, 100))


def test_a_form_sent_twice_is_carried_out_once_even_by_two_processes(site, open_site):
    admin = site.signed_in()
    send = form_on(admin, "/staff/articles/new", "/staff/articles")

    answers = twice(send, **ARTICLE)
    admin.base_url = open_site().url
    answers.append(send(**ARTICLE))

    assert outcomes(answers) == {(303, "/staff/articles?done=saved")}
    assert audited(site, "article_saved") == 1
    form_on(admin, "/staff/articles/new", "/staff/articles")(**ARTICLE)
    assert audited(site, "article_saved") == 2


def test_a_repeated_upload_or_setting_ends_on_success(site):
    admin = site.signed_in()
    upload = form_on(admin, "/staff/articles", "/staff/articles/import")
    large = b"# Gift wrap\n\nWe wrap gifts.\n" + b"\n" * 600_000

    assert outcomes(twice(upload, files={"files": ("wrap.md", large)})) == {
        (303, "/staff/articles?done=imported")
    }
    assert audited(site, "articles_imported") == 1
    brand = form_on(admin, "/staff/brand", "/staff/brand")
    assert outcomes(twice(brand, shop_name="Teas")) == {(303, "/staff/brand?done=saved")}


def test_a_report_asked_for_twice_is_run_and_sent_once(site, receiver):
    admin, desk = site.signed_in(), site.desk
    hook = {"kind": "webhook", "address": receiver.url, "secret": "s" * 32, "language": "en"}
    destination = site.call(lambda: desk.outbox.destinations.add(name="Office", topics=[], **hook))
    schedule = Schedule(on=False, recipients=[destination.id], language="en", goes_by_itself=True)
    site.call(desk.reports.schedules.save, "daily", schedule)
    run = form_on(admin, "/staff/reports", "/staff/reports")

    [(status, page)] = outcomes(twice(run, kind="daily", last="2024-02-28", send="true"))

    eventually(lambda: receiver.received)
    listing = BeautifulSoup(admin.get("/staff/reports").text, "html.parser")
    [listed] = {link["href"] for link in listing.select("a[href^='/staff/reports/']")}
    assert (status, page.partition("?")[0], len(receiver.received)) == (303, listed, 1)


def test_a_refused_form_and_a_download_can_be_sent_again(site):
    admin, chat = site.signed_in(), site.chat()
    chat.say("Hello")
    add = form_on(admin, "/staff/team", "/staff/team")
    export = form_on(admin, "/staff/privacy?customer=c1", "/staff/privacy/export")

    assert [add(name="Bo", role="agent", password=word).status_code for word in ("x", "x", PASSWORD)] == [
        422,
        422,
        303,
    ]
    assert [export().headers["content-type"] for _ in range(2)] == ["application/zip"] * 2


def test_a_repeat_gets_the_new_link_or_sign_in_which_the_store_cannot_read(site, redis):
    admin, chat = site.signed_in(), site.chat()
    customer = site.client(cookies={"deskhand_customer": token()})
    reset = form_on(customer, f"/c/{chat.id}", f"/c/{chat.id}/link")
    change = form_on(admin, "/staff/password", "/staff/password")

    [(status, location)] = outcomes([reset(), reset()])
    [cookie] = {
        change(current=PASSWORD, password="another horse").cookies["deskhand_staff"] for _ in range(2)
    }

    assert (status, customer.get(location).status_code, admin.get("/staff").status_code) == (303, 200, 200)
    names = redis.keys("deskhand:form:*")
    assert len(names) == 2
    assert all(0 < redis.ttl(name) <= 60 for name in names)
    assert not re.search(f"{re.escape(cookie)}|/c/", " ".join(redis.mget(names)))


def test_a_guest_who_confirms_twice_is_sent_one_code(open_site, mail):
    site = open_site(live=True, **mail.settings)
    site.stock(an_order(customer={"email": "sam@example.com"}))
    guest = site.client()
    page = guest.get("/").headers["location"]
    form_on(guest, page, f"{page}/order")(order="1001", contact="sam@example.com")
    chat = site.chat(None, id=page.removeprefix("/c/"))
    guest.post(f"{page}/messages", data={"text": "Order 1001 arrived broken, I want a refund"})
    proposal = site.as_staff(chat).turn_after("0").proposal

    answers = twice(form_on(guest, page, f"/proposals/{proposal['proposal_id']}/confirm"))

    assert [answer.text.count('name="code"') for answer in answers] == [1, 1]
    assert len(mail.received) == 1


def test_every_form_that_posts_gets_a_key():
    environment = Environment(extensions=[FormKeys], autoescape=True)
    for path in folders.TEMPLATES.rglob("*.html"):
        for form in environment.preprocess(path.read_text()).split("<form")[1:]:
            form = form.partition("</form>")[0]
            assert 'name="once"' in form or not re.search(r"post|action\(|csrf", form), path
