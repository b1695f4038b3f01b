"""What a conversation has quoted from the shop's articles. Anyone may read those, so none of it is secret."""

import json

from deskhand.conversations import events
from deskhand.conversations.events import Event
from deskhand.text.masking import contacts_in

# Their results hold the shop's own words, and never repeat what they were asked.
_TOOLS = ("search_articles", "read_article", "decline_off_topic")
_SHORTEST_QUOTE = 12  # characters. Fewer may be there by chance


class Published:
    def __init__(self) -> None:
        self.contacts: set[str] = set()
        self._texts: list[str] = []

    def note(self, event: Event) -> None:
        if isinstance(event, events.StaffMessage):
            self.contacts.update(event.published or ())
        if not (isinstance(event, events.ToolCalled) and event.name in _TOOLS and event.result):
            return
        result = json.loads(event.result)
        for record in (result, *result.get("articles", ())):
            for text in filter(None, map(record.get, ("title", "text", "nearest_passage", "policy"))):
                self._texts.append(text)
                self.contacts |= contacts_in(text)

    def has(self, sentence: str) -> bool:
        sentence = sentence.strip()
        return len(sentence) >= _SHORTEST_QUOTE and any(sentence in text for text in self._texts)
