"""Alerts. Each fires once, and says when it has cleared."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from deskhand.actions.ledger import Ledger
from deskhand.config.current import Config
from deskhand.conversations.events import position
from deskhand.insights.reports.service import Reports
from deskhand.insights.totals import Totals
from deskhand.languages import LANGUAGES, Language, translate
from deskhand.notifications.notice import Notice
from deskhand.notifications.outbox import Outbox
from deskhand.store import keys

_FALLBACK_SAMPLE = 3


@dataclass(frozen=True)
class Reading:
    value: float
    is_bad: bool
    is_enough: bool = True  # too small a sample fires nothing, but can keep an alert from clearing
    has_cases: bool = True  # 0 of 0 shows neither a problem nor its end


@dataclass(frozen=True)
class Alerts:
    config: Config
    totals: Totals
    ledger: Ledger
    reports: Reports
    outbox: Outbox

    async def firing(self) -> list[str]:
        changes = await self.config.store.hgetall(keys.ALERTS)
        return sorted(name for name, count in changes.items() if int(count) % 2)

    async def check_alerts(self) -> None:
        changes = await self.config.store.hgetall(keys.ALERTS)
        for name, reading in (await self._readings()).items():
            count = int(changes.get(name, 0))
            is_over, has_begun = (
                reading.has_cases and not reading.is_bad,
                reading.is_bad and reading.is_enough,
            )
            if is_over if count % 2 else has_begun:
                # Sent first, under a key that a repeat after a crash would share.
                notices = {language: self._notice(language, name, reading) for language in LANGUAGES}
                await self.outbox.send(f"alert {name} {count + 1}", notices, "alerts")
                await self.config.store.hset(keys.ALERTS, name, count + 1)

    async def _readings(self) -> dict[str, Reading]:
        settings = await self.config.current()
        hour, minutes = await self.totals.last_minutes(60), await self.totals.last_minutes(10)
        turns = hour.under("turns").total()

        def ratio(part: int, whole: int, most: float, sample: int = settings.alert_sample) -> Reading:
            return Reading(value := part / whole if whole else 0, value > most, whole >= sample, whole > 0)

        completed = 1 - ratio(hour["turns|failed"], turns, 0).value
        run_minutes, review_hours = await self._longest_run_seconds() / 60, await self._oldest_review_hours()
        failures, calls = hour.under("tool_failures").total(), hour.under("tool_calls").total()
        return {
            "long_run": Reading(run_minutes, run_minutes > settings.alert_run_minutes),
            "tool_failures": ratio(failures, calls, settings.alert_tool_failures),
            "tokens": ratio(hour.under("tokens").total(), turns, 2 * settings.turn_tokens),
            "completion": Reading(
                completed, completed < settings.alert_completion, turns >= settings.alert_sample, turns > 0
            ),
            "intervention": ratio(hour["escalated"], hour["conversations"], settings.alert_intervention),
            "review_overdue": Reading(review_hours, review_hours > settings.review_hours),
            "fallback": ratio(
                minutes.under("fallback").total(), minutes.under("turns").total(), 0.5, _FALLBACK_SAMPLE
            ),
        }

    async def _longest_run_seconds(self) -> float:
        """Of the turns, actions and reports that are not yet finished."""
        began = [
            *(position(id_)[0] / 1000 for id_, _ in await self.config.store.xrange(keys.TURNS, count=1)),
            *(proposal.moved_at.timestamp() for proposal in await self.ledger.in_status("executing", 1)),
        ]
        return max([await self.reports.longest_run_seconds(), *(time.time() - moment for moment in began)])

    async def _oldest_review_hours(self) -> float:
        """One that waits for goods to come back is not staff's delay."""
        ids = await self.ledger.store.zdiff([keys.PROPOSALS_IN("review"), keys.ONLY_AWAITED])
        since = [
            p.received_at or p.moved_at for p in await self.ledger.several(ids[:500]) if not p.is_expected
        ]
        return (datetime.now(UTC) - min(since)) / timedelta(hours=1) if since else 0

    def _notice(self, language: Language, name: str, reading: Reading) -> Notice:
        state = "firing" if reading.is_bad else "cleared"
        return Notice(
            title=translate(language, f"alert.{state}", title=translate(language, f"alert.{name}.title")),
            text=translate(
                language, f"alert.{name}.text" if reading.is_bad else "alert.over", value=reading.value
            ),
            link=self.outbox.link("/staff/dashboard"),
            data={"alert": name, "state": state, "value": reading.value},
        )
