import csv
import io
import json
import re

import pytest

from support.data import an_order

ODD = "Ref,Sum due,Buyer mail,Stage\n1001,299.00,sam@example.com,shipped\n"
MAPPED = {"id": "Ref", "total": "Sum due", "email": "Buyer mail", "status": "Stage"}


def upload(staff, path, text, **fields):
    return staff.submit(path, files={"files": ("orders.csv", text)}, **fields)


def test_columns_mapped_by_hand_once_are_remembered(site):
    admin = site.signed_in()
    checked = upload(admin, "/staff/import/check", ODD).text
    assert "no column was recognised as the order number" in checked
    mark = re.search(r'name="(\w+)\.id"', checked)[1]

    upload(admin, "/staff/import", ODD, **{f"{mark}.{field}": column for field, column in MAPPED.items()})
    upload(admin, "/staff/import", ODD.replace("1001", "1002"))

    assert [site.order(id_)["customer"]["email"] for id_ in ("1001", "1002")] == ["sam@example.com"] * 2
    assert site.call(site.desk.shops.imported.count) == 2


def test_the_command_maps_columns_too_and_remembers_only_after_an_import(commands, tmp_path):
    (path := tmp_path / "odd.csv").write_text(ODD)
    maps = [f"--map={field}={column}" for field, column in MAPPED.items()]

    results = [commands.run("import", path, "--json", *more) for more in ([*maps, "--dry-run"], [], maps, [])]

    assert [result.returncode for result in results] == [0, 1, 0, 0]
    assert json.loads(results[-1].stdout)["total"] == "299.00"


def test_a_rejected_row_stops_the_import_unless_told_otherwise(site):
    admin, text = site.signed_in(), "Order,Total\n1001,5\n1002,<b>five</b>\n"

    assert (
        "line 3: “&lt;b&gt;five&lt;/b&gt;” is not an amount"
        in upload(admin, "/staff/import/check", text).text
    )
    assert upload(admin, "/staff/import", text).status_code == 422
    assert site.call(site.desk.shops.imported.count) == 0
    assert upload(admin, "/staff/import", text, skip_rejected="on").status_code == 204
    assert site.call(site.desk.shops.imported.count) == 1


def test_an_import_that_breaks_off_while_staging_stores_nothing(site):
    def orders():
        yield from (an_order(str(number)) for number in range(600))
        raise ConnectionError

    with pytest.raises(ConnectionError):
        site.call(site.desk.shops.imported.save, orders())

    site.call(site.desk.shops.imported.store_ready)
    assert site.call(site.desk.shops.imported.count) == 0


def test_an_order_with_no_status_is_changed_by_nothing_automatic(site):
    upload(site.signed_in(), "/staff/import", "Order,Total,Customer ID\n1001,5,c1\n")
    chat = site.chat()

    assert "don't know" in chat.say("Where is order 1001?").text
    assert not chat.say("Cancel order 1001").of("proposal")
    assert chat.confirmed("Order 1001 arrived broken, refund please")["status"] == "review"


def test_open_tasks_export_with_text_kept_as_text(open_site):
    site = open_site()
    site.stock(an_order("12345678901234567", "paid", item="=cmd|茶壶"))
    site.chat(name="@Sam").confirmed("Cancel my order")

    exported = site.signed_in().get("/staff/tasks.csv").content

    [task] = csv.DictReader(io.StringIO(exported.decode("utf-8-sig")))
    assert [task[name] for name in ("Order", "Items", "Customer", "Amount")] == [
        "'12345678901234567",
        "'=cmd|茶壶 × 1",
        "'@Sam",
        "299.00",
    ]
