"""What a run sends. Each has a key, so sending again after a crash adds nothing."""

from dataclasses import dataclass
from typing import Any

from deskhand.insights.reports.report import Report
from deskhand.insights.reports.runs import Run
from deskhand.languages import LANGUAGES, Language, translate
from deskhand.notifications.notice import Notice
from deskhand.notifications.outbox import Outbox


@dataclass(frozen=True)
class Notices:
    outbox: Outbox
    public_url: str | None

    async def deliver(self, run: Run, report: Report) -> None:
        report = report if run.with_text else report.model_copy(update={"writing": None})
        data = {"type": "report", "missing": report.missing, **report.data}
        notice = self._notice(run, run.title(run.language), report.plain(run.language), data)
        await self.outbox.send(run.notice_key, {run.language: notice}, run.recipients)

    async def failed(self, run: Run) -> None:
        """Under the report's own key, so that its recipients get one or the other."""
        await self.outbox.send(
            run.notice_key, {run.language: self._word(run, "failed", run.language)}, run.recipients
        )

    async def waiting(self, run: Run) -> None:
        notices = {language: self._word(run, "waiting", language) for language in LANGUAGES}
        await self.outbox.send(f"{run.notice_key}:waiting", notices, "approvals")

    def _word(self, run: Run, news: str, language: Language) -> Notice:
        title = translate(language, f"report.notice.{news}.title", title=run.title(language))
        return self._notice(
            run, title, translate(language, f"report.notice.{news}.text"), {"type": f"report_{news}"}
        )

    def _notice(self, run: Run, title: str, text: str, data: dict[str, Any]) -> Notice:
        link = self.public_url and f"{self.public_url}/staff/reports/{run.id}"
        return Notice(title=title, text=text, link=link, data=data | {"report_id": run.id, "kind": run.kind})
