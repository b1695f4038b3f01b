"""Consent: a customer's yes or no to a card, and the question that a yes answers. No LLM takes part."""

from collections.abc import Sequence

from deskhand.actions.kinds import kind_of
from deskhand.actions.proposal import Proposal
from deskhand.actions.proposals import Proposals
from deskhand.actions.returns.questions import whether_to_withdraw
from deskhand.actions.states import CONFIRMED
from deskhand.assistant import yes_no
from deskhand.assistant.builtin import return_replies
from deskhand.assistant.builtin.intents import Classifier
from deskhand.assistant.builtin.wording import reason_in
from deskhand.assistant.burst import Burst
from deskhand.assistant.context import Turn
from deskhand.assistant.history import History
from deskhand.assistant.last_reply import LastReply, closing_question
from deskhand.assistant.records import proposal_record
from deskhand.assistant.reply import Reply
from deskhand.assistant.task import Task
from deskhand.assistant.yes_no import TakenBack, agreement, mentions, only_asks, requests
from deskhand.conversations.events import Event, ProposalShown
from deskhand.errors import Conflict
from deskhand.pacing import give_way
from deskhand.shop.interface import ShopDown
from deskhand.shop.mentions import items_meant, orders_meant, typed_ids
from deskhand.shop.orders import Item

_LONGEST_NO = 300  # characters
_OTHER_NEEDS = ("human", "invoice", "track", "not_received", "billing", "price_protection")


class Consent:
    """Has the first word of a turn, before any model, and the last."""

    def __init__(
        self,
        turn: Turn,
        reply: Reply,
        burst: Burst,
        history: History,
        log: Sequence[Event],
        proposals: Proposals,
        classifier: Classifier,
    ) -> None:
        self._turn, self._reply, self._burst = turn, reply, burst
        self._proposals, self._classifier = proposals, classifier
        self._text = burst.text
        self._last = LastReply(turn.case, history, log, burst.messages[0].id)
        self._agreement = agreement(self._text, self._last.kind)

        self.refused: list[Proposal] = []  # dismissed by this message, as a whole
        self.back: TakenBack | None = None

    @property
    def is_awaited(self) -> bool:
        """Whether the message is where the answer about an open card would be."""
        return self._last.subject in self._last.open and not (self._last.other_question or self.back)

    @property
    def refuses_the_question(self) -> bool:
        """Whether it is a bare no that was not about a card, or refuses the deed that was asked about."""
        asked = self._turn.memo.asked
        if len(self._text) > _LONGEST_NO or self.back or not (back := yes_no.taken_back(self._text)):
            return False
        is_that_deed = bool(asked and asked.tool in {kind_of(kind).tool for kind in back.kinds})
        return not back.rest or (is_that_deed and not items_meant(back.words, self._items))

    @property
    def _items(self) -> list[Item]:
        return [item for order in self._turn.case.orders for item in order.items]

    async def take_answer(self) -> bool:
        """Act on a yes or a no. True if that leaves nothing for a model."""
        turn = self._turn
        await give_way(self._text)
        if not turn.customer:
            return False
        if back := self._refusal():
            if (self._last.asked and self._relents(back, self._last.asked)) or self._contradicts_a_yes(back):
                await self._show_again()
                return True
            return await self._take_back(back)
        if self._answers_another_question():
            return False
        if self._agreement:
            return await self._agree()
        texts = [message.text for message in self._burst.messages]
        if self._last.other_question or not any(yes_no.opens_with_a_yes(t, self._last.kind) for t in texts):
            return False
        await self._show_again()
        return bool(self._last.open) and self._only_explains(self._text)

    async def sum_up(self) -> None:
        """Settle which cards a yes may be asked for, and say how the others stand."""
        turn = self._turn
        for proposal in list(turn.result.to_confirm.values()):
            if _offer(proposal) in map(_offer, self.refused) and not yes_no.corrects(self._text):
                await self._dismiss(proposal)  # a model has offered again what was just refused
                await self._reply.reset()
        ledger = self._proposals.ledger
        cards = [p for id_ in turn.result.to_confirm if (p := await ledger.get(id_)).status == "proposed"]
        unasked_for = self._is_no_request(self._were_open(cards))
        turn.result.to_confirm = {} if unasked_for else {card.id: card for card in cards}
        for task in turn.result.tasks:
            if task.card and task.card not in turn.result.to_confirm:
                task.ask = None  # the other remedies go with their card

        if self.refused and not cards:
            await self._reply.say("withdrawn" if self._reply.text else "dismissed")
        if not turn.result.to_confirm and ((cards and unasked_for) or await self._was_passed_over()):
            await self._reply.say("waiting")

    async def ask(self) -> None:
        """The question that a yes would answer."""
        if cards := list(self._turn.result.to_confirm.values()):
            await self._ask(cards, self._were_open(cards))

    def _were_open(self, cards: list[Proposal]) -> bool:
        return bool(cards) and {card.id for card in cards} <= {card.id for card in self._last.open}

    def _refusal(self) -> TakenBack | None:
        card = self._last.subject or next(iter(self._last.open), None)
        back = yes_no.taken_back(self._text, card.kind if card else None)
        if back is None:
            return self._implied_refusal()
        if "firm" in back.strengths or back.strengths == {"no", "doubt"}:
            return back
        if back.strengths == {"no"}:
            return None if self._last.other_question else back
        # "I changed my mind" is also why things are returned, and "keep the box" goes with a refund.
        if self._last.asks_for == "reason" or mentions(self._last.other_question, "why"):
            return None
        is_reason = requests(back.rest) and mentions(back.rest, "refund", card.kind if card else "cancel")
        return None if is_reason and not orders_meant(back.words, self._turn.case.orders) else back

    def _implied_refusal(self) -> TakenBack | None:
        """The classifier's reading, where the words say nothing else. A model still answers them."""
        text = self._text
        if (
            not self._last.open
            or self._agreement
            or self._last.other_question
            or yes_no.opens_with_an_ok(text)
        ):
            return None
        if requests(text) or only_asks(text) or reason_in(text):
            return None
        return TakenBack(frozenset({"firm"}), (), text, text) if self._classifier.refuses(text) else None

    def _relents(self, back: TakenBack, card: Proposal) -> bool:
        """Reads "no wait, go ahead", and "no, cancel it" to a cancellation."""
        may_be = back.strengths == {"no"} or (not back.kinds and requests(back.rest))
        return may_be and card in self._last.open and agreement(f"ok {back.rest}", card.kind) == "yes"

    def _contradicts_a_yes(self, back: TakenBack) -> bool:
        """In "yes, no need to send a new one" it is something else that is refused. So the desk asks."""
        if (
            not self._last.open
            or self._last.other_question
            or not yes_no.opens_with_a_yes(self._text, self._last.kind)
        ):
            return False
        refuses_the_card = self._last.kind in back.kinds or mentions(self._text, "leave", "doubt", "wanted")
        return not refuses_the_card and self._only_explains(self._text)

    def _only_explains(self, text: str) -> bool:
        """Whether what comes with a yes is about the same card, and leaves nothing for a model to do."""
        named = orders_meant(text, self._turn.case.orders)
        if self._last.kind in (None, "exchange") or named or any(map(str.isdigit, text)):
            return False
        reading = self._classifier.read(text)
        is_other = reading.intent in _OTHER_NEEDS and reading.sure
        return not (is_other or mentions(text, "ask", "how", "if", "pause"))

    def _answers_another_question(self) -> bool:
        is_specific = self._last.other_question and not mentions(self._last.other_question, "else")
        return bool(is_specific) and not mentions(self._text, "confirm")

    async def _agree(self) -> bool:
        turn, subject = self._turn, self._last.subject
        if subject and subject.status != "proposed":
            # Thanks for a confirmation need no report, and another card may have followed it.
            is_news = self._last.asked or self._agreement == "yes" or subject.status == "dismissed"
            is_outdated = subject.status == "expired" or not self._last.asked
            if is_news and not any(
                is_outdated or p.proposed_at > subject.proposed_at for p in self._last.open
            ):
                await self._tell(subject)
                return True
        if not self._last.open:
            return False
        await self._burst.settle()
        if self._last.asked and turn.customer and self._confirms(self._last.asked):
            try:
                await self._tell(await self._proposals.confirm(self._last.asked.id, turn.customer))
            except ShopDown:
                await self._reply.say("shop_down")
                turn.result.tasks.append(Task.of("shop_down").offering("person", turn.language, "person"))
        elif self._agreement == "yes":
            await self._show_again()
        else:
            await self._reply.say("waiting")
        return True

    def _confirms(self, card: Proposal) -> bool:
        customer, is_alone = self._turn.customer, len(self._burst.messages) == 1
        if (
            not (card in self._last.open and self._last.in_time and is_alone and customer)
            or customer.proof == "code_due"
        ):
            return False
        plainly_asked = self._last.ended_with(kind_of(card.kind).message("confirm"), order=card.order_id)
        return self._agreement == "yes" or (self._agreement == "ok" and plainly_asked)

    async def _show_again(self) -> None:
        turn = self._turn
        for proposal in reversed(self._last.open):
            await turn.show(ProposalShown(turn=turn.id, proposal_id=proposal.id))
            turn.result.to_confirm[proposal.id] = proposal

    async def _take_back(self, back: TakenBack) -> bool:
        """Dismiss what is still open. What has been confirmed, only staff can stop."""
        turn = self._turn
        await give_way(self._text)
        meant = self._meant(back)
        open_ones = [proposal for proposal in meant if proposal in self._last.open]
        is_named = bool(back.kinds or orders_meant(back.words, turn.case.orders))
        if "no" in back.strengths and not open_ones:
            open_ones, is_named = self._last.open, False
        if self._last.asked and not is_named and not mentions(back.words, "all"):
            # The question was about this card, even if it has closed since.
            replaced = self._last.asked.status == "expired"
            open_ones = open_ones if replaced and open_ones else [self._last.asked]
        if open_ones:
            return await self._drop(back, open_ones)

        about = [order.id for order in orders_meant(self._text, turn.case.orders)] or turn.case.in_play[:1]
        for proposal in meant:
            is_current = proposal.order_id in about if about else proposal.status != "done" and not back.rest
            just_now = proposal == self._last.subject and not (back.rest or _is_courtesy(back))
            if proposal.status in CONFIRMED and (is_current if back.kinds else just_now):
                await self._too_late(proposal)
                return True
        return False

    async def _drop(self, back: TakenBack, cards: list[Proposal]) -> bool:
        turn = self._turn
        await self._burst.settle()
        self.back = back
        cards = [await self._dismiss(card) for card in cards]
        cards = [self._confirmed_elsewhere(card) or card for card in cards]
        for card in cards:
            if card.status in CONFIRMED:
                await self._too_late(card)
            elif card.status != "dismissed":
                await self._tell(card)
        if any(card.status != "dismissed" for card in cards):
            return True
        # "Don't refund the teapot" leaves the rest of the order to be offered again.
        in_part = 0 < len(items_meant(back.words, cards[0].items)) < len(cards[0].items)
        self.refused = cards
        if back.rest or in_part:
            await turn.case.read()  # so that no model is told that the card is open
            return False
        return True

    async def _dismiss(self, proposal: Proposal) -> Proposal:
        """The proposal as it then stands: a button in another tab may have come first."""
        assert self._turn.customer
        try:
            return await self._proposals.dismiss(proposal.id, self._turn.customer)
        except Conflict:
            return await self._proposals.ledger.get(proposal.id)

    def _confirmed_elsewhere(self, card: Proposal) -> Proposal | None:
        """The same thing, asked for and confirmed in another conversation since this card was made."""
        since = card.confirmed_since(self._turn.case.proposals)
        same = (p for p in since if (p.subject, p.kind, p.items) == (card.subject, card.kind, card.items))
        return next(same, None) if card.status == "dismissed" else None

    def _meant(self, back: TakenBack) -> list[Proposal]:
        orders = self._turn.case.orders
        of_the_kind = [p for p in self._turn.case.proposals if not back.kinds or p.kind in back.kinds]
        named = {order.id: order for order in orders_meant(back.words, orders)}
        if not named:
            return [] if typed_ids(back.words, orders) else of_the_kind
        items = {item.name for order in named.values() for item in items_meant(back.words, order.items)}
        return [
            proposal
            for proposal in of_the_kind
            if proposal.order_id in named
            if not items or not proposal.items or any(item.name in items for item in proposal.items)
        ]

    async def _too_late(self, proposal: Proposal) -> None:
        turn = self._turn
        if proposal.is_expected:  # it is not too late for a return
            task = Task.of("return_withdrawal", order_id=proposal.id)
            ask = whether_to_withdraw(proposal, turn.language)
            return turn.result.tasks.append(task.but(ask=ask, yes="yes", wish=True))
        if proposal.conversation_id == turn.case.conversation_id:  # or this log has no such card
            await turn.show(ProposalShown(turn=turn.id, proposal_id=proposal.id))
        key = "too_late_done" if proposal.status == "done" else "too_late"
        await self._reply.say(key, number=proposal.id, order=proposal.order_id)
        await turn.escalate("agent", f"Wants to take back {proposal.id}, which is confirmed.")

    async def _tell(self, proposal: Proposal) -> None:
        turn = self._turn
        turn.case.in_play = list(dict.fromkeys([proposal.order_id, *turn.case.in_play]))
        if proposal.status == "proposed":  # confirming found another amount
            turn.result.to_confirm[proposal.id] = proposal
        if paragraphs := [*return_replies.standing(proposal_record(proposal), turn.language)]:
            return await self._reply.say("return_stands", text="\n\n".join(paragraphs))
        await self._reply.say(f"state.{proposal.status}", number=proposal.id)
        if told := proposal.event().told:
            await self._reply.say_as_written(told)

    def _is_no_request(self, again: bool) -> bool:
        """Whether a model has made a card of an "ok" or of thanks, which must not lead to a yes by "ok"."""
        if self._burst.messages[0].answer:
            return False
        if self._agreement in (None, "yes"):
            return again and not self._agreement and self._only_opens_with_an_ok()
        if self._agreement == "ok" and self._last.in_time and self._last.asked in self._last.open:
            return False  # it confirmed, and the offer had changed
        return again or self._agreement != "ok" or not self._answers_another_question()

    def _only_opens_with_an_ok(self) -> bool:
        texts = [message.text for message in self._burst.messages]
        says_yes = any(map(yes_no.opens_with_a_yes, texts))
        return yes_no.opens_with_an_ok(self._text) and not (says_yes or requests(self._text))

    async def _ask(self, cards: list[Proposal], again: bool) -> None:
        turn = self._turn
        if turn.customer and turn.customer.proof == "code_due":
            await self._reply.say("code_needed")
        elif len(cards) > 1:
            await self._reply.say("confirm_each")
        else:
            await self._reply.say_message(kind_of(cards[0].kind).message("confirm"), order=cards[0].order_id)
            # The card may rest on a misreading. After these words an "ok" does not count.
            says_yes = self._agreement == "yes" and not self._answers_another_question()
            is_wanted = requests(self._text) or says_yes or self._burst.messages[0].answer
            if only_asks(self._text) or (again and not is_wanted):
                await self._reply.say("yes_needed")

    async def _was_passed_over(self) -> bool:
        """Whether the customer let code's question go by, and may think that they have answered it."""
        turn = self._turn
        if (
            not (self._last.asked and self.is_awaited)
            or self._agreement
            or turn.result.outcome == "escalated"
        ):
            return False
        is_open = (await self._proposals.ledger.get(self._last.asked.id)).status == "proposed"
        asks = closing_question(self._reply.text) or any(
            task.lacks_detail or task.yes for task in turn.result.tasks
        )
        return is_open and not asks


def _is_courtesy(back: TakenBack) -> bool:
    """After a confirmation, "no thanks" declines more help."""
    return back.strengths == {"no"} and mentions(back.words, "thanks")


def _offer(proposal: Proposal) -> object:
    return proposal.subject, proposal.kind, proposal.items, proposal.amount, proposal.request.particulars
