"""A Shopify store on loopback. It runs each query against Shopify's own schema, with the scopes it names."""

import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import cache

import graphql
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from deskhand.shop.money import Money
from support.data import an_order, days_ago
from support.shopify_schema import access_lacking, shopify_schema

TOKEN, CLIENT_SECRET = "shpat_permanent", "shpss_secret"
_TERM = r'(customer_id):(\d+)|(name|email|source_identifier):"((?:[^"\\]|\\.)*)"'
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_PRODUCT_TERM = rf"title:(\w+)\*|\(title:\w+\* OR title:({_QUOTED})\)|sku:({_QUOTED})"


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


def a_fulfillment(id, lines, status="SUCCESS", delivered_at=None, number="SF1234567890"):
    """`lines` has the units of each, by its id."""
    return {
        "id": id,
        "status": status,
        "createdAt": "2026-12-01T08:00:00Z",
        "deliveredAt": delivered_at and delivered_at.isoformat(),
        "trackingInfo": [{"company": "SF", "number": number, "url": "https://sf.example/1"}],
        "events": connection([]),
        "fulfillmentLineItems": connection(
            [{"quantity": n, "lineItem": {"id": id}} for id, n in lines.items()]
        ),
    }


class FakeShopify:
    def __init__(self):
        self.schema = shopify_schema()
        self.orders, self.jobs, self.keys = {}, {}, {}
        self.tokens, self.grants, self.lifetime = {TOKEN}, 0, 86399
        self.scopes = ["write_orders", "read_customers"]
        self.location = {"id": "warehouse"}  # None for items whose stock is not tracked
        self.refund_status = "PENDING"
        self.answers = []  # given in place of the next calls' own
        self.faults, self.refund_inputs, self.order_inputs = [], [], []
        self.products, self.currency = {}, "CNY"
        self.accounts, self.credit = "NEW_CUSTOMER_ACCOUNTS", Counter()  # by customer
        self.sold_out = set()  # variants' ids
        self.unindexed = set()  # names of orders that its search does not find yet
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
                "requiresShipping": True,
                "isGiftCard": False,
                "customAttributes": [],
                "variant": {"id": f"{gid}/variant/{place}"},
                "product": {"tags": item.tags or []},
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
            "sourceIdentifier": None,
            "currencyCode": self.currency,
            "presentmentCurrencyCode": order.currency,
            "taxesIncluded": False,
            "totalPriceSet": bag(decimal(order.total)),
            "totalTaxSet": bag(decimal(order.tax or 0)),
            "shippingLine": {"title": "Standard", "discountedPriceSet": bag(decimal(order.shipping))}
            if order.shipping
            else None,
            "totalReceivedSet": bag(decimal(order.paid)),
            "customer": buyer.id and {"legacyResourceId": buyer.id, "displayName": "Sam Sample"},
            "billingAddress": None,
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

    def ship(self, name, delivered_at=None, units=None):
        """`units` is of each line in turn, for a part of the order."""
        order = self.orders[name]
        order["displayFulfillmentStatus"] = "PARTIALLY_FULFILLED" if units else "FULFILLED"
        units = units or [line["quantity"] for line in order["lines"]]
        lines = {line["id"]: count for line, count in zip(order["lines"], units, strict=True) if count}
        id = f"{order['id']}/fulfillment/{len(order['fulfillments'])}"
        order["fulfillments"].append(a_fulfillment(id, lines, delivered_at=delivered_at))

    def sell(self, product):
        variants = [
            {
                "title": each.options or "Default Title",
                "sku": each.sku,
                "price": str(Money(each.price, each.currency).decimal),
                "availableForSale": each.has(),
                "inventoryQuantity": {"in_stock": 0, "backorder": -1, "unknown": None}.get(
                    each.stock, each.stock
                ),
                "inventoryPolicy": "CONTINUE" if each.stock == "backorder" else "DENY",
                "inventoryItem": {"tracked": each.stock != "in_stock"},
            }
            for each in product.variants
        ]
        gid, self.currency = f"gid://shopify/Product/{len(self.products) + 1}", product.variants[0].currency
        self.products[gid] = {
            "id": gid,
            "title": product.name,
            "status": "ACTIVE",
            "publishedAt": "2026-01-01T00:00:00Z",
            "description": product.description,
            "tags": product.tags,
            "onlineStoreUrl": product.url,
            "hasOnlyDefaultVariant": not product.option_names,
            "options": [{"name": name} for name in product.option_names or ["Title"]],
            "skus": [each.sku for each in product.variants],
            "variants": connection(variants),
        }
        return self.products[gid]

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
            "fulfillment": self._fulfillment,
            "products": self._find_products,
            "product": lambda info, id: self.products.get(id),
            "shop": {
                "currencyCode": self.currency,
                "customerAccountsV2": {"customerAccountsVersion": self.accounts},
            },
            "job": self._job,
            "currentAppInstallation": {"accessScopes": [{"handle": scope} for scope in self.scopes]},
            "refundCreate": lambda info, input: self._once(info, input, body["variables"]),
            "orderCreate": self._create,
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

    def _fulfillment(self, info, id):
        return next(
            each for order in self.orders.values() for each in order["fulfillments"] if each["id"] == id
        )

    def _find_products(self, info, query, **paging):
        terms = query.removeprefix("status:active published_status:published")
        assert terms != query
        assert re.fullmatch(rf"(?: (?:{_PRODUCT_TERM}))*", terms), query

        def matches(product, prefix, phrase, sku):
            title = product["title"].lower()
            if sku:
                return re.sub(r"\\(.)", r"\1", sku[1:-1]) in product["skus"]
            return phrase[1:-1] in title if phrase else re.search(rf"\b{prefix}", title)

        public = (p for p in self.products.values() if p["status"] == "ACTIVE" and p["publishedAt"])
        found = [p for p in public if all(matches(p, *term) for term in re.findall(_PRODUCT_TERM, terms))]
        return connection(found)(info, **paging)

    def _search(self, info, query=None, **paging):
        if span := re.fullmatch(r"processed_at:>='(\S+Z)' processed_at:<'(\S+Z)'", query or ""):
            return connection(self._placed(*map(datetime.fromisoformat, span.groups())))(info, **paging)
        assert query is None or re.fullmatch(rf"(?:{_TERM})(?: OR (?:{_TERM}))*", query), query
        terms = [(a or c, re.sub(r"\\(.)", r"\1", b or d)) for a, b, c, d in re.findall(_TERM, query or "")]

        def matches(order, field, value):
            if field == "customer_id":
                return (order["customer"] or {}).get("legacyResourceId") == value
            field = field.replace("source_identifier", "sourceIdentifier")
            return value.lower() in (order[field] or "").lower()  # as loose as a search may be

        found = [o for o in self.orders.values() if not terms or any(matches(o, *term) for term in terms)]
        found = [order for order in found if order["name"] not in self.unindexed]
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
        credits = [method["storeCreditRefund"]["amount"] for method in refund.get("refundMethods", ())]
        if credits and not (order["customer"] and self.accounts == "NEW_CUSTOMER_ACCOUNTS"):
            return {"userErrors": [{"message": "Store credit cannot be issued for this order"}]}
        left = Decimal(order["totalReceivedSet"]["presentmentMoney"]["amount"])
        left -= sum(amount_of(t) for t in order["transactions"] if t["kind"] == "REFUND")
        wanted = sum(Decimal(each["amount"]) for each in (*credits, *refund["transactions"]))
        if wanted > left and not refund.get("allowOverRefunding"):
            return {"userErrors": [{"message": "The refund is more than was paid"}]}
        for credit in credits:
            assert credit["currencyCode"] == order["presentmentCurrencyCode"]
            self.credit[order["customer"]["legacyResourceId"]] += Decimal(credit["amount"])
            given = transaction(f"credit/{len(self.refund_inputs)}", "REFUND", credit["amount"], parent=None)
            made.append(given | {"gateway": "shopify_store_credit"})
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

    def _create(self, info, order, options):
        """Like the real one, it makes a repeated order again."""
        assert not info.field_nodes[0].directives, "This mutation does not support @idempotent"
        self.order_inputs.append(order)
        known = {
            line["variant"]["id"]: line
            for o in self.orders.values()
            for line in o["lines"]
            if line["variant"]
        }
        ordered = {line["variantId"] for line in order["lineItems"]}
        if ordered & self.sold_out and options["inventoryBehaviour"] == "DECREMENT_OBEYING_POLICY":
            return {
                "userErrors": [{"message": "Unable to reserve inventory", "code": "INVENTORY_CLAIM_FAILED"}]
            }
        prices = [
            each["priceSet"]["shopMoney"] for each in (*order["lineItems"], *order.get("shippingLines", ()))
        ]
        assert {price["currencyCode"] for price in prices} == {self.currency}
        items = [
            {"name": known[line["variantId"]]["name"], "quantity": line["quantity"], "price": price["amount"]}
            for line, price in zip(order["lineItems"], prices, strict=False)
        ]
        owner = order.get("customer") and order["customer"]["toAssociate"]["id"].removeprefix(
            "gid://shopify/Customer/"
        )
        total = sum(Decimal(item["price"]) * item["quantity"] for item in items)
        buyer, name = {"id": owner, "email": order.get("email")}, f"#{2000 + len(self.order_inputs)}"
        new = an_order(name, "paid", customer=buyer, total=str(total), items=items, placed_at=days_ago(0))
        address = order["shippingAddress"] | {"countryCodeV2": order["shippingAddress"]["countryCode"]}
        self.stock(new).update(sourceIdentifier=order.get("sourceIdentifier"), shippingAddress=address)
        return {"order": self.orders[name], "userErrors": []}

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
