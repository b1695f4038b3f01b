"""Setting up and testing the live shop and carriers."""

from typing import Annotated

from fastapi import Depends, Form, Request, Response

from deskhand.config.connections import FIELDS, PUBLIC_FIELDS, SERVICES, SHOPS, Service
from deskhand.config.current import Config
from deskhand.config.strength import new_secret
from deskhand.errors import Conflict
from deskhand.shop.shops import Shops
from deskhand.web.parts import Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Staff, admin_router

router = admin_router()

_PAGE = "/staff/connections"


async def _outside_the_demo(shops: Use[Shops]) -> None:
    if shops.imported.live:
        raise Conflict("demo_connects_nothing")


_REAL = [Depends(_outside_the_demo)]


@router.get("/connections")
async def page(shops: Use[Shops], config: Use[Config]) -> Response:
    settings = (await shops.connected()).settings
    locked = {} if shops.imported.live else config.connections.locked
    shop = next((service for service in SHOPS if service in locked), settings.shop)
    faults = await shops.carrier_faults()

    def shown(service: Service, field: str) -> str | bool:
        """Of a secret, the template learns only whether it is set."""
        value = locked.get(service, {}).get(field) or getattr(settings, f"{service}_{field}")
        return value or "" if field in PUBLIC_FIELDS else value is not None

    services = [
        {
            "id": service,
            "group": "shop" if service in SHOPS else "carriers",
            "connected": settings.has(service),
            "locked": service in locked,
            "fault": faults.get(service),
            "fixed": config.connections.fixed(service),
            "ruled_out": service in SHOPS and shop not in (None, service),
            "fields": {field: shown(service, field) for field in FIELDS[service]},
        }
        for service in SERVICES
    ]
    return Page("config/connections.html", services=services, off=shops.imported.live, new_secret=new_secret)


@router.post("/connections/{service}", dependencies=_REAL)
async def save(
    request: Request, config: Use[Config], shops: Use[Shops], staff: Staff, service: Service
) -> Response:
    form = await request.form()
    await config.connections.save(service, {name: v for name, v in form.items() if isinstance(v, str)})
    shop = await shops.current()
    await staff.audit("connection_saved", shop.name if service in SHOPS else service)
    return saved(_PAGE, "connection_saved")


@router.post("/connections/{service}/remove", dependencies=_REAL)
async def remove(config: Use[Config], staff: Staff, service: Service) -> Response:
    await config.connections.remove(service)
    await staff.audit("connection_removed", service)
    return saved(_PAGE, "connection_removed")


@router.post("/connections/{service}/test", dependencies=_REAL)
async def try_out(
    shops: Use[Shops], service: Service, order: Annotated[str, Form(max_length=100)] = ""
) -> Response:
    connected = await shops.connected()
    if not connected.settings.has(service):
        raise Conflict("not_connected")
    checks = await connected.check(service, order.strip())
    return Page("config/_connection_test.html", checks=checks)
