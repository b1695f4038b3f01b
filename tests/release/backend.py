"""A shop's own systems as they were written against the release: they know nothing that came later."""

import hashlib
import hmac
import json
import time
from contextlib import contextmanager

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from support.site import serving

SECRET = "a-secret-of-the-shop-that-is-long-enough"


class Backend:
    def __init__(self, orders):
        self.orders = {order["id"]: order for order in orders}
        self.calls = []  # (path, body) of those that were rightly signed
        self.loses_changes = False
        self.app = FastAPI()
        self.app.post("/{path}")(self._answer)

    def bodies(self, path):
        return [body for at, body in self.calls if at == path]

    async def _answer(self, path: str, request: Request):
        raw = await request.body()
        signature = hmac.new(SECRET.encode(), raw, hashlib.sha256).hexdigest()
        body = json.loads(raw)
        if request.headers.get("Deskhand-Signature") != f"sha256={signature}":
            return JSONResponse({}, 401)
        if abs(body["sent_at"] - time.time()) > 300:
            return JSONResponse({}, 401)
        self.calls.append((path, body))
        return self._as_shop(body) if path == "shop" else {}

    def _as_shop(self, body):
        match body["action"]:
            case "get_order":
                return {"order": self.orders.get(body["order_id"])}
            case "find_orders":
                return {
                    "orders": [
                        o for o in self.orders.values() if o["customer"]["id"] == body["customer"]["id"]
                    ]
                }
            case "list_orders":
                return {"orders": [], "cursor": None if body["cursor"] else "next"}
            case "get_change":
                return {"applied": False}
            case "apply_change":
                return JSONResponse({}, 503) if self.loses_changes else {"applied": True}
        return JSONResponse({}, 400)


@contextmanager
def running_backend(portal, orders):
    backend = Backend(orders)
    with portal.wrap_async_context_manager(serving(backend.app)) as backend.url:
        yield backend
