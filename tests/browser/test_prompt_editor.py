from playwright.sync_api import expect


def test_edits_outlast_a_reload_and_the_saving_of_another_agent(site, device):
    page = device(f"{site.url}/staff").sign_in(site.account()).page
    page.goto(f"{site.url}/staff/prompts/0")
    refund, support = (page.locator(f"details:has([action$='/{name}'])") for name in ("refund", "support"))
    unsaved = page.locator(".badge[data-unsaved]:visible")
    original = refund.locator("textarea").input_value()
    for agent, text in ((refund, "Be brief."), (support, "Be kind.\n")):
        agent.locator("summary").click()
        agent.locator("textarea").fill(text)

    page.reload()
    expect(unsaved).to_have_count(2)
    support.evaluate("fold => fold.open = true")
    support.get_by_role("button", name="Save as a new version").click()

    expect(page.get_by_role("heading", name="Version 1")).to_be_visible()
    expect(refund.locator("textarea")).to_have_value("Be brief.")
    expect(unsaved).to_have_count(1)
    page.goto(f"{site.url}/staff/prompts/0")
    expect(unsaved).to_have_count(1)
    page.once("dialog", lambda dialog: dialog.accept())
    refund.get_by_role("button", name="Discard my edits").press("Space")
    expect(refund.locator("textarea")).to_have_value(original)
    page.reload()
    expect(unsaved).to_have_count(0)
