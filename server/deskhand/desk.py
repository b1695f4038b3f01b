"""The parts of a running Deskhand, as routes and evaluations reach them. `app.py` builds one."""

from dataclasses import dataclass

from docket import Docket

from deskhand.actions.policy import Policy
from deskhand.actions.proposals import Proposals
from deskhand.actions.requests import Requests
from deskhand.actions.reviews import Reviews
from deskhand.assistant.turn import Assistant
from deskhand.config.current import Config
from deskhand.config.settings import Settings
from deskhand.conversations.fanout import Fanout
from deskhand.conversations.log import Conversations
from deskhand.conversations.photos import Photos
from deskhand.conversations.takeover import Takeover
from deskhand.insights.alerts import Alerts
from deskhand.insights.reports.service import Reports
from deskhand.insights.totals import Totals
from deskhand.knowledge.articles import Articles
from deskhand.notifications.outbox import Outbox
from deskhand.shop.guests import Guests
from deskhand.shop.identity import Customer
from deskhand.shop.shops import Shops
from deskhand.staff.accounts import Accounts
from deskhand.staff.comparison import Comparison
from deskhand.staff.inbox import Inbox
from deskhand.staff.presence import Presence
from deskhand.staff.privacy import Privacy
from deskhand.staff.saved_replies import SavedReplies
from deskhand.staff.translation import Translator
from deskhand.store import Store
from deskhand.store.audit import Audit
from deskhand.store.throttle import Throttle


@dataclass(frozen=True)
class Desk:
    settings: Settings
    store: Store
    docket: Docket
    throttle: Throttle
    shops: Shops
    conversations: Conversations
    fanout: Fanout
    articles: Articles
    guests: Guests
    proposals: Proposals
    reviews: Reviews
    requests: Requests
    assistant: Assistant
    accounts: Accounts
    inbox: Inbox
    takeover: Takeover
    photos: Photos
    presence: Presence
    saved_replies: SavedReplies
    translator: Translator | None
    config: Config
    privacy: Privacy
    audit: Audit
    outbox: Outbox
    totals: Totals
    reports: Reports
    alerts: Alerts
    comparison: Comparison
    sample_customers: tuple[Customer, ...]  # the demo's, whom anyone may sign in as

    @property
    def policy(self) -> Policy:
        """Fresh within a request, each of which reads the settings first."""
        return Policy.of(self.config.settings)
