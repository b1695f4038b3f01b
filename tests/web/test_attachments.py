import io
import zipfile

from deskhand.conversations import attachments
from deskhand.store import keys
from support.data import an_order
from support.pictures import A_PDF, a_picture
from support.site import Chat, Turn, token


def attach(staff, chat, name, content):
    return staff.submit(f"/staff/c/{chat.id}/files", files={"files": (name, content)})


def fetch(chat, file):
    return chat.api.get(f"/conversations/{chat.id}/files/{file['file_id']}")


def test_a_file_of_the_staffs_reaches_the_customer_once_sent_and_nobody_else(site):
    staff, chat = site.signed_in(), site.chat()
    link_holder = Chat(site.api(), chat.id)
    files = [("C:\\Bills\\发票 1.pdf", A_PDF), ("shot.png", a_picture(format="PNG")), ("a.html", b"<script>")]
    bill, shot, page = (attach(staff, chat, *file).json() for file in files)
    secret = attach(staff, chat, "margins.xlsx", b"PK").json()
    assert fetch(chat, bill).status_code == 404

    ids = " ".join(file["file_id"] for file in (bill, shot, page))
    for _ in range(2):
        staff.submit(f"/staff/c/{chat.id}/replies", client_id="1", attachments=ids).raise_for_status()
    staff.submit(f"/staff/c/{chat.id}/replies", text="See", note="true", attachments=secret["file_id"])

    [message] = chat.events()
    assert [file["name"] for file in message["attachments"]] == ["发票 1.pdf", "shot.jpg", "a.html"]
    assert (message["text"], fetch(chat, bill).content) == ("Please see the attachment.", A_PDF)
    assert fetch(chat, bill).headers["content-disposition"].endswith("%E5%8F%91%E7%A5%A8%201.pdf")
    assert [fetch(chat, file).headers["content-type"] for file in (shot, page)] == [
        "image/jpeg",
        "application/octet-stream",
    ]
    assert link_holder.events()[0]["attachments"] == []
    assert (fetch(link_holder, bill).status_code, fetch(chat, secret).status_code) == (404, 404)
    assert "发票" not in site.client().get(f"/c/{chat.id}").text
    assert staff.get(f"/staff/c/{chat.id}/files/{secret['file_id']}").content == b"PK"
    assert fetch(site.chat("c2"), bill).status_code == 404


def test_a_customers_pdf_is_for_them_and_staff_and_goes_with_export_and_erasure(site, redis):
    site.stock(an_order())
    staff, chat, browser = site.signed_in(), site.chat(), site.client()
    browser.post("/identify", data={"token": token()})

    browser.post(f"/c/{chat.id}/photos", files={"photo": ("receipt\u202e.exe", A_PDF)})

    turn = site.as_staff(chat).turn_after("0")
    [file] = turn.of("file")[0]["attachments"]
    assert (file["name"], turn.text.startswith("Thank you for the file.")) == ("receipt.pdf", True)
    assert browser.get(f"/c/{chat.id}/files/{file['file_id']}").content == A_PDF
    assert "receipt.pdf" in staff.get(f"/staff/c/{chat.id}").text
    assert site.client().get(f"/c/{chat.id}/files/{file['file_id']}").status_code == 404
    assert Turn(Chat(site.api(), chat.id).events()).of("file")[0]["attachments"] == []

    export = zipfile.ZipFile(io.BytesIO(staff.submit("/staff/privacy/export", customer="c1").content))
    assert export.read(f"files/{file['file_id']}/receipt.pdf") == A_PDF
    attach(staff, chat, "unsent.txt", b"text")
    assert redis.ttl(keys.FILES_UNSENT(chat.id)) > 0
    site.call(site.desk.conversations.erase, chat.id)
    assert not redis.exists(keys.FILES(chat.id), keys.FILES_UNSENT(chat.id))


def test_a_file_past_a_limit_is_refused_in_words(site, monkeypatch):
    monkeypatch.setattr(attachments, "_CUSTOMERS_BYTES", 2 * 2**20)
    staff, chat, browser = site.signed_in(), site.chat(None), site.client()
    large = A_PDF + bytes(attachments.MAX_BYTES)

    sent = [
        browser.post(f"/c/{chat.id}/photos", files={"photo": each}) for each in (large, b"MZ", *[A_PDF] * 3)
    ]

    assert [response.status_code for response in sent] == [422, 422, 303, 303, 422]
    assert ("over 10 MB" in sent[0].text, "or a PDF" in sent[1].text, "no room" in sent[4].text) == (
        True,
    ) * 3
    assert "over 10 MB" in attach(staff, chat, "manual.pdf", large).text
    assert "empty" in attach(staff, chat, "a.txt", b"").text
    assert "attach it again" in staff.submit(f"/staff/c/{chat.id}/replies", attachments="0" * 32).text
