from datetime import UTC, datetime, timedelta

from deskhand.notifications.delivery import GIVE_UP_AFTER, Delivery, Failure
from deskhand.notifications.notice import Notice

NOW = datetime(2026, 12, 1, tzinfo=UTC)
DOWN = Failure(cause="unreachable")
QUEUED = Delivery(
    id="d",
    channel_id="c",
    channel_name="Team",
    title="Report",
    unsent=[Notice(title="Report", text=text) for text in ("one", "two")],
    queued_at=NOW,
    next_try_at=NOW,
    give_up_at=NOW + GIVE_UP_AFTER,
)


def test_waits_double_up_to_ten_minutes_and_end_after_six_hours():
    delivery, tries = QUEUED, []
    while delivery.status == "waiting":
        tries.append((delivery.next_try_at - NOW).total_seconds())
        delivery = delivery.missed(0, DOWN, delivery.next_try_at)

    assert tries[:5] == [0, 1, 3, 7, 15]
    assert tries[-1] - tries[-2] == 600
    assert tries[-2] < 6 * 3600 <= tries[-1]


def test_a_wait_that_the_destination_asks_for_is_kept():
    delivery = QUEUED.missed(0, Failure(cause="too_fast", wait_seconds=90), NOW)

    assert delivery.next_try_at == NOW + timedelta(seconds=90)


def test_a_retry_by_hand_gets_another_six_hours():
    later = NOW + timedelta(days=2)

    assert QUEUED.missed(0, DOWN, later).retried(later).missed(0, DOWN, later).status == "waiting"


def test_late_news_of_a_part_that_has_arrived_changes_nothing():
    half = QUEUED.arrived(0)

    assert half.arrived(0) == half.missed(0, Failure(cause="refused"), NOW) == half
    assert half.arrived(1).retried(NOW).status == "sent"
