from deskhand.knowledge.articles import Article
from deskhand.knowledge.importing import articles_in
from deskhand.knowledge.placing import id_for, placed
from support.files import as_file


def imported(held, *files):
    changes = placed([found for name, text in files for found in articles_in(as_file(text, name))], held)
    return list(({a.id: a for a in held} | {a.id: a for a in changes.saved}).values())


def texts(held):
    return {article.title: article.body for article in held}


def test_pages_with_one_heading_stay_apart_and_each_updates_its_own_article():
    held = imported([], ("post.md", "# Help\nTwo days."), ("gifts.md", "# Help\nWe wrap."))
    held = imported(held, ("sizes.html", "<title>Help: sizes</title><h1>Help</h1>Small."))
    held = imported(held, ("gifts.md", "# Help\nWe wrap for free."), ("post.md", "# Help\nThree days."))

    assert texts(held) == {
        "Help": "Three days.",
        "Help – gifts": "We wrap for free.",
        "Help: sizes": "Small.",
    }


def test_files_with_one_name_stay_apart_and_a_copy_under_another_name_adds_nothing():
    both = ("index.md", "# Help\nTwo days."), ("index.md", "# Help\nWe wrap.")
    held = imported(imported([], *both), *both)
    held = imported(held, ("index.md", "# Sizes\nSmall."))
    held = imported(held, ("index (1).md", "# Sizes\nSmall."))

    assert texts(held) == {"Help": "Two days.", "Help – index": "We wrap.", "Sizes": "Small."}


def test_an_import_updates_what_was_written_by_hand_or_stored_by_the_release():
    held = [
        Article(id="a1", title="Gift wrap?", body="No."),
        Article(id=id_for("Post"), title="Post", body="?"),
    ]

    held = imported(held, ("faq.csv", "question,answer\ngift wrap,Yes."), ("post.md", "# Post\nTwo days."))

    assert [(a.id, a.body) for a in held] == [("a1", "Yes."), (id_for("Post"), "Two days.")]


def test_a_title_is_stored_once_and_a_page_that_staff_renamed_is_still_updated(site):
    staff, articles = site.signed_in(), site.desk.articles
    ids = {site.staff.post("/articles", json={"title": t, "body": t}).json()["id"] for t in ("Hats", "hats?")}
    again, other = (staff.submit("/staff/articles", title="HATS", body=body) for body in ("hats?", "Caps."))
    assert (len(ids), again.status_code, other.status_code) == (1, 204, 409)
    assert "already an article called" in other.text

    staff.submit("/staff/articles/import", files={"files": ("post.md", "# Help\nTwo days.")})
    page = site.call(articles.get, id_for("Help"))
    renamed = [
        staff.submit(f"/staff/articles/{page.id}", title=title, body=page.body, revision=page.revision)
        for title in ("Hats", "Delivery")
    ]
    staff.submit("/staff/articles/import", files={"files": ("post.md", "# Help\nThree days.")})

    assert [each.status_code for each in renamed] == [409, 204]
    assert texts(site.call(articles.all)) == {"Delivery": "Three days.", "HATS": "hats?"}
