import threading

from playwright.sync_api import expect

from support.fake_llm import say
from support.reports import Admin, plan, verdict


def test_an_admin_asks_watches_and_approves(llm, llm_site, receiver, device):
    Admin(llm_site, receiver).set_up("question")
    thinking = threading.Event()
    llm.script(plan("Compare regions"), say("No|thing.", pause=thinking), plan())
    llm.script(say("The sources do not tell."), verdict())
    page = device(f"{llm_site.url}/staff").sign_in("Ada").page
    page.goto(f"{llm_site.url}/staff/reports")

    page.get_by_label("Ask a question").fill("Why did refunds rise?")
    page.get_by_label("Send it to its recipients").check()
    page.get_by_role("button", name="Research it").click()
    expect(page.get_by_text("Research: Compare regions")).to_be_visible()
    page.get_by_text("Plan, round 1").click()
    thinking.set()

    expect(page.locator("#content")).to_contain_text("The sources do not tell.")
    expect(page.get_by_text("Compare regions", exact=True)).to_be_visible()  # the step stayed open
    page.get_by_role("button", name="Approve and send").click()
    expect(page.get_by_text("Approved by Ada")).to_be_visible()
    assert receiver.wait_for()[0].json["title"].startswith("Why did refunds rise?")
