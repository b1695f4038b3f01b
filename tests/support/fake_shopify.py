"""A Shopify store on loopback. It runs each query against Shopify's own schema, with the scopes it names."""

import re
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import cache

import graphql
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from support.shopify_schema import access_lacking, shopify_schema

TOKEN, CLIENT_SECRET = "shpat_permanent", "shpss_secret"
_TERM = r'(customer_id):(\d+)|(name|email):"((?:[^"\\]|\\.)*)"'


@cache
def checked(query):
    document = graphql.parse(query)
    assert graphql.validate(shopify_schema(), document) == []
    return document


def bag(amount):
    return {"presentmentMoney": {"amount": str(amount)}, "shopMoney": {"amount": "0.01"}}


def connection(nodes):
    def page(info, first, after=None, **_):
        end = (start := int(after or 0)) + first
        return {
            "nodes": nodes[start:end],
            "pageInfo": {"hasNextPage": end < len(nodes), "endCursor": str(end)},
        }

    return page


def transaction(id, kind, amount, status="SUCCESS", parent=None, manual=False):
    return {
        "id": id,
        "kind": kind,
        "status": status,
        "gateway": "manual" if manual else "shopify_payments",
        "manualPaymentGateway": manual,
        "parentTransaction": parent and {"id": parent},
        "amountSet": bag(amount),
    }


def amount_of(record):
    return Decimal(record["amountSet"]["presentmentMoney"]["amount"])


class FakeShopify:
    def __init__(self):
        self.schema = shopify_schema()
        self.orders, self.jobs, self.keys = {}, {}, {}
        self.tokens, self.grants, self.lifetime = {TOKEN}, 0, 86399
        self.scopes = ["write_orders", "read_customers"]
        self.location = {"id": "warehouse"}  # None for items whose stock is not tracked
        self.refund_status = "PENDING"
        self.answers = []  # given in place of the next calls' own
        self.faults, self.refund_inputs = [], []
        self.app = FastAPI()
        self.app.post("/admin/oauth/access_token")(self._grant)
        self.app.post("/admin/api/2026-10/graphql.json")(self._graphql)

    def settings(self, url):
        return {"shopify_url": url, "shopify_token": TOKEN}

    def stock(self, order, manual=False):
        def decimal(minor):
            return order.money(minor).decimal

        gid, buyer = f"gid://shopify/Order/{len(self.orders) + 1}", order.customer
        lines = [
            {
                "id": f"{gid}/line/{place}",
                "name": item.name,
                "quantity": item.quantity,
                "refundableQuantity": item.quantity,
                "sku": item.sku,
                "originalUnitPriceSet": bag(decimal(item.price)),
                "discountAllocations": [{"allocatedAmountSet": bag(decimal(item.discount or 0))}],
                "taxLines": [{"priceSet": bag(decimal(item.tax))}] if item.tax else [],
            }
            for place, item in enumerate(order.items)
        ]
        sale = transaction(f"{gid}/sale", "SALE", decimal(order.paid), manual=manual)
        self.orders[order.id] = record = {
            "id": gid,
            "name": order.id,
            "test": False,
            "cancelledAt": order.placed_at.isoformat() if order.status == "cancelled" else None,
            "email": buyer.email,
            "phone": buyer.phone,
            "processedAt": order.placed_at.isoformat(),
            "displayFulfillmentStatus": "UNFULFILLED",
            "presentmentCurrencyCode": order.currency,
            "taxesIncluded": False,
            "totalPriceSet": bag(decimal(order.total)),
            "totalTaxSet": bag(decimal(order.tax or 0)),
            "shippingLine": {"discountedPriceSet": bag(decimal(order.shipping))} if order.shipping else None,
            "totalReceivedSet": bag(decimal(order.paid)),
            "customer": buyer.id and {"legacyResourceId": buyer.id, "displayName": "Sam Sample"},
            "shippingAddress": {
                **{"firstName": "Sam", "lastName": "Sample", "address1": "1 Old Road", "address2": "Apt 9"},
                **{"city": "Portland", "zip": "97201", "provinceCode": "OR", "countryCodeV2": "US"},
                "province": order.region,
            },
            "transactions": [sale] if order.paid else [],
            "lines": lines,
            "lineItems": connection(lines),
            "fulfillments": [],
            "refunds": [],
            "suggestedRefund": lambda info, refundLineItems, **_: {
                "refundLineItems": [
                    {"lineItem": {"id": line["lineItemId"]}, "location": self.location}
                    for line in refundLineItems
                ]
            },
        }
        if not order.unshipped:
            self.ship(order.id, order.delivered_at)
        return record

    def ship(self, name, delivered_at=None):
        self.orders[name]["displayFulfillmentStatus"] = "FULFILLED"
        self.orders[name]["fulfillments"].append(
            {
                "status": "SUCCESS",
                "deliveredAt": delivered_at and delivered_at.isoformat(),
                "trackingInfo": [{"company": "SF", "number": "SF1234567890", "url": "https://sf.example/1"}],
                "events": connection([]),
            }
        )

    async def _grant(self, request: Request):
        wanted = {"grant_type": "client_credentials", "client_id": "app", "client_secret": CLIENT_SECRET}
        if dict(await request.form()) != wanted:
            return JSONResponse({"error": "invalid_client"}, 400)
        self.grants += 1
        self.tokens.add(token := f"shpat_{self.grants}")
        return {"access_token": token, "scope": ",".join(self.scopes), "expires_in": self.lifetime}

    async def _graphql(self, request: Request):
        if request.headers.get("X-Shopify-Access-Token") not in self.tokens:
            return JSONResponse({"errors": "[API] Invalid API key or access token"}, 401)
        if self.answers:
            return self.answers.pop(0)
        body = await request.json()
        root = {
            "orders": self._search,
            "order": lambda info, id: self._by_id(id),
            "job": self._job,
            "currentAppInstallation": {"accessScopes": [{"handle": scope} for scope in self.scopes]},
            "refundCreate": lambda info, input: self._once(info, input, body["variables"]),
            "orderCancel": self._cancel,
            "orderUpdate": self._update,
        }
        document, values = checked(body["query"]), body["variables"]
        result = graphql.execute(self.schema, document, root, variable_values=values, middleware=[self])
        self.faults += [e for e in result.errors or () if e.extensions.get("code") != "ACCESS_DENIED"]
        return result.formatted

    def resolve(self, resolve, parent, info, /, **arguments):
        """graphql-core calls this around every field."""
        if needed := access_lacking(info.parent_type, info.field_name, self.scopes):
            message = f"Access denied for {info.field_name} field. Required access: {needed}"
            raise graphql.GraphQLError(
                message, extensions={"code": "ACCESS_DENIED", "requiredAccess": needed}
            )
        return resolve(parent, info, **arguments)

    def _by_id(self, gid):
        return next(order for order in self.orders.values() if order["id"] == gid)

    def _search(self, info, query=None, **paging):
        if span := re.fullmatch(r"processed_at:>='(\S+Z)' processed_at:<'(\S+Z)'", query or ""):
            return connection(self._placed(*map(datetime.fromisoformat, span.groups())))(info, **paging)
        assert query is None or re.fullmatch(rf"(?:{_TERM})(?: OR (?:{_TERM}))*", query), query
        terms = [(a or c, re.sub(r"\\(.)", r"\1", b or d)) for a, b, c, d in re.findall(_TERM, query or "")]

        def matches(order, field, value):
            if field == "customer_id":
                return (order["customer"] or {}).get("legacyResourceId") == value
            return value.lower() in (order[field] or "").lower()  # as loose as a search may be

        found = [o for o in self.orders.values() if not terms or any(matches(o, *term) for term in terms)]
        return connection(sorted(found, key=lambda o: o["processedAt"], reverse=True))(info, **paging)

    def _placed(self, since, before):
        if "read_all_orders" not in self.scopes:
            since = max(since, datetime.now(UTC) - timedelta(days=60))
        return [o for o in self.orders.values() if since <= datetime.fromisoformat(o["processedAt"]) < before]

    def _once(self, info, refund, variables):
        directive = self.schema.get_directive("idempotent")
        given = [d for d in info.field_nodes[0].directives or () if d.name.value == directive.name]
        assert given, "The @idempotent directive is required for this mutation"
        key = variables[given[0].arguments[0].value.name.value]
        assert key.strip()
        if key not in self.keys:
            self.keys[key] = refund, self._refund(refund)
        assert self.keys[key][0] == refund, "The same idempotency key cannot be used with other parameters"
        return self.keys[key][1]

    def _refund(self, refund):
        order = self._by_id(refund["orderId"])
        self.refund_inputs.append(refund)
        assert refund["currency"] == order["presentmentCurrencyCode"]
        made = []
        for asked in refund["transactions"]:
            parent = next(t for t in order["transactions"] if t["id"] == asked["parentId"])
            children = [t for t in order["transactions"] if t["parentTransaction"] == {"id": parent["id"]}]
            assert (asked["kind"], asked["gateway"]) == ("REFUND", parent["gateway"])
            assert 0 < Decimal(asked["amount"]) <= amount_of(parent) - sum(map(amount_of, children))
            made.append(transaction("refund", "REFUND", asked["amount"], self.refund_status, parent["id"]))
        for asked in refund["refundLineItems"]:
            line = next(line for line in order["lines"] if line["id"] == asked["lineItemId"])
            assert 0 < asked["quantity"] <= line["refundableQuantity"]
            assert bool(asked.get("locationId")) == (asked["restockType"] != "NO_RESTOCK")
            line["refundableQuantity"] -= asked["quantity"]
        order["transactions"] += made
        order["refunds"].append({"note": refund["note"], "transactions": connection(made)})
        return {"userErrors": []}

    def _cancel(self, info, orderId, staffNote, refundMethod, **_):
        order = self._by_id(orderId)
        assert refundMethod == {"originalPaymentMethodsRefund": False}
        if order.get("cancelledAt") or order["fulfillments"]:
            return {"orderCancelUserErrors": [{"message": "Cannot cancel this order"}]}
        self.jobs[job := f"job/{len(self.jobs)}"] = order, staffNote
        return {"job": {"id": job}, "orderCancelUserErrors": []}

    def _job(self, info, id):
        """An order is not cancelled until its job has run."""
        order, note = self.jobs[id]
        order |= {"cancelledAt": "2026-12-01T00:00:00Z", "cancellation": {"staffNote": note}}
        for line in order["lines"]:
            line["refundableQuantity"] = 0
        return {"done": True}

    def _update(self, info, input):
        address = dict(input["shippingAddress"])
        if address["countryCode"] == "US" and not re.fullmatch("[A-Z]{2}", address["provinceCode"] or ""):
            return {"userErrors": [{"field": ["shippingAddress"], "message": "Province is not valid"}]}
        self._by_id(input["id"])["shippingAddress"] = address | {"countryCodeV2": address["countryCode"]}
        return {"userErrors": []}
