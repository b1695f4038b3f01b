from deskhand.conversations import events, visibility
from deskhand.conversations.search import Query
from deskhand.conversations.visibility import Lens
from deskhand.shop.identity import Customer
from deskhand.store import keys
from deskhand.text.masking import HIDDEN, mask_contacts
from support.fake_llm import say
from support.site import token


def fill(redis, chat, texts):
    with redis.pipeline() as pipe:
        for text in texts:
            message = events.StaffMessage(text=text, author="Ada", client_id="x")
            pipe.xadd(keys.LOG(chat.id), {"event": message.stored()})
        return pipe.execute()


def test_a_log_of_several_pages_is_read_whole_and_in_order(site, redis):
    chat = site.chat()
    ids = fill(redis, chat, ["Hello"] * 1000)

    assert [event["id"] for event in chat.events()] == ids
    assert [event.id for event in site.call(site.desk.conversations.events, chat.id, ids[9], 600)] == ids[
        10:610
    ]


def test_a_guest_who_asks_for_news_has_only_the_news_masked_but_by_all_that_went_before(portal, monkeypatch):
    texts = ["Your address is Rose Cottage, Little Snoring", *["Hello"] * 50, "It is in Snoring"]
    log = [
        events.StaffMessage(id=f"{place}-0", text=text, author="Ada", client_id="x")
        for place, text in enumerate(texts, 1)
    ]
    masked = []
    monkeypatch.setattr(visibility, "mask_contacts", lambda text, *_: masked.append(text) or text)

    [news] = portal.call(Lens("guest", owner=Customer(id="c1"), after=log[-2].id).show, log)

    assert (news.text, masked) == (f"It is in {HIDDEN}", texts[-1:])


def test_a_known_address_is_hidden_in_any_case_and_spacing_though_the_text_was_masked_before():
    text = "To KADIKÖY  istanbul, ＧＲＯßE Str."

    assert mask_contacts(text) == text
    assert mask_contacts(text, ["Kadıköy İstanbul", "Große Str"]) == f"To {HIDDEN}, {HIDDEN}."


def test_the_last_word_of_a_long_log_is_found_and_erased_with_all_the_others(site, redis):
    chat = site.chat()
    fill(redis, chat, [f"word{number}x" for number in range(1200)])
    chat.say("Write to kim@example.com")

    assert site.call(site.desk.inbox.search.find, Query("word0x word1199x"), 0, 5) == [chat.id]
    [held] = site.call(site.desk.privacy.find, "kim@example.com")
    assert [conversation.id for conversation in held.mentions] == [chat.id]

    site.call(site.desk.conversations.erase, chat.id)
    assert redis.keys(keys.TERM.glob) == []


def test_a_long_reply_reaches_the_page_whole_in_far_fewer_frames_than_sentences(llm, llm_site):
    llm.script(say("It is a very good kettle. " * 200 + "Goodbye."))
    chat = llm_site.chat()
    chat.say("Hello")

    frames = []
    with llm_site.client(cookies={"deskhand_customer": token()}).stream(
        "GET", f"/c/{chat.id}/stream"
    ) as page:
        for line in page.iter_lines():
            frames += [line] * line.startswith("id: ")
            if "Goodbye." in line:
                break

    assert line.count("good kettle") == 200
    assert len(frames) < 80
