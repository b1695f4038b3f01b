"""Files for the importers, and what they make of them."""

import io
import zipfile

import openpyxl

from deskhand.shop.importing.importer import Options, read
from deskhand.text.tables import File
from support.data import ZONE


def as_file(content, name="orders.csv"):
    return File(name, content.encode() if isinstance(content, str) else content)


def reading(content, name="orders.csv", currency="CNY"):
    return read([as_file(content, name)], Options(currency, ZONE))


def orders_in(content, **options):
    result = reading(content, **options)
    assert [str(rejected.error) for rejected in result.rejected] == []
    return result.orders


def refusal(content, **options):
    [rejected] = reading(content, **options).rejected
    return f"{rejected.line}: {rejected.error}" if rejected.line else str(rejected.error)


def workbook(*sheets):
    book, output = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Month {number}")
        for row in rows:
            sheet.append(row)
    book.save(output)
    return output.getvalue()


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    """Leaves out a part that is None. The same parts always give the same bytes."""
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            if part is not None:
                archive.writestr(zipfile.ZipInfo(name), part, zipfile.ZIP_DEFLATED)
    return output.getvalue()
