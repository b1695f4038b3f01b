"""Orders and changes for live shops, and the reference backend as a process of its own."""

import os
import secrets
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

from deskhand.shop.interface import Change
from deskhand.shop.order_file import OrderEntry
from support.data import an_order, days_ago

BACKEND_SECRET = "a-backend-secret-that-is-long-enough"
NEW_ADDRESS = "5 Elm Street, Portland, OR 97205"
EXAMPLE = Path(__file__).parents[2] / "examples" / "backend.py"


def a_live_order(id="1001", status="paid", customer="7", **fields):
    """Two mugs and a kettle, with 10.00 for shipping."""
    items = [{"name": "Mug", "quantity": 2, "price": "20.00"}, {"name": "Kettle", "price": "100.00"}]
    defaults = {"total": "150.00", "shipping": "10.00", "items": items, "placed_at": days_ago(5)}
    return an_order(id, status, customer=customer, **defaults | fields)


def a_change(order, kind="refund", amount=0, items=(), address=None):
    return Change(
        key=f"RF-{secrets.token_hex(4)}",
        kind=kind,
        order_id=order.id,
        amount=amount,
        currency=order.currency,
        items=items,
        address=address,
        confirmed_at=days_ago(0),
        refunded_before=order.refunded,
    )


def a_cancellation(order, amount=None):
    return a_change(order, "cancel", order.paid if amount is None else amount, order.items)


def one_of(item):
    return (item.model_copy(update={"quantity": 1}),)


class ReferenceBackend:
    def __init__(self, url, database):
        self.url, self.database = url, database
        self.settings = {"backend_url": url, "backend_secret": BACKEND_SECRET}

    def run(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as db, db:
            db.execute(statement, values)

    def stock(self, order):
        self.run("INSERT INTO orders VALUES (?, ?)", order.id, OrderEntry.of(order).model_dump_json())

    def ship(self, id):
        self.run("UPDATE orders SET record = json_set(record, '$.status', 'shipped') WHERE id = ?", id)


@contextmanager
def running_backend(folder):
    (orders := folder / "orders.jsonl").write_text('{"id": "1", "status": "paid", "total": "1.00"}\n')
    command = [sys.executable, EXAMPLE, orders, "--database", folder / "db", "--port", "0"]
    environment = os.environ | {"DESKHAND_BACKEND_SECRET": BACKEND_SECRET}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield ReferenceBackend(process.stdout.readline().split()[-1], folder / "db")
        finally:
            process.kill()
