"""Everything that is asked of Shopify. Page sizes keep each query under its limit of 1,000 points."""

import re
from datetime import UTC, datetime, timedelta

VERSION = "2026-10"

NEEDED_SCOPES = frozenset({"write_orders", "read_customers"})
# Only `LOCATIONS` needs more: any one of these, even for a location's id.
LOCATION_SCOPES = frozenset({"read_locations", "read_inventory", "read_markets_home"})
PRODUCT_SCOPE = "read_products"  # for every query that names a product or a variant
VISIBLE_FOR = timedelta(days=60)  # without read_all_orders, older orders are left out with no error

# Amounts are in the currency that the customer paid in, which is the one that a refund must name.
_AMOUNT = "{ presentmentMoney { amount } }"
_TRANSACTION = f"id kind status gateway manualPaymentGateway parentTransaction {{ id }} amountSet {_AMOUNT}"
_MORE = "pageInfo { hasNextPage endCursor }"
_CREDITS = "refunds { note transactions(first: 4) { nodes { id } } }"
_PACKED = f"{_MORE} nodes {{ quantity lineItem {{ id }} }}"
_LINES = f"""
    {_MORE}
    nodes {{
      id name sku quantity requiresShipping refundableQuantity
      originalUnitPriceSet {_AMOUNT}
      discountAllocations {{ allocatedAmountSet {_AMOUNT} }}
      taxLines {{ priceSet {_AMOUNT} }}
    }}"""
_ORDER = f"""
    id name email phone processedAt cancelledAt displayFulfillmentStatus
    test sourceIdentifier currencyCode presentmentCurrencyCode taxesIncluded
    totalPriceSet {_AMOUNT}
    totalTaxSet {_AMOUNT}
    shippingLine {{ title code discountedPriceSet {_AMOUNT} }}
    totalReceivedSet {_AMOUNT}
    cancellation {{ staffNote }}
    customer {{ legacyResourceId displayName }}
    billingAddress {{ phone }}
    shippingAddress {{
      firstName lastName company phone address1 address2 city zip province provinceCode country countryCodeV2
    }}
    transactions {{ {_TRANSACTION} }}
    {_CREDITS}
    lineItems(first: 5) {{ {_LINES} }}
    fulfillments {{
      id status createdAt deliveredAt estimatedDeliveryAt
      fulfillmentLineItems(first: 5) {{ {_PACKED} }}
      trackingInfo {{ company number url }}
      events(first: 10, sortKey: HAPPENED_AT, reverse: true) {{ nodes {{ happenedAt status message }} }}
    }}"""

ORDERS = f"""
query Orders($search: String, $after: String) {{
  orders(first: 9, after: $after, query: $search, sortKey: PROCESSED_AT, reverse: true) {{
    {_MORE}
    nodes {{ {_ORDER} }}
  }}
}}"""

PLACED = f"""
query Placed($search: String, $after: String) {{
  orders(first: 50, after: $after, query: $search, sortKey: PROCESSED_AT) {{
    {_MORE}
    nodes {{
      id test processedAt cancelledAt presentmentCurrencyCode
      totalReceivedSet {_AMOUNT}
      shippingAddress {{ city province }}
      transactions {{ {_TRANSACTION} }}
      {_CREDITS}
    }}
  }}
}}"""

MORE_LINES = f"""
query MoreLines($id: ID!, $after: String) {{
  order(id: $id) {{ lineItems(first: 90, after: $after) {{ {_LINES} }} }}
}}"""

TAGGED_ORDERS, MORE_TAGGED_LINES = (
    query.replace("refundableQuantity", "refundableQuantity product { tags }")
    for query in (ORDERS, MORE_LINES)
)

MORE_PACKED = f"""
query MorePacked($id: ID!, $after: String) {{
  fulfillment(id: $id) {{ fulfillmentLineItems(first: 100, after: $after) {{ {_PACKED} }} }}
}}"""

ORDERED_LINES = f"""
query OrderedLines($id: ID!, $after: String) {{
  order(id: $id) {{
    lineItems(first: 100, after: $after) {{
      {_MORE}
      nodes {{ id name isGiftCard requiresShipping variant {{ id }} customAttributes {{ key value }} }}
    }}
  }}
}}"""

REPLACEMENTS = """
query Replacements($search: String) {
  orders(first: 5, query: $search) { nodes { name sourceIdentifier } }
}"""

PRODUCTS = """
query Products($search: String) {
  products(first: 100, query: $search, sortKey: PUBLISHED_AT, reverse: true) {
    nodes { id title status publishedAt }
  }
}"""

PRODUCT = f"""
query Product($id: ID!, $after: String) {{
  shop {{ currencyCode }}
  product(id: $id) {{
    id title status publishedAt description tags onlineStoreUrl hasOnlyDefaultVariant
    options {{ name }}
    variants(first: 100, after: $after) {{
      {_MORE}
      nodes {{
        title sku price availableForSale inventoryQuantity inventoryPolicy inventoryItem {{ tracked }}
      }}
    }}
  }}
}}"""

ACCOUNTS = "query Accounts { shop { customerAccountsV2 { customerAccountsVersion } } }"

REFUNDS = f"""
query Refunds($id: ID!) {{
  order(id: $id) {{ refunds {{ note transactions(first: 20) {{ nodes {{ {_TRANSACTION} }} }} }} }}
}}"""

LOCATIONS = """
query Locations($id: ID!, $lines: [RefundLineItemInput!]) {
  order(id: $id) {
    suggestedRefund(refundLineItems: $lines) { refundLineItems { lineItem { id } location { id } } }
  }
}"""

JOB = "query Job($id: ID!) { job(id: $id) { done } }"

SCOPES = "query Scopes { currentAppInstallation { accessScopes { handle } } }"

REFUND = """
mutation Refund($input: RefundInput!, $key: String!) {
  outcome: refundCreate(input: $input) @idempotent(key: $key) { userErrors { message } }
}"""

# It takes no idempotency key.
REPLACE = """
mutation Replace($order: OrderCreateOrderInput!) {
  outcome: orderCreate(
    order: $order, options: { inventoryBehaviour: DECREMENT_OBEYING_POLICY, sendReceipt: true }
  ) { order { name } userErrors { message } }
}"""

CANCEL = """
mutation Cancel($id: ID!, $note: String!) {
  outcome: orderCancel(
    orderId: $id, reason: CUSTOMER, restock: true, notifyCustomer: false, staffNote: $note
    refundMethod: { originalPaymentMethodsRefund: false }
  ) { job { id } userErrors: orderCancelUserErrors { message } }
}"""

UPDATE = """
mutation Update($input: OrderInput!) {
  outcome: orderUpdate(input: $input) { userErrors { message } }
}"""


def term(field: str, value: str) -> str:
    """One term of Shopify's search syntax, in which the value can only be a value."""
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return f'{field}:"{escaped}"'


def on_sale(*terms: str) -> str:
    return " ".join(("status:active", "published_status:published", *terms))


def title_terms(text: str) -> list[str]:
    """A prefix cannot be quoted, so only letters and digits go in. The s of "men's" is no word."""
    words = re.findall(r"[^\W_]+", text.lower())
    words = [word for word in words if len(word) > 1 or not word.isascii()] or words
    # In a script with no spaces, a word may stand anywhere in a title.
    return [f"title:{w}*" if w.isascii() else f"(title:{w}* OR {term('title', w)})" for w in words[:8]]


def placed_between(since: datetime, before: datetime) -> str:
    start, end = (f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" for moment in (since, before))
    return f"processed_at:>='{start}' processed_at:<'{end}'"
