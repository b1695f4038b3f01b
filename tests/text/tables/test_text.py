import pytest

from support.files import orders_in, refusal


def table(*names):
    return "Order,Total,Product\n" + "".join(f"{n},5,{name}\n" for n, name in enumerate(names, 1))


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("big5", ["不鏽鋼保溫杯", "藍色襯衫"]),
        ("big5", ["許功蓋"]),  # each ends in the byte of a backslash
        ("shift_jis", ["マグカップ", "青いシャツ", "表札"]),
        ("gbk", ["不锈钢保温杯", "蓝色衬衫"]),
        ("gb18030", ["不锈钢保温杯😀"]),
        ("cp1252", ["Crème jug", "Größe 5 – “large”"]),
        ("cp1252", ["Gift card £20", "Gift card £50"]),
        *(("gbk", [name]) for name in ("刘明", "马明娟", "王芳", "保温杯")),
        *(("cp1252", [name]) for name in ("Inês", "250µm", "5°C", "Ø12")),
        ("cp1252", ["Voucher £20", "Sieve 250µm"] * 500),
        ("utf-8", ["é"]),
        ("utf-16", ["茶壶", "Zoë"]),
    ],
)
def test_a_file_is_read_in_its_own_encoding(encoding, names):
    orders = orders_in(table(*names).encode(encoding))

    assert [order.items[0].name for order in orders.values()] == names


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (table("Чайник заварочный", "Синяя рубашка").encode("cp1251"), "orders.csv cannot be read safely"),
        (table("Mug").encode("utf-16-le"), "UTF-16 with no byte order mark"),
        (table("Mug").encode("utf-16")[:-1], "it is damaged"),
        (table("Mug", "Jug\0"), "line 3: it has a NUL"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old XLS workbook"),
    ],
)
def test_text_that_cannot_be_trusted_is_refused_by_name(content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize(
    "names",
    [
        ["Cup", '"Mug', "Jug"],
        ["Cup", '"Mug'],
        ["Cup", '"Mug', '"Jug, large"', "Pot"],
        ["Cup", '"Mug', "Jug", 'Plate 12"', "Pot"],
        ["Cup", '"Mug', *["Jug"] * 20_000],
    ],
    ids=["to the end", "on the last line", "into a quoted value", "closed by inches", "in a long file"],
)
def test_a_quotation_mark_left_open_names_its_line(names):
    assert "line 3: a quotation mark is left open" in refusal(table(*names).rstrip())


def test_quotation_marks_that_lose_no_row_are_read():
    orders = orders_in(table('Plate 12"', '"Deluxe" mug', '"Jug,\nblue, tall, glazed" ', '"A ""B"""'))

    assert [order.items[0].name for order in orders.values()] == [
        'Plate 12"',
        "Deluxe mug",
        "Jug,\nblue, tall, glazed",
        'A "B"',
    ]


def test_a_json_array_is_read_and_its_fault_has_a_line():
    array = (
        '[\n {"id": "1", "status": "paid",\n  "total": 5},\n {"id": "2", "status": "paid", "total": %s}\n]'
    )

    assert [order.total for order in orders_in(array % '"1.2E+1"').values()] == [500, 1200]
    assert refusal(array % '"five"').startswith("4: total")
    assert refusal(array % "1e999999999").startswith("4: It is not JSON")
    assert "not JSON" in refusal((array % "1")[:-1])


def test_an_overlong_contact_is_refused():
    assert "“email” has over 500" in refusal("Order,Total,Email\n1,5," + "a" * 501)


def test_a_title_in_brackets_is_not_json():
    assert list(orders_in("[March report]\n" + table("Mug"))) == ["1"]


@pytest.mark.parametrize(
    "rows",
    [
        '1,paid,30,"Mug,10,\n,,,Cap,20,\n2,paid,5,Pan 12",5,',
        '1,paid,30,"Mug,,\n,,,Pan 12",,',
        '1,paid,30,"Mug, red\n2,paid,5,Pan 12"',
        '1,paid,30,Mug,30,"1 High St\n2,paid,5,Pan 12",5,x',
        '"A-1,paid,30,Mug,30,x\nA-2,paid,5,Pan 12",5,x',
        '1,paid,30,"Mug,30,"Leeds, UK"',
    ],
)
def test_a_mark_that_a_later_one_closes_drops_no_row(rows):
    assert "line 2: a quotation mark" in refusal("Order,Status,Total,Item,Price,Address\n" + rows)


@pytest.mark.parametrize(
    "address", ["Al Lee\n12 High St, Flat 2, Leeds, LS1 4AB", "Al Lee\n12 Oak St,Apt 2,Salem,OR,97301"]
)
def test_an_address_with_as_many_commas_as_a_row_is_read(address):
    orders = orders_in(f'Order,Total,Email,Address\n1,20,a@example.com,"{address}"\n2,5,b@example.com,x')

    assert [order.address for order in orders.values()] == [address.replace("\n", " "), "x"]


@pytest.mark.parametrize("end", ["", ',"1 High St\nLeeds"'])
def test_a_quoted_word_is_read_in_a_short_row_and_a_long_one(end):
    orders = orders_in(f'Order,Total,Item,Address\n1,5,"Deluxe" mug{end}\n2,5,Cap,x')

    assert [order.items[0].name for order in orders.values()] == ["Deluxe mug", "Cap"]
