"""Accessibility faults on a page."""

from axe_playwright_python.base import AXE_FILE_PATH

# Picked out in the page, since all that axe found is slow to send.
SERIOUS_FAULTS = """async (options) =>
  (await axe.run({ resultTypes: ["violations"], preload: false, ...options })).violations
  .filter((fault) => ["serious", "critical"].includes(fault.impact))
  .map((fault) => [location.href, fault.id, fault.nodes[0].html.slice(0, 200)])"""
_RULES_ON_COLOUR = ["color-contrast", "link-in-text-block"]


def with_axe(page):
    """From its next load on."""
    page.add_init_script(path=AXE_FILE_PATH)
    return page


def serious_faults(page):
    """In the light and in the dark, which changes only colours."""
    page.emulate_media(color_scheme="light")
    faults = page.evaluate(SERIOUS_FAULTS, {})
    page.emulate_media(color_scheme="dark")
    return faults + page.evaluate(SERIOUS_FAULTS, {"runOnly": _RULES_ON_COLOUR})
