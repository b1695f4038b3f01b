import pytest

from support.files import orders_in, parts_of, refusal, workbook, zipped

ROWS = [["Order", "Total"], ["A-1", 5]]
PARTS = parts_of(workbook(ROWS, [["Notes"]]))
SHEET, STYLES = "xl/worksheets/sheet1.xml", "xl/styles.xml"
WHOLE = zipped(PARTS)


def changed(name, old, new):
    assert old in PARTS[name]
    return zipped(PARTS | {name: PARTS[name].replace(old, new, 1)})


def with_row(row):
    return changed(SHEET, b"</sheetData>", row + b"</sheetData>")


DAMAGED = {
    "cut short": WHOLE[: len(WHOLE) // 2],
    "bytes overwritten": WHOLE[: (at := WHOLE.index(SHEET.encode()) + 30)] + b"\xff" * 20 + WHOLE[at + 20 :],
    "another kind of zip": zipped({"word/document.xml": b"<a/>"}),
    "no workbook": zipped(PARTS | {"xl/workbook.xml": None}),
    "no sheet": zipped(PARTS | {SHEET: None}),
    "broken XML": changed(SHEET, b"</sheetData>", b""),
    "entities": zipped(PARTS | {SHEET: b'<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>'}),
    "an unknown encoding": zipped(PARTS | {SHEET: b'<?xml version="1.0" encoding="x"?><a/>'}),
    "a bad style": changed(STYLES, b'<xf numFmtId="0"', b'<xf numFmtId="x"'),
    "a missing shared string": with_row(b'<row r="3"><c r="A3" t="s"><v>99</v></c></row>'),
    "a bad address": with_row(b'<row r="3"><c r="?"><v>1</v></c></row>'),
    "an endless number": with_row(b'<row r="3"><c r="A3"><v>%s</v></c></row>' % (b"9" * 400)),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_workbook_is_refused_by_name(damage):
    assert "a.xlsx is damaged" in refusal(DAMAGED[damage], name="a.xlsx")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: zipped(PARTS | {STYLES: b" " * 2**24}), "unpacks to 16 MB"),
        (lambda: with_row(b'<row r="2000000000"><c><v>1</v></c></row>'), "over 1,000,000 rows"),
        (lambda: with_row(b'<row r="3"><c r="XFD3"><v>1</v></c></row>'), "line 3: it has over 2,000 columns"),
        (lambda: workbook(ROWS, [ROWS[0], ["A-2", 6]]), "several sheets: Month 1, Month 2"),
    ],
)
def test_a_workbook_past_a_limit_is_refused_by_name(content, cause):
    assert cause in refusal(content())


@pytest.mark.parametrize(
    "content",
    [
        changed(SHEET, b'ref="A1:B2"', b'ref="A1:XFD1048576"'),
        with_row(b'<row r="1048576"><c r="XFD1048576" s="0"/></row>'),
        workbook([ROWS[0]], [*ROWS, [None, None, "a note beside the table"]]),
    ],
    ids=["a huge declared size", "formatting in the last cell", "an empty template and a note"],
)
def test_what_holds_no_data_makes_no_difference(content):
    assert [(order.id, order.total) for order in orders_in(content).values()] == [("A-1", 500)]
