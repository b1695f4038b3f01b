"""Everything that is asked of Shopify. Page sizes keep each query under its limit of 1,000 points."""

from datetime import UTC, datetime, timedelta

VERSION = "2026-10"

NEEDED_SCOPES = frozenset({"write_orders", "read_customers"})
# Only `LOCATIONS` needs more: any one of these, even for a location's id.
LOCATION_SCOPES = frozenset({"read_locations", "read_inventory", "read_markets_home"})
VISIBLE_FOR = timedelta(days=60)  # without read_all_orders, older orders are left out with no error

# Amounts are in the currency that the customer paid in, which is the one that a refund must name.
_AMOUNT = "{ presentmentMoney { amount } }"
_TRANSACTION = f"id kind status gateway manualPaymentGateway parentTransaction {{ id }} amountSet {_AMOUNT}"
_LINES = f"""
    pageInfo {{ hasNextPage endCursor }}
    nodes {{
      id name sku quantity refundableQuantity
      originalUnitPriceSet {_AMOUNT}
      discountAllocations {{ allocatedAmountSet {_AMOUNT} }}
      taxLines {{ priceSet {_AMOUNT} }}
    }}"""
_ORDER = f"""
    id name email phone processedAt cancelledAt displayFulfillmentStatus
    presentmentCurrencyCode taxesIncluded
    totalPriceSet {_AMOUNT}
    totalTaxSet {_AMOUNT}
    shippingLine {{ discountedPriceSet {_AMOUNT} }}
    totalReceivedSet {_AMOUNT}
    cancellation {{ staffNote }}
    customer {{ legacyResourceId displayName }}
    shippingAddress {{
      firstName lastName company phone address1 address2 city zip province provinceCode country countryCodeV2
    }}
    transactions {{ {_TRANSACTION} }}
    lineItems(first: 5) {{ {_LINES} }}
    fulfillments {{
      status deliveredAt estimatedDeliveryAt
      trackingInfo {{ company number url }}
      events(first: 10, sortKey: HAPPENED_AT, reverse: true) {{ nodes {{ happenedAt status message }} }}
    }}"""

ORDERS = f"""
query Orders($search: String, $after: String) {{
  orders(first: 10, after: $after, query: $search, sortKey: PROCESSED_AT, reverse: true) {{
    pageInfo {{ hasNextPage endCursor }}
    nodes {{ {_ORDER} }}
  }}
}}"""

PLACED = f"""
query Placed($search: String, $after: String) {{
  orders(first: 50, after: $after, query: $search, sortKey: PROCESSED_AT) {{
    pageInfo {{ hasNextPage endCursor }}
    nodes {{
      id test processedAt cancelledAt presentmentCurrencyCode
      totalReceivedSet {_AMOUNT}
      shippingAddress {{ city province }}
      transactions {{ {_TRANSACTION} }}
    }}
  }}
}}"""

MORE_LINES = f"""
query MoreLines($id: ID!, $after: String) {{
  order(id: $id) {{ lineItems(first: 100, after: $after) {{ {_LINES} }} }}
}}"""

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


def placed_between(since: datetime, before: datetime) -> str:
    start, end = (f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" for moment in (since, before))
    return f"processed_at:>='{start}' processed_at:<'{end}'"
