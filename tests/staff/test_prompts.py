import json
import random
import re

from deskhand.app import open_desk
from deskhand.assistant.agent_files import ChatAgents
from deskhand.config.folders import AGENTS
from deskhand.config.settings import Settings
from deskhand.evals.scenarios.scoring import comparison_as_text
from deskhand.store import keys
from support.fake_llm import say
from support.site import eventually


def release(staff, how, **fields):
    seen = re.search(r'name="seen" value="([^"]+)"', staff.get("/staff/prompts").text)[1]
    return staff.submit("/staff/prompts/release", how=how, **{"seen": seen} | fields)


def test_a_version_is_tried_on_a_share_promoted_and_rolled_back_with_no_restart(llm, llm_site, open_site):
    staff = open_site(**llm.settings).signed_in()
    staff.submit("/staff/prompts/0/triage", prompt="Speak like a pirate.", model="fake-2", note="Arr")

    def is_new(chat):
        llm.script(say("Hello."))
        chat.say("Hello")
        request = llm.requests[-1]
        assert ("pirate" in request["messages"][0]["content"]) == (request["model"] == "fake-2")
        return request["model"] == "fake-2"

    early = llm_site.chat()
    assert not is_new(early)
    release(staff, "try", number=1, percent=50)
    random.seed(0)
    chats = [llm_site.chat() for _ in range(16)]
    first = list(map(is_new, chats))
    assert 0 < sum(first) < len(first)
    release(staff, "promote", number=1)
    assert (is_new(llm_site.chat()), is_new(early), list(map(is_new, chats))) == (True, False, first)

    for chat, version in ((early, 0), (chats[first.index(True)], 1)):
        assert set(re.findall(r">Version (\d)<", staff.get(f"/staff/c/{chat.id}").text)) == {str(version)}
        assert staff.get(f"/staff/c/{chat.id}/trace.json").json()["turns"][0]["version"] == version
    ever = llm_site.call(llm_site.desk.totals.ever)
    assert (ever["version|1|conversations"], ever["version|1|turns|answered"]) == (
        sum(first) + 1,
        2 * sum(first) + 1,
    )
    assert [release(staff, "roll_back", seen="1 None").status_code for _ in range(2)] == [204, 409]
    assert not is_new(llm_site.chat())


def test_a_version_has_a_diff_and_exports_as_an_agent_file_and_a_broken_one_is_refused(site, tmp_path):
    staff = site.signed_in()
    refused = staff.submit("/staff/prompts/0/refund", prompt="  ")
    assert (refused.status_code, "prompt: String should have at least 1" in refused.text) == (422, True)
    assert staff.get("/staff/prompts/1").status_code == 404

    staff.submit("/staff/prompts/0/refund", prompt="Be <b>kind</b>.\r\n---\r\nAlways.")

    assert "<ins>+ Be &lt;b&gt;kind&lt;/b&gt;.</ins>" in staff.get("/staff/prompts/1").text
    (tmp_path / "refund.md").write_bytes(staff.get("/staff/prompts/1/refund.md").content)
    exported, ours = (ChatAgents.load(folders).files["refund"] for folders in ([AGENTS, tmp_path], [AGENTS]))
    assert (exported.prompt, exported.tools, exported.label) == (
        "Be <b>kind</b>.\n---\nAlways.",
        ours.tools,
        ours.label,
    )


def test_two_versions_are_compared_side_by_side(llm, open_site, tmp_path, python, monkeypatch):
    monkeypatch.setattr("sys.executable", python)
    (tmp_path / "one.yaml").write_text(
        "scenarios: [{name: Greets politely, steps: [{say: Hello, never_says: Arr}]}]"
    )
    site = open_site(scenarios=tmp_path, **llm.settings)
    staff = site.signed_in()
    staff.submit("/staff/prompts/0/triage", prompt="Speak like a pirate.")
    llm.script(say("Good day."), say("Arr."))

    answers = [staff.submit("/staff/prompts/comparison", first=0, second=1) for _ in range(2)]
    page = eventually(
        lambda: "Playing" not in (text := staff.get("/staff/prompts/comparison").text) and text, 90
    )

    assert [answer.status_code for answer in answers] == [200, 409]
    assert re.findall(r"\d / 1", page) == ["1 / 1", "0 / 1"]
    assert ("pass^1" in page, page.count("<td>unknown</td>")) == (True, 2)
    assert ["pirate" in request["messages"][0]["content"] for request in llm.requests] == [False, True]


def test_a_comparison_gives_no_verdict_where_the_built_in_model_answered(site, redis):
    staff, share = site.signed_in(), {"rate": 1, "low": 0.2, "high": 1}
    report = {
        "model": "fake-1",
        "scenarios": 1,
        "k": 1,
        "pass_1": share,
        "tokens": 90,
        "cost": 0,
        "seconds": 1,
    }
    report |= {"passed": 1, "results": [{"name": "Greets politely", "passes": 1, "failures": []}]}

    def shown(*fallbacks):
        reports = [report | {"version": n, "fallbacks": count} for n, count in enumerate(fallbacks)]
        redis.set(keys.COMPARISON_LATEST, json.dumps({"reports": reports}))
        page = staff.get("/staff/prompts").raise_for_status().text
        text = comparison_as_text([each | {"pass_k": share} for each in reports])
        assert page.count("<td>unknown</td>") == 2  # which the release stored as 0
        return {(says in page, says in text) for says in ("100.0%", "assed every time")}, "No verdict" in page

    assert shown(0, 0) == ({(True, True)}, False)
    assert shown(0, 1) == shown(3, 0) == ({(False, False)}, True)
    assert "No verdict. No LLM is set" in staff.submit("/staff/prompts/comparison", first=0, second=0).text


def test_a_comparison_that_a_restart_cuts_short_says_so_and_is_not_run_again(redis, redis_server, portal):
    with portal.wrap_async_context_manager(open_desk(Settings(), redis_server)) as desk:
        portal.call(desk.comparison.start, 0, 0, 1)
        with portal.wrap_async_context_manager(desk.jobs.running()):
            eventually(lambda: redis.exists(keys.COMPARISON_LATEST))

        with portal.wrap_async_context_manager(desk.jobs.running()):
            eventually(lambda: portal.call(desk.comparison.state) == {"error": ""})
