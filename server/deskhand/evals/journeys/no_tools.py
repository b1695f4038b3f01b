"""A model as weak as the smallest real ones: it may hand off, to anyone, and never calls a tool."""

from random import Random
from typing import Any

from deskhand.evals.chat_completions import Deltas, calling, saying, this_turn, tools_offered
from deskhand.languages import FALLBACK, language_of

# Model-written.
_REPLIES = {
    "en": (
        "Could you tell me your order number, please?",
        "I can take care of that for you. Would you like to confirm this?",
        "I'm sorry to hear that. Could you tell me a little more?",
    ),
    "zh": (
        "请问您的订单号是多少？",
        "这个可以为您处理。请问您要确认吗？",
        "很抱歉给您带来不便，能再说得详细一点吗？",
    ),
}


def without_tools(request: dict[str, Any]) -> Deltas:
    (text, called), offered = this_turn(request), tools_offered(request)
    random = Random(f"{text} {len(called)}")
    handoffs = [name for name in offered if name.startswith("transfer_to_")]
    if handoffs and not called and random.random() < 0.5:
        return calling(random.choice(handoffs), {})
    return saying(random.choice(_REPLIES.get(language_of(text) or FALLBACK, _REPLIES[FALLBACK])))
