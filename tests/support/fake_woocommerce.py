"""A WooCommerce store on loopback. Like the real one, it pays a repeated refund again."""

import base64
import html
import json
from datetime import UTC
from decimal import Decimal

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

KEY, SECRET = "ck_key", "cs_secret"
_SHIPPING = {"first_name", "last_name", "company", "phone"}
_SHIPPING |= {"address_1", "address_2", "city", "state", "postcode", "country"}
_ORDERS = "/wp-json/wc/v3/orders"


def error(status, code, message=""):
    return JSONResponse({"code": code, "message": message, "data": {"status": status}}, status)


def a_fee(total, tax=0):
    return {"name": "Fee", "total": Decimal(total), "total_tax": Decimal(tax)}


def a_line(id, name, quantity, total, subtotal=None, taxes=None, sku=None):
    """`taxes` is by the rate's id. The SKU of a deleted product is null, and the price alone is a float."""
    taxes = [{"id": rate, "total": Decimal(tax), "subtotal": ""} for rate, tax in (taxes or {}).items()]
    return {
        **{"id": id, "name": name, "quantity": quantity, "sku": sku, "taxes": taxes, "meta_data": []},
        "subtotal": Decimal(total if subtotal is None else subtotal),
        "total": Decimal(total),
        "total_tax": sum((tax["total"] for tax in taxes), Decimal(0)),
        "price": float(total) / quantity if quantity else 0,
    }


class FakeWooCommerce:
    def __init__(self):
        self.orders, self.refunds = {}, {}
        self.refund_inputs, self.faults = [], []
        self.down = self.read_only = False
        self.lose = None  # "before" or "after" a refund is made, a proxy gives up on it
        self.app = FastAPI()
        self.app.middleware("http")(self._guard)
        self.app.get(_ORDERS)(self._search)
        self.app.api_route(_ORDERS + "/{id}", methods=["GET", "PUT"])(self._order)
        self.app.get(_ORDERS + "/{id}/refunds")(self._refunds)
        self.app.post(_ORDERS + "/{id}/refunds")(self._refund)

    def settings(self, url):
        return {"woocommerce_url": url, "woocommerce_key": KEY, "woocommerce_secret": SECRET}

    def stock(self, order, manual=False, id=None):
        id, placed = id or int(order.id), order.placed_at.astimezone(UTC).isoformat()[:19]
        self.refunds[id] = []
        self.orders[id] = record = {
            "id": id,
            "number": order.id,
            "status": "processing" if order.paid else "pending",
            "currency": order.currency,
            "total": order.money(order.total).decimal,
            "total_tax": order.money(order.tax or 0).decimal,
            "shipping_total": order.money(order.shipping or 0).decimal,
            "shipping_tax": order.money(
                max((order.tax or 0) - sum(i.tax or 0 for i in order.items), 0)
            ).decimal,
            "fee_lines": [a_fee(order.money(order.fees).decimal)] if order.fees else [],
            "customer_id": int(order.customer.id or 0),
            "payment_method": "bacs" if manual else "stripe",
            "date_created_gmt": placed,
            "date_paid_gmt": placed if order.paid else None,
            "date_completed_gmt": None,
            "billing": {"email": order.customer.email or "", "phone": order.customer.phone or ""},
            "shipping": {
                **{"first_name": "Sam", "last_name": "Sample", "address_1": "1 Old Road"},
                **{
                    "address_2": "Apt 9",
                    "city": order.region or "Portland",
                    "postcode": "97201",
                    "state": "OR",
                    "country": "US",
                },
            },
            "line_items": [
                a_line(
                    10 + place,
                    html.escape(item.name),
                    item.quantity,
                    order.money(item.listed - (item.discount or 0)).decimal,
                    order.money(item.listed).decimal,
                    {1: order.money(item.tax).decimal} if item.tax else {},
                    item.sku,
                )
                for place, item in enumerate(order.items)
            ],
            "refunds": [],
            "meta_data": [],
        }
        if not order.unshipped:
            self.ship(id)
        if order.status == "cancelled":
            record["status"] = "cancelled"
        return record

    def ship(self, id):
        parcel = {
            "tracking_provider": "SF",
            "custom_tracking_provider": "",
            "tracking_number": "SF1234567890",
            "custom_tracking_link": "https://sf.example/1",
        }
        self.orders[int(id)] |= {
            "status": "completed",
            "date_completed_gmt": "2026-12-01T00:00:00",
            "meta_data": [{"id": 1, "key": "_wc_shipment_tracking_items", "value": [parcel]}],
        }

    async def _guard(self, request, call_next):
        if self.down:
            return error(503, "maintenance")
        if (
            request.headers.get("Authorization")
            != f"Basic {base64.b64encode(f'{KEY}:{SECRET}'.encode()).decode()}"
        ):
            return error(401, "woocommerce_rest_cannot_view")
        if self.read_only and request.method != "GET":
            message = "The API key provided does not have write permissions."
            return error(401, "woocommerce_rest_authentication_error", message)
        try:
            return await call_next(request)
        except Exception as fault:
            self.faults.append(fault)
            raise

    def _placed(self, asked, per_page, dp):
        assert (asked["dates_are_gmt"], asked["orderby"], asked["order"]) == ("true", "id", "asc")
        orders = (self.orders[id] for id in sorted(self.orders))
        found = [order for order in orders if asked["after"] < order["date_created_gmt"] < asked["before"]]
        page = found[(int(asked["page"]) - 1) * per_page :][:per_page]
        return JSONResponse(_shown(page, dp), headers={"X-WP-TotalPages": str(-(-len(found) // per_page))})

    async def _search(
        self, request: Request, per_page: int = 10, customer: int | None = None, search: str = "", dp: int = 2
    ):
        assert per_page <= 100
        if "after" in request.query_params:
            return self._placed(request.query_params, per_page, dp)
        found = [
            order
            for order in self.orders.values()
            if customer in (None, order["customer_id"])
            if search.lower() in " ".join([order["number"], *order["billing"].values()]).lower()
        ]
        return _shown(sorted(found, key=lambda o: o["date_created_gmt"], reverse=True)[:per_page], dp)

    async def _order(self, request: Request, id: int, dp: int = 2):
        if id not in self.orders:
            return error(404, "woocommerce_rest_shop_order_invalid_id", "Invalid ID.")
        if request.method == "PUT":
            fields = await request.json()
            shipping = fields.pop("shipping", {})
            assert all(name in _SHIPPING and isinstance(text, str) for name, text in shipping.items())
            self.orders[id]["shipping"] |= shipping
            assert fields in ({}, {"status": "cancelled"})
            self.orders[id] |= fields
        return _shown(self.orders[id], dp)

    async def _refunds(self, id: int, per_page: int = 10, dp: int = 2):
        return _shown(self.refunds[id][:per_page], dp)

    async def _refund(self, request: Request, id: int, dp: int = 2):
        order, asked = self.orders[id], await request.json()
        self.refund_inputs.append(asked)
        if self.lose == "before":
            return JSONResponse("Gateway Timeout", 504)
        assert isinstance(asked["amount"], str)
        amount, left = Decimal(asked["amount"]), order["total"] + sum(r["total"] for r in order["refunds"])
        if amount > left or (asked["api_refund"] and order["payment_method"] == "bacs"):
            message = "Invalid refund amount." if amount > left else "The gateway does not support refunds."
            return error(500, "woocommerce_rest_cannot_create_order_refund", message)
        refund = self.record_refund(id, amount, asked["line_items"], asked["reason"], asked["api_refund"])
        if amount == left:
            order["status"] = "refunded"
        if self.lose == "after":
            return JSONResponse("Gateway Timeout", 504)
        return JSONResponse(_shown(refund, dp), 201)

    def record_refund(self, id, amount, wanted, reason="", paid=False):
        """Its lines are copies of the order's, with every figure negative."""
        order, lines = self.orders[id], []
        for each in wanted:
            line = next(line for line in order["line_items"] if line["id"] == each["id"])
            taxes = {tax["id"]: str(-tax["refund_total"]) for tax in each.get("refund_tax", ())}
            assert taxes.keys() <= {tax["id"] for tax in line["taxes"]}
            copy = a_line(900, line["name"], -each["quantity"], str(-each["refund_total"]), taxes=taxes)
            lines.append(copy | {"meta_data": [{"key": "_refunded_item_id", "value": str(line["id"])}]})
        refund = {"amount": Decimal(amount), "reason": reason, "refunded_payment": paid, "line_items": lines}
        self.refunds[id].insert(0, refund)
        order["refunds"].insert(0, {"reason": reason, "total": -Decimal(amount)})
        return refund


def _shown(record, decimals):
    return json.loads(json.dumps(record, default=lambda amount: f"{amount:.{decimals}f}"))
