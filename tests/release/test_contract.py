"""A program written against the release keeps working. To add is free, and needs no change here."""

import json

from release.declared import declared
from release.desks import RELEASE, opened
from release.observed import observed
from release.shapes import breaches


def broken(contract):
    return [
        f"{part}: {breach}"
        for part, current in contract.items()
        for breach in breaches(json.loads((RELEASE / "contract" / f"{part}.json").read_text()), current)
    ]


def test_the_released_routes_events_commands_settings_and_order_file_still_stand(redis, redis_server, portal):
    with opened(portal, redis_server) as site:
        assert broken(declared(site)) == []


def test_pages_refusals_metrics_backend_calls_and_webhooks_keep_their_released_form(
    redis, redis_server, portal
):
    assert broken(observed(portal, redis_server)) == []
