"""A WooCommerce store on loopback. Like the real one, it pays a repeated refund again."""

import base64
import json
from datetime import UTC
from decimal import Decimal

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

KEY, SECRET = "ck_key", "cs_secret"
_ORDERS = "/wp-json/wc/v3/orders"


def error(status, code, message=""):
    return JSONResponse({"code": code, "message": message, "data": {"status": status}}, status)


class FakeWooCommerce:
    def __init__(self):
        self.orders, self.refunds = {}, {}
        self.refund_inputs, self.faults = [], []
        self.down = False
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
        id, placed = id or int(order.id), order.placed_at.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S")
        self.refunds[id] = []
        self.orders[id] = record = {
            "id": id,
            "number": order.id,
            "status": "processing" if order.paid else "pending",
            "currency": order.currency,
            "total": order.money(order.total).decimal,
            "total_tax": order.money(order.tax or 0).decimal,
            "shipping_total": order.money(order.shipping or 0).decimal,
            "fee_lines": [{"total": order.money(order.fees).decimal}] if order.fees else [],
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
                },
                "country": "US",
            },
            "line_items": [
                {
                    **{"id": 10 + place, "name": item.name, "quantity": item.quantity, "taxes": []},
                    "sku": item.sku or "",
                    "subtotal": order.money(item.listed).decimal,
                    "total": order.money(item.listed - (item.discount or 0)).decimal,
                    "total_tax": order.money(item.tax or 0).decimal,
                }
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
            self.orders[id]["shipping"] |= fields.pop("shipping", {})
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
        lines = [
            {
                **next(line for line in order["line_items"] if line["id"] == wanted["id"]),
                "id": 900,
                "quantity": -wanted["quantity"],
                "meta_data": [{"key": "_refunded_item_id", "value": str(wanted["id"])}],
            }
            for wanted in asked["line_items"]
        ]
        refund = {"reason": asked["reason"], "refunded_payment": asked["api_refund"], "line_items": lines}
        self.refunds[id].append(refund)
        order["refunds"].append({"reason": asked["reason"], "total": -amount})
        if amount == left:
            order["status"] = "refunded"
        return JSONResponse("Gateway Timeout", 504) if self.lose == "after" else _shown(refund, dp)


def _shown(record, decimals):
    return json.loads(json.dumps(record, default=lambda amount: f"{amount:.{decimals}f}"))
