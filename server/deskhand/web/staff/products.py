"""Admins import products, and look one up as a customer's question would.

The browser sends the file once to be checked and again to be imported, so none is kept in between.
"""

import asyncio
from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import ValidationError

from deskhand.config.current import Config
from deskhand.errors import Invalid
from deskhand.shop.interface import ShopDown
from deskhand.shop.product_import import shop_address
from deskhand.shop.products import Product
from deskhand.shop.shops import Shops
from deskhand.staff.product_importing import Given, ProductImporter
from deskhand.text.tables import BadRow, File
from deskhand.web.access import AskedLanguage
from deskhand.web.parts import Use
from deskhand.web.responses import Page, saved
from deskhand.web.staff.dependencies import Staff, admin_router, uploaded_files
from deskhand.web.staff.uploads import on_page, require_checked, seal

router = admin_router()

_FOUND = 5


@router.get("/products")
async def page(shops: Use[Shops], q: Annotated[str, Query(max_length=500)] = "") -> Response:
    storefront = shops.storefront()
    found: list[Product] | None
    try:
        matches = (await storefront.named_in(q))[:_FOUND] if q.strip() else []
        found = list(filter(None, await asyncio.gather(*(storefront.product(m.name) for m in matches))))
    except ShopDown:
        found = None
    return Page(
        "shop/products/page.html",
        q=q,
        found=found,
        held=len((await storefront.index.current()).names.names),
        live=await shops.current() is not shops.imported,
        address=await shop_address(shops.catalogue, ""),
    )


@router.post("/products/import/check")
async def check(
    request: Request, shops: Use[Shops], config: Use[Config], language: AskedLanguage
) -> Response:
    importer, file = await _sent(request, shops, config)
    checked = error = None
    try:
        checked = await importer.check(file)
    except Invalid as fault:  # shown in place of the last check, whose button must not stay
        error = fault
    cause = error.cause.code if isinstance(error, BadRow) else None
    return Page(
        "shop/products/_check.html",
        checked=checked,
        error=error and on_page(error, language),
        cause=cause,
        given=importer.given,
        seal=_seal(file, importer.given),
    )


@router.post("/products/import")
async def import_products(request: Request, shops: Use[Shops], config: Use[Config], staff: Staff) -> Response:
    importer, file = await _sent(request, shops, config)
    await require_checked(request, _seal(file, importer.given))
    await importer.save(await importer.check(file), staff.name)
    return saved("/staff/products", "imported")


async def _sent(request: Request, shops: Shops, config: Config) -> tuple[ProductImporter, File]:
    files, form = await uploaded_files(request), await request.form()
    if len(files) > 1:
        raise Invalid("one_file")
    try:
        given = Given.model_validate({name: form[name] for name in Given.model_fields if form.get(name)})
    except ValidationError as error:
        raise Invalid.of(error.errors()) from None
    return ProductImporter(shops.catalogue, config.settings, given), files[0]


def _seal(file: File, given: Given) -> str:
    """Not of the shop's address, which only makes links, and may be typed last."""
    return seal([file], given.model_dump(exclude={"shop_url"}))
