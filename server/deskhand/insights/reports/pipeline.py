"""One way for every kind of report: read, compute, and where an LLM is set, research and write."""

from deskhand.insights.reports.agents import ReportAgents
from deskhand.insights.reports.builder import SUMMARY_LENGTH, build_report
from deskhand.insights.reports.claim_check import DraftChecker
from deskhand.insights.reports.drafting import Drafting
from deskhand.insights.reports.periods import compared
from deskhand.insights.reports.report import Evidence, Report
from deskhand.insights.reports.research import Research, spelled
from deskhand.insights.reports.runs import Run
from deskhand.insights.reports.source_data import read_source_data
from deskhand.insights.reports.sources import Sources
from deskhand.insights.reports.steps import Steps
from deskhand.languages import NAMES, translate

_MOST_SOURCES = 24


async def make_report(run: Run, sources: Sources, steps: Steps, agents: ReportAgents | None) -> Report:
    today = run.began.astimezone(sources.zone).date()
    report = build_report(run, await read_source_data(run, sources, steps), today)
    if run.kind == "daily" or not (run.asked_by or run.recipients):
        return report
    if agents is None:
        if run.question:
            report.notes.insert(0, translate(run.language, "report.note.no_llm"))
        return report

    days = "\n".join(
        f"{name}: {period.first} to {period.last}, {len(period.days)} days"
        for name, period in zip(
            ("The period", "Before", "1 year ago"), compared(run.kind, run.period), strict=True
        )
    )
    question = run.question or "How did sales and support go, and what needs attention?"
    assignment = f"# Question\n{question}\n\n{days}\nToday: {today}\nWrite in {NAMES[run.language]}."
    figures = Evidence(label=translate(run.language, "report.source.tables"), text=report.plain(run.language))
    is_summary = run.kind == "weekly"
    findings = (
        [] if is_summary else await Research(agents, steps, sources, today, assignment).findings(figures.text)
    )
    report.missing = list(dict.fromkeys(report.missing + [line for f in findings for line in f.missing]))

    read = {each.label: each for finding in findings for each in finding.evidence}
    evidence = [figures, *read.values()][:_MOST_SOURCES]
    numbered = "\n\n".join(f"## [{n}] {each.label}\n{each.text}" for n, each in enumerate(evidence, 1))
    material = f"{assignment}\n\n# Sources\n{numbered}" + (
        f"\n\n# Findings\n{spelled(findings)}" if findings else ""
    )
    # The question, the labels and the findings are people's or models' words, so they ground nothing.
    records = [days, *(each.text for each in evidence), *(str(day) for day in run.period.days)]
    checker = DraftChecker(records, 0 if is_summary else len(evidence), today)
    author, length = ("summariser", SUMMARY_LENGTH) if is_summary else ("writer", None)
    writing = await Drafting(agents, steps, checker, author, material, length).writing()
    if writing and writing.text:
        writing.sources = [] if is_summary else [each.label for each in evidence]
        report.writing = writing
    else:
        report.notes.insert(0, translate(run.language, "report.note.no_text"))
    return report
