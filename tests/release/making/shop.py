"""The invented shop that the fixtures hold."""

from datetime import UTC, datetime, timedelta

POLICY = {
    "refund_limit": "800",
    "daily_limit": "9000",
    "return_days": "3650",
    "return_percent": "90",
    "quality_days": "3649",
    "arrival_days": "5",
    "excluded_products": "gift card",
    "return_instructions": "Post it to 7 Depot Road.",
}
BRAND = {
    "shop_name": "Juniper Home",
    "colour": "#7a3b12",
    "greeting_en": "Welcome to Juniper.",
    "greeting_zh": "欢迎光临杜松家居。",
    "widget_origins": "https://juniper.example",
}
HOURS = {"day": ["09:15-17:45"] * 5 + ["10:00-12:30", ""], "holidays": "2027-02-06", "review_hours": 37}
PRODUCTS = """product,variant,price,stock
Shirt,blue / M,100.00,5
Shirt,blue / L,120.00,1
Shirt,white / M,60.00,5
"""
ARTICLES = {
    "kettle.md": "# Caring for your kettle\n\nDescale the kettle monthly with citric acid.\n",
    "invoice.md": "# 如何开发票\n\n电子发票在签收后三天内发到您的邮箱。\n",
}

_KETTLE = [{"name": "Kettle", "price": "200.00"}]
_OVEN = [{"name": "Oven", "price": "900.00"}, {"name": "Tray", "price": "50.00"}]
_LAMP = [{"name": "Lamp", "price": "120.00"}, {"name": "Bulb", "price": "30.00"}]
_SHIRT = [{"name": "Shirt", "variant": "blue / M", "price": "100.00"}, {"name": "Socks", "price": "25.00"}]
_KITCHEN = [*_KETTLE, {"name": "Mug", "quantity": 2, "price": "45.00"}, {"name": "Towel", "price": "33.33"}]


def an_order(id_, status, total, items, **fields):
    """Each has a customer of its own, so that no case leans on another."""
    now = datetime.now(UTC).replace(microsecond=0)
    return {
        "id": id_,
        "status": status,
        "total": total,
        "items": items,
        "customer": {"id": f"c-{id_}", "name": "Sam Sample", "email": f"{id_.lower()}@example.com"},
        "address": "12 Orchard Lane, Hangzhou",
        "placed_at": (now - timedelta(days=5)).isoformat(),
        "delivered_at": (now - timedelta(days=2)).isoformat() if status == "delivered" else None,
    } | fields


def imported_orders():
    """A total under the items' prices holds a discount, and one over them holds shipping."""
    parcel = {"carrier": "SF", "tracking_number": "SF1234567890", "eta": "2025-01-02"}
    parcel |= {"events": [{"at": "2025-01-02T09:30:00Z", "text": "Signed for"}]}
    return [
        an_order("A1001", "delivered", "290.00", _KITCHEN),
        an_order("A1002", "delivered", "162.00", _LAMP),
        an_order("A1003", "paid", "200.00", _KETTLE),
        an_order("A1004", "delivered", "125.00", _SHIRT),
        an_order("A1005", "delivered", "950.00", _OVEN),
        an_order("A1006", "delivered", "200.00", _KETTLE, shipments=[parcel], region="Zhejiang"),
        an_order("A1007", "delivered", "162.00", _LAMP, refunded="12.00", currency="USD"),
        an_order("A1010", "delivered", "290.00", _KITCHEN),
        an_order("A1011", "paid", "162.00", _LAMP),
        an_order("A1012", "paid", "200.00", _KETTLE),
        an_order("A1013", "delivered", "125.00", _SHIRT),
        an_order("A1014", "delivered", "200.00", _KETTLE),
        an_order("A1020", "delivered", "965.00", _OVEN),
        an_order("A1021", "paid", "950.00", _OVEN),
        an_order("A1022", "delivered", "162.00", _LAMP),
        an_order("A1023", "delivered", "125.00", _SHIRT, delivered_at=None),
        an_order("A1024", "paid", "200.00", _KETTLE, customer={"email": "guest@example.com"}),
        an_order("A1025", "paid", "200.00", _KETTLE),
        an_order("A1030", "delivered", "290.00", _KITCHEN),
        an_order("A1040", "delivered", "290.00", _KITCHEN),
        an_order("A1041", "paid", "162.00", _LAMP),
        an_order("A1042", "paid", "200.00", _KETTLE),
        an_order("A1043", "delivered", "125.00", _SHIRT),
        an_order("A1044", "delivered", "200.00", _KETTLE),
        an_order("A1050", "paid", "950.00", _OVEN),
    ]


def live_orders():
    return [an_order(id_, "delivered", "162.00", _LAMP) for id_ in ("L2001", "L2002")]
