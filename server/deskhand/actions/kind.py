"""What a kind of action declares. Each module in `kinds/` has one subclass of `Kind`.

docs/development/adding-a-kind-of-action.md has a worked example.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, Field

from deskhand.actions.change_request import ChangeRequest
from deskhand.actions.policy import Decision, Declined, Facts, Policy
from deskhand.actions.proposal import Proposal
from deskhand.actions.questions import Ask
from deskhand.actions.remainder import Claim
from deskhand.conversations.questions import Values
from deskhand.languages import Language
from deskhand.shop.catalogue import Catalogue
from deskhand.shop.interface import Shop
from deskhand.shop.orders import Order

UNSURE = "?"  # before the name of an order or an item: the customer picks, and what is named comes first
WHICH_ORDER = (
    "The order number or the item's name, as the customer typed it. Leave it out if they named none. "
    f"Give “{UNSURE}” to have them pick one."
)
ASKED = "The desk now asks the customer, with buttons or a form. Ask nothing yourself."

Form = Mapping[str, Sequence[str]]  # each field's values, as they were posted


class Fields(BaseModel):
    """What a kind needs to know. A model fills these in as its tool's arguments, and reads the docstring."""

    order_id: Annotated[str | None, Field(description=WHICH_ORDER)] = None


@dataclass(frozen=True)
class Records:
    """What a customer's words are read against."""

    order: Order  # the one that they mean
    orders: Sequence[Order]  # all of theirs
    claims: Sequence[Claim]  # on that order
    catalogue: Catalogue
    language: Language  # for a question
    means_the_order: bool = False  # their words were surely about all of it
    phone_region: str = ""  # the shop's
    earlier: Mapping[str, Any] = field(default_factory=dict)  # the fields as its last call on it left them
    has_photo: bool = False  # from the customer, in this conversation
    policy: Policy | None = None  # where it may spare the customer a question
    may_have_a_reason: bool = False  # their words went beyond a plain wish to return it


class Unclear(Exception):
    """The fields do not settle what is wanted. `ask` is for the customer, and `facts` for the model."""

    def __init__(
        self, cause: str, ask: Ask | None = None, *, withdraws_card: bool = False, **facts: Any
    ) -> None:
        self.cause = cause
        self.ask = ask
        self.withdraws_card = withdraws_card  # an open card of this kind is now in doubt too
        self.facts = facts


class Kind:
    """The defaults make a request that moves no money, and that staff carry out as a task."""

    # Also the name of its template in templates/actions/kinds/, and of its messages under `kinds:`.
    name: ClassVar[str]
    prefix: ClassVar[str] = "RQ"  # of its proposals' numbers
    icon: ClassVar[str] = "clipboard-list"  # an id in static/vendor/lucide.svg
    rank: ClassVar[int] = 100  # staff pages list the lowest first

    fields: ClassVar[type[Fields]] = Fields
    staff_can_offer: ClassVar[bool] = True  # by the `form` in its template
    tool: ClassVar[str | None] = None  # the name under which agents call it
    specialists: ClassVar[tuple[str, ...]] = ()  # who get that tool without listing it in their files
    advice: ClassVar[Mapping[str, str]] = {}  # what a model should do on each cause of its own

    before_shipping: ClassVar[bool] = False  # it is possible only until the order ships
    pays_back: ClassVar[bool] = False  # a question about a refund's progress may be about it
    refunds: ClassVar[bool] = True  # its amount, if it has one, is money that goes back
    resends: ClassVar[bool] = False  # its items go out again, so they must be in stock
    deed: ClassVar[str | None] = None  # what the claim check lets a reply say once it is done
    # What counts as its topic on the dashboard: each offer, or each call of its tool, even a refused one.
    topic_from: ClassVar[Literal["proposal", "tool"]] = "proposal"

    def fits(self, order: Order) -> bool:
        """Whether staff can offer it on this order, and a customer who names none may mean this one."""
        return order.unshipped if self.before_shipping else order.status != "cancelled"

    async def request(self, given: Any, records: Records) -> ChangeRequest:
        """From the `fields` that a model gave. Raises `Unclear`.

        What it settles on the way it may write to `given`, which is kept until the answer comes.
        """
        return self._with_details(given)

    def answered(self, given: Any, values: Values, order: Order) -> None:
        """Write the answer to its question into `given`. `request` is then called again."""
        for name in values.keys() & self.fields.model_fields.keys():
            setattr(given, name, values[name][0])

    def beside_card(self, given: Any, records: Records) -> Ask | None:
        """A question that goes with its card, and that need not be answered."""
        return None

    async def request_from_staff(self, form: Form, records: Records) -> ChangeRequest:
        """From the form in its template."""
        typed = {name: values[0].strip() for name, values in form.items() if values[0].strip()}
        return self._with_details(self.fields.model_validate(typed))

    def decide(self, facts: Facts, policy: Policy) -> Decision:
        """Pure: whether it is possible, and what it comes to. It is asked again when the customer confirms.

        The limits on amounts are applied afterwards, to every kind alike.
        """
        raise NotImplementedError

    def obstacle(self, proposal: Proposal, order: Order, others: Sequence[Proposal]) -> str | None:
        """Why it can no longer be done: the order may have moved on while a review waited."""
        if order.status == "cancelled":
            return "already_cancelled"
        return "already_shipped" if self.before_shipping and not order.unshipped else None

    def is_carried_out_by(self, shop: Shop) -> bool:
        """Whether it is sent to that shop's `apply`. If not, it becomes a task for staff."""
        return False

    def message(self, part: Literal["name", "done", "confirm", "offer"]) -> str:
        """The key of one of its messages."""
        return f"kinds.{self.name}.{part}"

    def _with_details(self, given: Fields) -> ChangeRequest:
        values = given.model_dump(mode="json", exclude={"order_id"}, exclude_none=True)
        return ChangeRequest(kind=self.name, details={name: str(v) for name, v in values.items()} or None)


class Removed(Kind):
    """Stands in for a kind whose module is gone, so that its proposals can still be read and closed."""

    name = "tool"  # whose template and messages say no more than "Request"

    def decide(self, facts: Facts, policy: Policy) -> Decision:
        return Declined("amount_changed")
