"""A team member's role was released as "agent", which now means an AI agent only."""

import json
import re

import pytest
from click.testing import CliRunner

from deskhand.cli.staff import staff
from deskhand.languages import LANGUAGES, messages
from support.site import PASSWORD

either_name = pytest.mark.parametrize("role", ["member", "agent"])


def role_of(site, name):
    return site.call(site.desk.accounts.get, name).role


def test_a_member_is_stored_as_the_release_stored_one(site, redis):
    admin = site.signed_in()
    site.account("Bo")

    assert json.loads(redis.hget("deskhand:staff", "bo"))["role"] == "agent"
    assert role_of(site, "Bo") == "member"
    page = admin.get("/staff/team").text
    assert "Team member" in page
    assert not re.search(r"\bagent", page, re.IGNORECASE)


@either_name
def test_a_form_takes_either_name_for_the_role(site, role):
    admin = site.signed_in()
    site.account("Cy", role="admin")

    admin.submit("/staff/team", name="Bo", password=PASSWORD, role=role).raise_for_status()
    admin.submit("/staff/team/role", name="Cy", role=role).raise_for_status()

    assert [role_of(site, name) for name in ("Bo", "Cy")] == ["member", "member"]
    assert admin.submit("/staff/team/role", name="Cy", role="owner").status_code == 422


@either_name
def test_the_command_takes_either_name_for_the_role(redis, redis_server, role):
    arguments = ["add", "Bo", "--role", role, "--password", PASSWORD]

    result = CliRunner().invoke(staff, arguments, env={"REDIS_URL": redis_server})

    assert "Added Bo (member)" in result.output


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_team_page_has_no_message_for_a_role_called_agent(language):
    assert [key for key in messages(language) if re.match(r"settings\.team\..*agent", key)] == []


def test_disabling_an_account_puts_its_conversations_back_and_says_how_many(site, redis_server):
    admin, colleagues = site.signed_in(), [site.signed_in(name) for name in ("Bo", "Cy")]
    for colleague in (*colleagues, colleagues[0]):
        (chat := site.chat()).say("I want to talk to a human")
        colleague.submit(f"/staff/c/{chat.id}/replies", text="Hello").raise_for_status()

    page = admin.submit("/staff/team/disabled", name="bo", disabled=True).headers["hx-redirect"]
    said = CliRunner().invoke(staff, ["disable", "cy"], env={"REDIS_URL": redis_server}).output

    assert ("for anyone to take: 2" in admin.get(page).text, "in the queue: 1" in said) == (True, True)
    assert site.call(site.desk.inbox.lengths)["waiting"] == 3
