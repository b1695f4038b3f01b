import json
import re

import pytest
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from deskhand.errors import Invalid
from deskhand.knowledge.importing import read_articles
from deskhand.store import keys
from deskhand.text.tables import File
from support.site import eventually, serving

PAGE = """<html><title>Shop</title><body><nav>Home Basket</nav><main><h1>Help</h1><script>track()</script>
<h2>Gift wrapping</h2><p>We wrap for <b>free</b>.</p>
<details><summary>Engraving</summary><p>Up to twenty letters.</p></details></main><footer>Imprint</footer>"""


def read(name, text, encoding="utf-8"):
    return [(article.title, article.body) for article in read_articles(File(name, text.encode(encoding)))]


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.md", "# 运费谁出\r\n\r\n退货运费由买家承担。\r\n", "utf-8-sig"),
        ("a.md", "---\ntitle: 运费谁出\n---\n退货运费由买家承担。", "utf-8"),
        ("运费谁出.txt", "退货运费由买家承担。", "gb18030"),
        ("a.CSV", "常见问题\n\n问题;答案\n;\n运费谁出;退货运费由买家承担。\n", "gb18030"),
        ("a.csv", "ID,ANSWER,Question \n1,退货运费由买家承担。,运费谁出\n", "utf-16"),
        ("a.jsonl", '\n{"Question": "运费谁出", "answer": "退货运费由买家承担。"}\n', "utf-8"),
        ("a.html", "<title>运费谁出</title><p>退货运费由买家承担。", "utf-8"),
    ],
)
def test_every_format_gives_the_same_article(name, text, encoding):
    assert read(name, text, encoding) == [("运费谁出", "退货运费由买家承担。")]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "Question,Answer\nWhy?,So.\nHow?,\n", "line 3"),
        ("a.jsonl", "{}\n", "line 1"),
        ("a.pptx", "x", "not PDF, Word"),
    ],
)
def test_a_bad_file_names_its_fault(name, text, cause):
    with pytest.raises(Invalid, match=cause):
        read(name, text)


def test_a_help_page_is_answered_from_by_section_and_updated_by_importing_again(site):
    staff = site.signed_in()
    for page in (PAGE.replace("twenty", "ten"), PAGE):
        staff.submit("/staff/articles/import", files={"files": ("help.html", page)})

    [hit] = site.call(site.desk.articles.search, "do you do engraving", 3)

    assert (hit.title, hit.passage, hit.fits) == ("Help", "**Engraving**\n\nUp to twenty letters.", True)
    assert not re.search("Basket|Imprint|track", site.call(site.desk.articles.get, hit.article_id).body)


def test_a_synonym_finds_an_article_and_a_shared_word_alone_does_not_fit(site):
    site.call(site.desk.articles.add, "Who pays the postage", "The buyer does.")
    site.call(site.desk.articles.add, "Warranty", "It lasts a year.")

    def best(query):
        return [(hit.title, hit.fits) for hit in site.call(site.desk.articles.search, query, 1)]

    assert best("is there a guarantee") == [("Warranty", True)]
    assert best("my neighbour bought one last spring and mentioned some warrenty") == [("Warranty", True)]
    assert best("can I pay with bitcoin") == [("Who pays the postage", False)]


def test_an_edit_reaches_another_process_and_a_stale_one_is_refused(open_site):
    site, other = open_site(), open_site()
    staff, article = site.signed_in(), site.call(site.desk.articles.add, "Wrapping", "It is free.")
    assert other.call(other.desk.articles.search, "wrapping", 1)[0].passage == "It is free."
    url = f"/staff/articles/{article.id}"

    edits = [
        staff.submit(url, title="Wrapping", body=body, revision=article.revision)
        for body in ("Ask us.", "Lost")
    ]

    assert [edit.status_code for edit in edits] == [204, 409]
    assert other.call(other.desk.articles.search, "wrapping", 1)[0].passage == "Ask us."
    staff.submit(f"{url}/delete")
    assert other.call(other.desk.articles.search, "wrapping", 1) == []


def test_a_question_that_found_nothing_becomes_an_article(site):
    staff, chat, question = site.signed_in(), site.chat(), "Is the blender dishwasher safe?"
    turn = chat.say(question).of("turn_ended")[0]["turn"]
    assert question in staff.get("/staff/articles").text
    assert f'value="{question}"' in staff.get(f"/staff/articles/new?turn={turn}").text

    staff.submit("/staff/articles", title=question, body="The jug is.", conversation=chat.id, turn=turn)

    assert "Questions that found no article" not in staff.get("/staff/articles").text
    assert "The jug is." in site.chat().say(question).text


@pytest.fixture
def embedder(portal):
    """Texts about pets lie in one direction, and all others in another."""
    app = FastAPI()
    app.state.calls, app.state.down = [], False

    @app.post("/v1/embeddings")
    async def embed(request: Request):
        texts = (await request.json())["input"]
        app.state.calls.append((texts, request.headers["authorization"]))
        data = [
            {"index": n, "embedding": [1, 0] if re.search("dog|puppy", t) else [0, 1]}
            for n, t in enumerate(texts)
        ]
        return JSONResponse({"data": data[::-1]}, 500 if app.state.down else 200)

    with portal.wrap_async_context_manager(serving(app)) as url:
        app.state.settings = {"embedding_model": "m", "embedding_url": f"{url}/v1"}
        yield app.state


def test_embeddings_find_by_meaning_are_fetched_once_and_are_done_without(embedder, llm, open_site):
    sites = [open_site(OPENAI_API_KEY="the-llm-key", **llm.settings, **embedder.settings) for _ in range(2)]
    for title in ["Bringing a dog", *(f"Topic {letter}" for letter in "abcdefghijklmn")]:
        sites[0].call(sites[0].desk.articles.add, title, "Welcome.")

    def best(site, query):
        return [(hit.title, hit.fits) for hit in site.call(site.desk.articles.search, query, 1)]

    for site in sites:
        assert site.call(site.desk.articles.embedded)
        assert best(site, "my puppy") == [("Bringing a dog", True)]
    assert sum(len(texts) for texts, _ in embedder.calls) == 15 * 2 + 2
    assert "the-llm-key" not in json.dumps(embedder.calls)

    embedder.down = True
    assert best(sites[0], "bringing") == [("Bringing a dog", True)]


def test_a_search_has_a_job_fetch_the_vectors_that_every_process_then_uses(embedder, open_site, redis):
    sites = [open_site(**embedder.settings) for _ in range(2)]
    articles = sites[0].desk.articles
    for title in ["Bringing a dog", *(f"Topic {letter}" for letter in "abcdefghijklmn")]:
        sites[0].call(articles.add, title, "Welcome.")
    other = sites[0].call(articles.add, "Parking", "Free.")

    def finds_the_dog(site):
        return any(hit.fits for hit in site.call(site.desk.articles.search, "my puppy", 1))

    eventually(lambda: all(map(finds_the_dog, sites)))
    assert sum(text != "my puppy" for texts, _ in embedder.calls for text in texts) == 16 * 2

    sites[0].call(articles.delete, other.id)
    eventually(lambda: finds_the_dog(sites[1]) and redis.hlen(keys.VECTORS) == 15 * 2)
