"""Every key and pub/sub channel: its name, what it holds, how long it lives, and whose data it is.

A name with {parts} is called with them, as in `keys.PROPOSAL(id)`, in Python and in Lua alike. Released
stores hold these names, so none may change.
"""

from datetime import timedelta

from deskhand.store.key_declaration import VARIES, Namespace

NAMESPACE = "deskhand:"
DOCKET = f"{NAMESPACE}jobs"  # the docket's name, which starts its keys
TURN_WORKERS = "workers"  # the consumer group of TURNS

TABLE = Namespace(NAMESPACE)
_key = TABLE.declare

# The store itself
FORMAT = _key("format", "the version of the store's format", in_new_store=True)
GUEST_SECRET = _key("secret:guest-passes", "signs guests' passes", in_new_store=True)
DEMO_SECRET = _key("secret:demo", "signs the demo's customers in", in_new_store=True)
SECRETS_IN_FILES = _key("secret:clear-in-files", "set until the files are rewritten", in_new_store=True)
JOBS = _key("jobs:{name}", "the docket's own; jobs are queued again from records", VARIES, backed_up=False)
RESTORE = _key("restore", "the latest restore, and whether staff have checked it")
AUDIT = _key("audit", "stream: who did what to which record")
RATE = _key("rate:{limit}:{subject}", "a rate limit's count", VARIES, of="customer", erasure="scrub")
FORM = _key("form:{digest}", "a form's answer", timedelta(seconds=60), of="customer", erasure="expire")
PADDING = _key("padding", "written and deleted by the fault checker")
SAMPLE_HISTORY = _key("sample-history", "set once the demo has its history")

# One conversation
STATE = _key(
    "conversation:{conversation}:state",
    "hash: owner, status, link and how far each job has read",
    timedelta(days=7),  # every visit to the front page starts one, and most are never written in
    kept_once_used=True,
    of="conversation",
)
LOG = _key("conversation:{conversation}:log", "stream of events, and their channel", of="conversation")
PENDING = _key("conversation:{conversation}:inbox", "list: messages that await a turn", of="conversation")
HELD = _key("conversation:{conversation}:held", "list: messages since staff replied", of="conversation")
LEASE = _key("conversation:{conversation}:lease", "the token of the worker that has it", of="conversation")
CLIENT_IDS = _key("conversation:{conversation}:client_ids", "hash: messages seen", of="conversation")
PHOTOS = _key("conversation:{conversation}:photos", "hash: photos", of="conversation")
FILES = _key("conversation:{conversation}:files", "hash: attachments", of="conversation")
FILES_UNSENT = _key(
    "conversation:{conversation}:unsent-files",
    "hash: staff's, until sent",
    timedelta(days=1),
    of="conversation",
)
MODEL_CALLS = _key("conversation:{conversation}:calls", "hash: model input and output", of="conversation")
TRANSLATIONS = _key("conversation:{conversation}:translations", "hash: for staff", of="conversation")
TERMS = _key("conversation:{conversation}:terms", "set: each TERM that lists it", of="conversation")
VIEWERS = _key("viewers:{conversation}", "staff who have it open", timedelta(seconds=5), of="conversation")

# Lists of conversations
RECENT = _key("conversations:recent", "by latest activity", of="conversation", erasure="unlist")
WAITING = _key("conversations:waiting", "by start of the wait for staff", of="conversation", erasure="unlist")
SNOOZED = _key("conversations:snoozed", "by when they wake", of="conversation", erasure="unlist")
UNINDEXED = _key("conversations:unindexed", "with events to index", of="conversation", erasure="unlist")
UNCOUNTED = _key("conversations:uncounted", "with events to count", of="conversation", erasure="unlist")
TURNS = _key("turns", "stream: the turn queue", of="conversation", erasure="scrub")
LINK = _key("link:{link}", "the conversation of a link that was reset", of="conversation", erasure="scrub")
TERM = _key("term:{term}", "those with a search term, by start", of="conversation", erasure="scrub")
ASSIGNED_TO = _key("assigned-to:{staff}", "those of a member of staff", of="conversation", erasure="scrub")
CONVERSATIONS_OF = _key("conversations-of:{customer}", "a customer's", of="customer", erasure="scrub")
TAGS = _key("tags", "hash: how many conversations have each")
REINDEXED = _key("terms:reindexed", "how far back conversations have today's search terms")
NEW_WORK = _key("new-work", "a count that rises when staff have something new")
DESK_CHANNEL = _key("desk", "channel: the inbox has changed")

# Proposals and requests
PROPOSAL = _key("proposal:{proposal}", "a proposal", of="customer", erasure="scrub")
PROPOSALS_OF = _key("proposals-of:{customer}", "a customer's, by time", of="customer")
PROPOSALS_OF_ORDER = _key("proposals-of-order:{order}", "hash: an order's, with their statuses")
PROPOSALS_IN = _key("proposals:{status}", "those in a status, by when they entered it")
PROPOSALS_TO_LOOK_UP = _key("proposals-to-look-up", "set: open in a backup, and maybe carried out since")
RETURNS = _key("returns", "hash: expected ones, with when and their numbers", of="customer", erasure="scrub")
ONLY_AWAITED = _key("returns:only-awaited", "set: those in which staff have nothing to look into yet")
RETURN_LABEL = _key("return-label:{proposal}", "a file or a link", of="customer", erasure="scrub")
ANNOUNCED = _key("announced", "reviews that staff have been notified of")
RESERVED = _key("reserved:{day}:{currency}", "hash: the day's automatic refunds", timedelta(days=3))
RESERVED_FOR = _key(
    "reserved:{day}:{currency}:{customer}",
    "hash: a customer's refunds of the day",
    RESERVED.lifetime,
    of="customer",
    erasure="scrub",
)
DECISIONS = _key("decisions", "hash: decisions and their facts, for backtests", of="order", erasure="scrub")
DECISIONS_BY_TIME = _key("decisions:by-time", "the fields of DECISIONS, by time")
REQUESTS = _key("requests", "hash: open requests for staff", of="conversation", erasure="scrub")
ORDER_LOCK = _key("order-lock:{order}", "held by the job that writes to the shop", timedelta(seconds=10))

# Imported orders and products
ORDER = _key("order:{order}", "an order as imported", of="order", erasure="scrub")
ORDER_CHANGES = _key("order-changes:{order}", "list: changes made here", of="order", erasure="scrub")
ORDER_CHANGE_KEYS = _key("order-change-keys:{order}", "set: the idempotency keys of those changes")
ORDER_EXPORTS = _key("order-exports:{order}", "list: the refunded figure of each import")
ORDERS_BY = _key("orders-by:{term}", "set: those of a customer id or contact", of="order", erasure="scrub")
ORDERS_PLACED = _key("orders-placed", "all of them, by date")
ORDER_COUNT = _key("order-count", "how many there are")
ORDERS_STAGED = _key(
    "orders-staged:{batch}", "list: an unfinished import", timedelta(minutes=10), of="order", erasure="expire"
)
ORDERS_READY = _key("orders-ready", "list: a finished import, being stored", of="order", erasure="scrub")
TO_ACKNOWLEDGE = _key("to-acknowledge", "proposals: withdrawals, by when their mail is due")
ORDERS_TO_CHECK = _key("orders-to-check", "set: whose refunded figure may not agree with the ledger")
ORDERS_UNSETTLED = _key("orders-unsettled", "those whose figure does not agree, by time")
IMPORT_PROGRESS = _key("import-progress:{staff}", "how far an upload has got", timedelta(seconds=2))
COLUMN_MAPPINGS = _key("column-mappings", "hash: the columns chosen for each layout of file")
GUEST_CODE = _key(
    "code:{order}", "a one-time code's hash, and what it is for", timedelta(minutes=10), of="order"
)
PRODUCTS = _key("products", "hash: by folded name, so one record may hold both Pro and Pro+")
PRODUCTS_VERSION = _key("products:version", "changes whenever PRODUCTS does")
PRODUCT_PAGES = _key("products:pages", "hash: each one's link, description and names of options")
PRODUCT_TAGS = _key(
    "products:tags", "hash: by SKU and by name, kept for the orders of what is no longer sold"
)
SHOP_ADDRESS = _key("products:shop-address", "from which the links of an export's products are made")
STOCK = _key("stock", "hash: units by SKU, where they are counted")
STOCK_HELD = _key("stock-held", "hash: units for exchanges that are confirmed and not yet done")

# Carriers. A parcel is named by the hash of its tracking number.
PARCEL_REPORT = _key("parcel-report:{parcel}", "its tracking events", timedelta(days=30), of="parcel")
PARCEL_DATES = _key("parcel-dates:{parcel}", "hash: when it was first asked about, and delivered")
PARCEL_TROUBLE = _key("parcel-trouble:{parcel}", "why its carrier told nothing", timedelta(days=30))
PARCEL_ASKED = _key("parcel-asked:{parcel}", "set for the carrier's interval after asking", VARIES)
PARCELS_TO_ASK = _key(
    "parcels-to-ask:{batch}", "one call to a carrier", timedelta(minutes=5), of="parcel", erasure="expire"
)
CARRIER_TROUBLE = _key("carrier-trouble:{carrier}:{account}", "an account's last fault", timedelta(days=7))
CARRIER_GATE = _key("carrier-gate:{carrier}", "set for the carrier's gap between calls", VARIES)

# Settings, prompts and articles
SETTINGS = _key("preferences", "the settings saved in forms")
CONNECTIONS = _key("connections", "hash: shops' and carriers' settings, with their secrets encrypted")
REQUEST_TYPES = _key("request-types", "hash: the shop's own request types")
REQUEST_TYPES_VERSION = _key("request-types:version", "changes whenever one of them does")
REQUEST_WEBHOOKS = _key("request-types:webhooks", "hash: their URLs and secrets, encrypted")
PROMPT_VERSIONS = _key("prompt-versions", "list: edits of the agents' prompts")
PROMPT_RELEASE = _key("prompt-release", "which version is live, and the canary")
COMPARISON_LATEST = _key("comparison:latest", "the result of the last comparison")
SPENT = _key("spent:{day}", "hash: the model's tokens and cost", timedelta(days=2))
ARTICLES = _key("articles", "hash: help articles")
ARTICLES_VERSION = _key("articles:version", "changes whenever an article does")
VECTORS = _key("vectors", "hash: the embeddings of articles' passages")
SEARCHES = _key("searches", "hash: counts of cached and computed article searches")

# Staff
STAFF = _key("staff", "hash: accounts")
SIGN_IN = _key("staff-sign-in:{digest}", "whom a cookie signs in", timedelta(hours=12))
PASSWORD_RESET = _key("staff-reset:{digest}", "whose password a link may set", timedelta(hours=1))
HALF_SIGN_IN = _key("staff-half-sign-in:{digest}", "who has yet to give a code", timedelta(minutes=20))
SECOND_FACTORS = _key("staff:second-factors", "hash: the secrets of authenticator apps, encrypted")
SECOND_FACTOR_REQUIRED = _key("staff:second-factor-required", "set while every account must have one")
SAVED_REPLIES = _key("saved-replies", "hash: saved replies")

# Notifications
DESTINATIONS = _key("channels", "hash: where notifications go, with their secrets encrypted")
DELIVERY = _key("outbox:delivery:{id}", "a notification", timedelta(days=14), of="customer", erasure="mask")
NOTICE = _key("outbox:notice:{notice}", "the ids of a notice's deliveries", DELIVERY.lifetime)
OUTBOX_HISTORY = _key("outbox:history", "the latest deliveries, by time", DELIVERY.lifetime)
OUTBOX_QUEUE = _key("outbox:queue:{destination}", "a destination's waiting deliveries, by time")
OUTBOX_WITH_WORK = _key("outbox:with-work", "set: destinations that have a queue")
OUTBOX_LOCK = _key("outbox:lock:{destination}", "held by the job that sends to it", timedelta(seconds=6))
OUTBOX_PACE = _key("outbox:pace:{destination}", "set for the chat service's gap between messages", VARIES)

# Figures, alerts and reports. An admin's question or an MCP source can name a customer in a report.
TOTALS_EVER = _key("totals:ever", "hash: figures for all time")
TOTALS_OF_DAY = _key("totals:{day}", "hash: a day's figures")
TOTALS_OF_MINUTE = _key("totals:minute:{minute}", "hash: a minute's figures", timedelta(hours=2))
ALERTS = _key("alerts", "hash: how often each has fired or cleared, so an odd number is firing")
REPORT_SCHEDULES = _key("reports:setups", "hash: each kind's schedule and recipients")
REPORTS_SETTLED = _key("reports:settled", "hash: the time up to which each schedule has fired")
REPORT_RUNS = _key("reports:runs", "runs, by start")
REPORTS_ACTIVE = _key("reports:active", "runs that a worker must take up, by time")
REPORT_CACHE = _key("reports:cache:{shop}:{zone}:{day}", "a day's sales", timedelta(minutes=10))
REPORT_LOCK = _key("report:{run}:lock", "held by the job that makes the report", timedelta(seconds=5))
REPORT_RUN = _key("report:{run}:run", "a run's question and status", of="customer", erasure="mask")
REPORT = _key("report:{run}:report", "a run's report", of="customer", erasure="mask")
REPORT_STEPS = _key("report:{run}:steps", "hash: finished steps", of="customer", erasure="mask")
REPORT_STEPS_BEGUN = _key("report:{run}:begun", "hash: steps begun", of="customer", erasure="mask")
