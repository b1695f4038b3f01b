import io
import zipfile

import docx
import pytest
from PIL import Image
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.styles import ParagraphStyle, getSampleStyleSheet
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from deskhand.errors import Invalid
from deskhand.knowledge import pages
from deskhand.knowledge.articles import MAX_BODY
from deskhand.knowledge.documents import reader
from deskhand.knowledge.importing import articles_in, read_articles
from deskhand.knowledge.placing import placed
from deskhand.text.tables import File

STYLES = getSampleStyleSheet()
CODES = [["Code", "Meaning", "Remedy"], *([f"E{n}", f"Fault {n}", f"Press {n} times"] for n in range(1, 61))]
LOOKS = {
    "ruled": [("GRID", (0, 0), (-1, -1), 0.5, "black")],
    "striped": [("ROWBACKGROUNDS", (0, 0), (-1, -1), ["silver", None])],
    "bare": [],
}
ADVICE = "Keep the base dry, and the flex away from the hob, whenever the kettle is plugged in. " * 3


@pytest.fixture(autouse=True)
def in_this_process(request, monkeypatch):
    """Starting a process for each file would take longer than all else here."""
    if "site" not in request.fixturenames:
        monkeypatch.setattr(pages, "read_within_limits", reader.read)


def a_pdf(*parts, **options):
    def running_lines(canvas, document):
        canvas.setFont("Helvetica", 8)
        canvas.drawString(72, 820, "Aurora K2, revision 3")
        canvas.drawString(72, 20, f"Page {document.page}")

    document = SimpleDocTemplate(output := io.BytesIO(), topMargin=45, bottomMargin=45, **options)
    document.build(list(parts), onFirstPage=running_lines, onLaterPages=running_lines)
    return output.getvalue()


def a_manual(look="ruled", repeats_header=True, **options):
    return a_pdf(
        Paragraph("Kettle manual", STYLES["Title"]),
        Paragraph("Safety", STYLES["Heading2"]),
        Paragraph(ADVICE, STYLES["Normal"]),
        Paragraph("Error codes", STYLES["Heading2"]),
        Table(CODES, style=LOOKS[look], repeatRows=int(repeats_header)),
        **options,
    )


def drawn(draw, count=1):
    canvas = Canvas(output := io.BytesIO())
    for _ in range(count):
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def saved(document):
    document.save(output := io.BytesIO())
    return output.getvalue()


def read(name, content):
    return [(article.title, article.body) for article in read_articles(File(name, content))]


@pytest.mark.parametrize(("look", "repeats_header"), [("ruled", False), ("striped", True), ("bare", False)])
def test_a_pdf_keeps_its_headings_and_a_long_table_and_loses_its_running_lines(look, repeats_header):
    table = [f"| {' | '.join(row)} |" for row in (CODES[0], ["---"] * 3, *CODES[1:])]

    assert read("k2.PDF", a_manual(look, repeats_header)) == [
        ("Kettle manual", f"## Safety\n\n{ADVICE.strip()}\n\n## Error codes\n\n" + "\n".join(table))
    ]


def test_a_chinese_pdf_has_no_spaces_at_its_line_breaks_and_a_merged_cell_is_in_each_row():
    pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
    title, body = (ParagraphStyle("", fontName="STSong-Light", fontSize=n, wordWrap="CJK") for n in (18, 10))
    advice = "请勿将底座浸入水中，长时间不用请拔下插头。" * 5
    rows = [["类别", "代码", "含义"], ["加热", "F1", "干烧"], ["", "F2", "过热"]]
    look = [*LOOKS["ruled"], ("FONT", (0, 0), (-1, -1), "STSong-Light"), ("SPAN", (0, 1), (0, 2))]
    title.spaceAfter = 20

    [(name, text)] = read(
        "a.pdf", a_pdf(Paragraph("水壶说明书", title), Paragraph(advice, body), Table(rows, style=look))
    )

    assert name == "水壶说明书"
    assert advice in text
    assert "| 加热 | F1 | 干烧 |\n| 加热 | F2 | 过热 |" in text


def test_a_word_file_keeps_its_headings_lists_and_tables():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Draft 3"
    document.add_heading("烤面包机 guide", 0)
    document.add_heading("Care", 1)
    document.add_paragraph("Empty the tray.", style="List Bullet")
    table = document.add_table(3, 3)
    cells = ["Group", "Code", "Meaning", "Heat", "T1", "Too hot.\nWait.", "", "T2", "Left|right"]
    for place, text in enumerate(cells):
        table.cell(*divmod(place, 3)).text = text
    table.cell(1, 0).merge(table.cell(2, 0))

    assert read("a.docx", saved(document)) == [
        (
            "烤面包机 guide",
            "## Care\n\n- Empty the tray.\n\n| Group | Code | Meaning |\n| --- | --- | --- |\n"
            "| Heat | T1 | Too hot. Wait. |\n| Heat | T2 | Left\\|right |",
        )
    ]


def test_a_long_manual_becomes_several_articles_and_a_shorter_one_leaves_none_behind():
    def manual(chapters):
        document = docx.Document()
        for number in range(chapters):
            document.add_heading(f"Chapter {number}", 1)
            document.add_paragraph("word " * (MAX_BODY // 12))
        return articles_in(File("oven_manual.docx", saved(document)))

    first, second = placed(manual(3), []).saved
    shorter = placed(manual(2), [first, second])

    assert (first.title, second.title) == ("oven manual", "oven manual – 2")
    assert second.body.startswith("## Chapter 2")
    assert ([article.id for article in shorter.saved], shorter.deleted) == ([first.id], [second.id])


def a_scan():
    return drawn(lambda canvas: canvas.drawInlineImage(Image.new("L", (9, 9)), 0, 0, 595, 842))


def a_zip():
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        archive.writestr("notes.txt", "Hello")
    return output.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", a_scan, "scans or pictures"),
        ("a.pdf", lambda: a_manual(encrypt="secret"), "encrypted with a password"),
        ("a.pdf", lambda: a_manual()[:900], "is damaged"),
        ("a.pdf", lambda: drawn(lambda canvas: None, 501), "over 500 pages"),
        ("a.pdf", lambda: b"%PDF-" + bytes(50 * 2**20), "over 50 MB"),
        ("a.pdf", bytes, "holds nothing"),
        ("a.doc", lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old DOC"),
        ("a.docx", lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "with a password"),
        ("a.docx", a_zip, "not a PDF or a Word document"),
    ],
)
def test_a_document_that_cannot_be_read_names_the_cause(name, content, cause):
    with pytest.raises(Invalid, match=f"{name} .*{cause}"):
        read(name, content())


def test_a_scanned_page_among_others_is_not_left_out_in_silence():
    def second_is_a_scan(canvas):
        if canvas.getPageNumber() == 2:
            canvas.drawInlineImage(Image.new("L", (9, 9)), 0, 0, 595, 842)
        else:
            canvas.drawString(72, 400, "Keep the base dry.")

    found = [articles_in(File("a.pdf", drawn(second_is_a_scan, pages)))[0] for pages in (1, 3)]

    assert [each.is_whole for each in found] == [True, False]


def test_an_uploaded_manual_answers_a_code_and_a_refused_file_stores_nothing(site):
    staff = site.signed_in()
    only_against_changes = StandardEncryption("", "owner", canModify=0)
    manual = ("files", ("k2.pdf", a_manual(encrypt=only_against_changes)))

    refused = staff.submit("/staff/articles/import", files=[("files", ("scan.pdf", a_scan())), manual])
    assert (refused.status_code, site.call(site.desk.articles.count)) == (422, 0)
    assert "scan.pdf has no text" in refused.text

    staff.submit("/staff/articles/import", files=[manual])
    assert "- Code: E57 · Meaning: Fault 57 · Remedy: Press 57 times" in site.chat().say("E57").text


def test_a_centred_title_stays_apart_from_a_heading_of_its_size_and_a_link_keeps_its_address():
    content = io.BytesIO()
    link = 'To register, <a href="https://shop.example/register">click here</a> today.'
    parts = [("Oven 30L", "Title"), ("Setting up", "Heading1"), (link, "Normal"), ("Care", "Heading1")]
    SimpleDocTemplate(content).build([Paragraph(t, STYLES[s]) for t, s in [*parts, (ADVICE, "Normal")]])

    [article] = read_articles(File("manual.pdf", content.getvalue()))

    assert article.title == "Oven 30L"
    assert article.body.startswith(
        "## Setting up\n\nTo register, [click here](https://shop.example/register) to"
    )
