import inspect
import re

import pytest

from deskhand.actions.kinds import KINDS
from deskhand.config import folders
from deskhand.languages import LANGUAGES
from deskhand.languages.translation import own_messages

every_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


@every_kind
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_kind_has_its_messages(kind, language):
    parts = ["name", "done", "confirm", *["offer"] * kind.staff_can_offer]
    source = inspect.getsource(inspect.getmodule(kind))
    causes = re.findall(r'Declined\("(\w+)"\)', source)
    needed = [*map(kind.message, parts), *(f"proposal.cause.{cause}" for cause in causes)]
    needed += [f"error.declined.{cause}" for cause in causes if kind.staff_can_offer]
    needed += [f"staff.rule.{rule}" for rule in re.findall(r'review_rule="(\w+)"', source)]

    known = own_messages(language)

    assert not (missing := [key for key in needed if key not in known]), f"Add: {', '.join(missing)}"
    used = {name for part in parts for name in re.findall(r"{(\w*)}", known[kind.message(part)])}
    assert used <= {"order"}, "Only `confirm` is given a placeholder, which is {order}"
    assert [part for part in parts if "{" in known[kind.message(part)]] in ([], ["confirm"])


@every_kind
def test_a_kind_has_its_template_and_its_icon(kind):
    template = (folders.TEMPLATES / "actions" / "kinds" / f"{kind.name}.html").read_text()

    assert set(re.findall(r"macro (\w+)", template)) >= {"facts", *["form"] * kind.staff_can_offer}
    assert f'id="{kind.icon}"' in (folders.STATIC / "vendor" / "lucide.svg").read_text()


@every_kind
def test_a_kinds_tool_has_a_name_of_its_own_and_goes_to_agents_that_exist(kind):
    assert not kind.tool or [other.tool for other in KINDS.values()].count(kind.tool) == 1
    assert [name for name in kind.specialists if not (folders.AGENTS / f"{name}.md").exists()] == []
