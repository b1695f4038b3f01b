import json
import sys
from datetime import date
from pathlib import Path

import pytest

from deskhand.conversations import events
from deskhand.errors import SetupError
from deskhand.insights.reports.claim_check import DraftChecker
from support.fake_llm import Step, call, say
from support.reports import Admin, held, plan, verdict

SOUND = "Sales were CN¥120.00 this week, and CN¥45.00 was refunded."
DAYS = {"first": "2024-02-01", "last": "2024-02-29"}
WEATHER = Path(__file__).parents[3] / "examples" / "weather" / "server.py"


def asked(llm, place):
    return llm.requests[place]["messages"][1]["content"]


def test_a_models_text_is_sent_only_once_approved(llm, llm_admin, receiver):
    llm_admin.set_up("weekly")
    llm.script(say(SOUND), verdict(minor="A little dry."))

    run, _ = llm_admin.run("weekly", send=True)

    assert (run.status, llm_admin.deliveries(run), len(llm.requests)) == ("waiting", [], 2)
    assert "A little dry." in llm_admin.page(run)
    assert [llm_admin.decide(run, "approve").status_code for _ in range(2)] == [204, 409]
    assert llm_admin.settled(run.id).decided_by == "Ada"
    assert receiver.wait_for()[0].json["text"].startswith(SOUND)
    assert "Approved a report" in llm_admin.browser.get("/staff/audit").text


def test_a_report_can_be_discarded_or_sent_without_its_text(llm, llm_admin, receiver):
    llm_admin.set_up("weekly")
    for decision in ("discard", "without_text"):
        llm.script(say(SOUND), verdict())
        llm_admin.decide(run := llm_admin.run("weekly", send=True)[0], decision)
        llm_admin.settled(run.id)

    [sent] = receiver.wait_for()
    assert sent.json["data"]["report_id"] == run.id
    assert sent.json["text"].startswith("Orders: 1 (up from zero). Sales CN¥120.00, refunds CN¥45.00.")
    assert SOUND not in sent.json["text"]


def test_serious_faults_send_a_draft_back_and_a_sound_one_goes_by_itself(llm, llm_admin, receiver):
    llm_admin.set_up("weekly", goes_by_itself=True)
    fenced = say('Here is {my} verdict:\n```json\n{"faults": []}\n```')
    llm.script(say(f"{SOUND} " * 6), say("Refunds were CN¥120.00."), verdict(Serious="That is sales."))
    llm.script(say(SOUND), say("Looks fine!"), fenced)

    run, report = llm_admin.run("weekly", send=True)

    assert "longer than 300" in asked(llm, 1)
    assert "That is sales." in asked(llm, 3)
    assert (run.status, report.writing.faults) == ("done", [])
    assert receiver.wait_for()[0].json["text"].startswith(SOUND)


def test_after_two_revisions_a_person_gets_it_less_what_has_no_ground(llm, llm_admin, receiver):
    llm_admin.set_up("weekly", goes_by_itself=True)
    hook = {"kind": "webhook", "address": receiver.url, "secret": "s" * 32, "language": "en"}
    llm_admin.browser.submit("/staff/channels", name="Managers", topics="approvals", **hook)
    llm.script(*[say(f"Sales rose 37%. {SOUND}")] * 3)

    run, report = llm_admin.run("weekly", send=True)

    assert (run.status, llm_admin.deliveries(run), llm.steps) == ("waiting", [], [])
    assert (report.writing.text, report.writing.faults) == (SOUND, ["“37%” is in no source."])
    [notice] = receiver.wait_for()
    assert notice.json["title"].startswith("To approve: Weekly report")
    assert "120" not in notice.json["text"]


def test_a_draft_with_no_verdict_does_not_go_by_itself(llm, llm_admin):
    llm_admin.set_up("weekly", goes_by_itself=True)
    llm.script(say(SOUND), say("Fine."), say("{}"))

    assert llm_admin.run("weekly", send=True)[0].status == "waiting"


def test_when_the_llm_fails_the_figures_are_sent(llm, llm_admin, receiver):
    llm_admin.set_up("weekly")
    llm.script(Step(status=400))

    run, report = llm_admin.run("weekly", send=True)

    assert (run.status, report.writing) == ("done", None)
    assert "figures only" in receiver.wait_for()[0].json["text"]


@pytest.mark.parametrize(
    ("sentence", "refused"),
    [
        ("Sales fell 12.5% to CN¥1,400.00 on February 29 [2].", []),
        ("2月29日销售额为1400元，下降12.5%，已退款订单共4笔[1]。", []),
        ("4 orders were refunded and have been cancelled.", []),
        ("Sales were $1,400.00.", ["$1,400.00"]),
        ("Sales were about CN¥1,500.", ["CN¥1,500"]),
        ("There were 7 orders.", ["7"]),
        ("Sales fell [3].", ["[3]"]),
        ("See [this](https://example.com/x).", ["https://example.com/x"]),
    ],
)
def test_a_sentence_is_held_to_codes_figures(sentence, refused):
    records = ["- Sales (CNY): CN¥1,400.00 (Week before CN¥1,600.00, -12.5%)\n- Orders: 4", "2024-02-29"]

    assert DraftChecker(records, 2, date(2024, 3, 1)).sift(sentence) == ("" if refused else sentence, refused)


def test_a_question_is_researched_without_a_customers_words(llm, llm_admin, redis):
    site, words = llm_admin.site, "My zanzibar teapot came broken, call 13912345678"
    for text in [words] * 13 + ["Where is it?"]:
        held(site, redis, "2024-02-20T08:00:00Z", events.CustomerMessage(text=text, client_id="1"))
    site.call(site.desk.articles.add, "Packing", "Teapots are packed in 2 layers of paper.")
    reads = [("conversations", DAYS | {"words": "broken"}), ("articles", {"query": "teapots packed"})]
    reads += [("orders", DAYS), ("figures", DAYS), ("orders", {"first": "soon"})]
    llm.script(plan("Count breakages"), Step(calls=[(name, json.dumps(given)) for name, given in reads]))
    llm.script(say("13 mention breakage, or 61%."), plan(), say("Breakage is in 61% of them."))
    llm.script(say("**Breakage** came up in 13 conversations [2]. <script>alert(1)</script>"), verdict())

    run, report = llm_admin.run("question", question="Why did refunds rise? Ask sam@example.com", **DAYS)

    assert "“61%” is in no source" in asked(llm, -2)
    assert "YYYY-MM-DD" in llm.seen
    assert (run.status, report.writing.faults) == ("done", [])
    assert sorted(report.writing.sources) == [
        "Articles on “teapots packed”",
        "Conversations with “broken”, Feb 1, 2024 – Feb 29, 2024",
        "Orders, Feb 1, 2024 – Feb 29, 2024",
        "Support figures, Feb 1, 2024 – Feb 29, 2024",
        "This report's tables",
    ]
    page = llm_admin.page(run)
    assert "<strong>Breakage</strong> came up in 13" in page
    assert "<script>alert" not in page
    assert "researcher · fake-1 · 254 tokens" in page
    saved = [redis.hgetall(f"deskhand:report:{run.id}:steps"), run, report, llm.seen]
    assert [secret for secret in ("zanzibar", "13912345678", "sam@") if secret in repr(saved)] == []


def test_research_stops_at_five_subtasks_and_five_rounds(llm, llm_admin):
    llm.script(plan(*"abcdefg"), *[say("Nothing.")] * 5)
    for task in "hijk":
        llm.script(plan("a", task), say("Nothing."))
    llm.script(say("The sources do not tell."), verdict())

    _, report = llm_admin.run("monthly")

    assert (report.writing.text, report.writing.faults, llm.steps) == ("The sources do not tell.", [], [])


def a_researcher(folder, read_only):
    servers = {
        "forecasts": {"command": [sys.executable, str(WEATHER)], "tools": ["weather_warnings"]},
        "gone": {"command": [sys.executable, "-c", "pass"], "tools": ["weather_warnings"]},
    }
    fields = {"mcp": {name: entry | {"read_only": read_only} for name, entry in servers.items()}}
    (folder / "reports").mkdir()
    (folder / "reports" / "weather.md").write_text(f"---\nmcp: {json.dumps(fields['mcp'])}\n---\nLook it up.")
    return folder


def test_a_researcher_reads_an_mcp_source_and_a_dead_one_is_missing(llm, open_site, receiver, tmp_path):
    admin = Admin(open_site(agents=a_researcher(tmp_path, ["weather_warnings"]), **llm.settings), receiver)
    llm.script(plan("Storms?", researcher="weather"), call("forecasts_weather_warnings", city="Hangzhou"))
    llm.script(say("A storm."), plan(), say("Parcels may be up to 2 days late [2]."), verdict())

    _, report = admin.run("question", question="Why are parcels late?")

    assert report.writing.text == "Parcels may be up to 2 days late [2]."
    assert report.writing.sources[1] == 'forecasts: weather_warnings {"city": "Hangzhou"}'
    assert "hold_parcel" not in llm.seen
    assert [line.split(".")[0] for line in report.missing] == ["Missing: gone"]


def test_a_researcher_may_not_have_a_tool_that_writes(open_site, tmp_path):
    with pytest.RaisesGroup(SetupError, allow_unwrapped=True, flatten_subgroups=True) as raised:
        open_site(agents=a_researcher(tmp_path, []))

    assert "weather_warnings must be read_only" in repr(raised.value)
