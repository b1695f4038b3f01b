"""The JSON API. Programs are written against it: add freely, rename nothing."""

import json
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Annotated, Self

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, BeforeValidator, Field

from deskhand.actions.proposal import Proposal
from deskhand.actions.proposals import Proposals
from deskhand.actions.questions import first_question
from deskhand.actions.reviews import Reviews
from deskhand.actions.states import CONFIRMED
from deskhand.conversations.events import Event, ProposalStatus, Question, StaffMessage, Stage
from deskhand.conversations.log import Conversations
from deskhand.conversations.takeover import Takeover
from deskhand.conversations.visibility import Lens
from deskhand.errors import Conflict, Invalid, NotFound
from deskhand.knowledge.articles import Articles, Writing
from deskhand.pacing import paced
from deskhand.shop.order_file import OrderEntry
from deskhand.shop.shops import Shops
from deskhand.staff.accounts import API
from deskhand.web.access import After, ApiVisit, Bearer, require_api_key, site_url
from deskhand.web.answers import MOST_FIELDS, Answers
from deskhand.web.intake import Draft, Intake, Rating
from deskhand.web.parts import Use
from deskhand.web.streams import Feeds, stream

_ARTICLES_FOUND = 10


class Refusal(BaseModel):
    error: str
    detail: str


class Started(BaseModel):
    id: str
    url: str
    question: Question = Field(description="What the empty chat offers. It is not among the events")


def _as_texts(value: object) -> list[object]:
    """A quantity may come as a number, and a field that is left empty as null."""
    given = value if isinstance(value, list) else [] if value is None else [value]
    return [str(each).removesuffix(".0") if type(each) in (int, float) else each for each in given]


_Value = Annotated[
    list[str],
    Field(max_length=1000),
    BeforeValidator(_as_texts, json_schema_input_type=str | int | list[str] | None),
]


class GivenAnswer(BaseModel):
    question_id: str = Field(max_length=100)
    values: dict[str, _Value] = Field(max_length=MOST_FIELDS, description="By the name of the field")


class Logged(BaseModel):
    id: str = Field(description="The id of the event")


class Events(BaseModel):
    events: list[Event]


_OF_A_RETURN = Field(exclude_if=lambda value: not value, description="Of a return")


class ProposalState(BaseModel):
    id: str
    kind: str
    order_id: str
    amount: str
    currency: str
    status: ProposalStatus
    stage: Annotated[Stage | None, _OF_A_RETURN] = None
    return_address: Annotated[str | None, _OF_A_RETURN] = None
    return_instructions: Annotated[str | None, _OF_A_RETURN] = None
    return_by: Annotated[date | None, _OF_A_RETURN] = None
    return_slip: Annotated[str | None, _OF_A_RETURN] = None

    @classmethod
    def of(cls, proposal: Proposal) -> Self:
        return cls.model_validate(proposal.event().model_dump() | {"id": proposal.id})


class Approval(BaseModel):
    amount: Decimal | None = Field(None, description="Lower than proposed. Left out, the full amount")


class Rejection(BaseModel):
    reason: str | None = Field(None, max_length=500, description="The customer sees it")


class Completion(BaseModel):
    note: str | None = Field(None, max_length=500, description="For the customer, such as a credit's code")


class ArticleTitle(BaseModel):
    id: str
    title: str


class FoundArticles(BaseModel):
    articles: list[ArticleTitle]


class AddedArticle(ArticleTitle, FoundArticles):
    """The new article, and a list of it alone in the form that a search gives."""


async def _whole_characters(request: Request) -> None:
    """JSON can spell half a character, such as `"\\ud800"`, which can be neither stored nor sent on."""
    if "json" not in request.headers.get("content-type", "json").lower():
        return
    try:
        body = await request.json()
    except (ValueError, RecursionError):  # a route that takes a body has refused it already
        return
    for name, value in body.items() if isinstance(body, dict) else ():
        try:
            json.dumps([name, value], ensure_ascii=False).encode()
        except (UnicodeEncodeError, RecursionError) as error:
            fault = "be nested less deeply" if isinstance(error, RecursionError) else "be valid Unicode"
            field = name[:100].encode(errors="replace").decode()
            raise Invalid.of([{"loc": [field], "msg": f"Input should {fault}"}]) from None


def customer_router() -> APIRouter:
    # The check is on every route, so that no model of a body has to think of it.
    checks = [Depends(_whole_characters)]
    return APIRouter(prefix="/api/v1", responses={"4XX": {"model": Refusal}}, dependencies=checks)


def staff_router() -> APIRouter:
    routes = customer_router()
    routes.dependencies.append(Depends(require_api_key))
    routes.tags.append("staff")
    return routes


router, staff = customer_router(), staff_router()


@router.post("/conversations", status_code=201, response_model_exclude_none=True)
async def start(request: Request, intake: Use[Intake], caller: Bearer) -> Started:
    conversation = await intake.start(request, caller.customer, throttled=not caller.staff)
    url = f"{site_url(request)}/c/{conversation.id}"
    await intake.config.current()
    question = first_question(conversation.language, intake.config.request_types.known)
    question = question.model_copy(update={"at": datetime.now(UTC)})
    return Started(id=conversation.id, url=url, question=question)


@router.post("/conversations/{conversation_id}/messages", status_code=202)
async def send(intake: Use[Intake], visit: ApiVisit, draft: Draft) -> Logged:
    return Logged(id=await intake.post(visit, draft))


@router.post("/conversations/{conversation_id}/answers", status_code=202)
async def answer(answers: Use[Answers], visit: ApiVisit, given: GivenAnswer) -> Logged:
    """409 if the question has closed. 422, naming the field, for a value that does not fit."""
    return Logged(id=await answers.post(visit, given.question_id, given.values))


@router.post("/conversations/{conversation_id}/person", status_code=204)
async def ask_for_person(intake: Use[Intake], visit: ApiVisit) -> None:
    await intake.ask_for_person(visit)


@router.get("/conversations/{conversation_id}/events", response_model=Events)
async def events(
    conversations: Use[Conversations], feeds: Use[Feeds], visit: ApiVisit, after: After
) -> Response:
    """What the bearer may see of the log. With `Accept: text/event-stream`, one event per frame, live."""
    caller, conversation = visit.caller, visit.conversation
    lens = Lens(caller.role, owner=conversation.owner, after=after)
    # A lens that masks needs the earlier events too, to know which addresses to hide.
    start = after if caller.role == "owner" else "0"
    if "text/event-stream" in visit.request.headers.get("accept", ""):
        return stream(feeds.json_frames(conversation, lens, start), caller.unexpired)
    log = await lens.show(await conversations.events(conversation.id, start))
    records = [event.model_dump_json(exclude_none=True) async for event in paced(log)]
    return Response(f'{{"events":[{",".join(records)}]}}', media_type="application/json")


@router.post("/conversations/{conversation_id}/rating", status_code=202)
async def rate(intake: Use[Intake], visit: ApiVisit, rating: Rating) -> Logged:
    return Logged(id=await intake.rate(visit, rating))


@router.post("/proposals/{proposal_id}/confirm")
async def confirm(proposals: Use[Proposals], caller: Bearer, proposal_id: str) -> ProposalState:
    """Confirming twice is confirming once. If the amount has changed: 409, and a new proposal in the log."""
    proposal = await proposals.confirm(proposal_id, caller.verified())
    if proposal.status not in CONFIRMED:
        raise Conflict("proposal_closed" if proposal.id == proposal_id else "amount_changed")
    return ProposalState.of(proposal)


@router.post("/proposals/{proposal_id}/dismiss")
async def dismiss(proposals: Use[Proposals], caller: Bearer, proposal_id: str) -> ProposalState:
    return ProposalState.of(await proposals.dismiss(proposal_id, caller.verified()))


@staff.post("/proposals/{proposal_id}/approve")
async def approve(reviews: Use[Reviews], proposal_id: str, approval: Approval | None = None) -> ProposalState:
    return ProposalState.of(await reviews.approve(proposal_id, API, approval.amount if approval else None))


@staff.post("/proposals/{proposal_id}/reject")
async def reject(
    reviews: Use[Reviews], proposal_id: str, rejection: Rejection | None = None
) -> ProposalState:
    return ProposalState.of(await reviews.reject(proposal_id, API, rejection.reason if rejection else None))


@staff.post("/proposals/{proposal_id}/complete")
async def complete(
    reviews: Use[Reviews], proposal_id: str, completion: Completion | None = None
) -> ProposalState:
    """Ticks off a `requested` proposal that staff have carried out in their shop."""
    return ProposalState.of(await reviews.complete(proposal_id, API, completion.note if completion else None))


@staff.post("/conversations/{conversation_id}/replies", status_code=202)
async def reply(intake: Use[Intake], takeover: Use[Takeover], visit: ApiVisit, draft: Draft) -> Logged:
    """Takes the conversation over: the agents stay silent until it is handed back."""
    text = await intake.masked(visit.conversation, draft.checked_text())
    published = await intake.services.articles.contacts_among(text)
    message = StaffMessage(text=text, author=API, client_id=draft.key(), published=published)
    return Logged(id=await takeover.reply(visit.conversation.id, message, assign=False))


@staff.post("/conversations/{conversation_id}/hand-back", status_code=204)
async def hand_back(takeover: Use[Takeover], visit: ApiVisit) -> None:
    await takeover.hand_back(visit.conversation.id, API)


@staff.post("/conversations/{conversation_id}/resolve", status_code=204)
async def resolve(takeover: Use[Takeover], visit: ApiVisit) -> None:
    await takeover.resolve(visit.conversation.id, API)


@staff.get("/orders/{order_id:path}", response_model_exclude_none=True)
async def order(shops: Use[Shops], order_id: str) -> OrderEntry:
    if found := await shops.order(order_id):
        return OrderEntry.of(found)
    raise NotFound("unknown_order")


@staff.post("/articles", status_code=201)
async def add_article(articles: Use[Articles], new: Writing) -> AddedArticle:
    article = await articles.add(new.title, new.body)
    added = ArticleTitle(id=article.id, title=article.title)
    return AddedArticle(id=added.id, title=added.title, articles=[added])


@staff.get("/articles")
async def find_articles(
    articles: Use[Articles], q: Annotated[str, Query(max_length=4000)] = ""
) -> FoundArticles:
    """Best first. With no query, every article."""
    if q.strip():
        found = [(hit.article_id, hit.title) for hit in await articles.search(q, _ARTICLES_FOUND)]
    else:
        found = [(article.id, article.title) for article in await articles.all()]
    return FoundArticles(articles=[ArticleTitle(id=id_, title=title) for id_, title in found])
