"""Who a customer is: a token that the shop's site signed, or a pass that we did. Never what a model said."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Literal

import jwt
from pydantic import BaseModel, ConfigDict, Field, SecretStr

from deskhand.errors import Unauthorized

GUEST_PREFIX = "guest:"


class Customer(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    id: str = Field(min_length=1)
    name: str | None = None
    email: str | None = None
    phone: str | None = None
    order_id: str | None = None  # a guest's pass is for this one order
    # A guest who has shown only an order's contact owes a code, or is unverified if none can be sent.
    proof: Literal["token", "code", "code_due", "unverified"] = "token"

    def may_see(self, order_id: str) -> bool:
        return self.order_id in (None, order_id)

    def is_same(self, other: "Customer") -> bool:
        """A buyer's passes share an id, for the limits' sake, but each proves only its own order."""
        return (self.id, self.order_id) == (other.id, other.order_id)


def verify_token(token: str, secret: SecretStr | None) -> tuple[Customer, datetime]:
    """The token's customer, and until when it holds."""
    if secret is None:
        raise Unauthorized("no_identity_secret")
    customer, until = _verify(token, secret, ("name", "email", "phone"))
    if customer.id.startswith(GUEST_PREFIX):
        raise Unauthorized("bad_token")
    return customer, until


def verify_pass(token: str, secret: SecretStr) -> tuple[Customer, datetime]:
    return _verify(token, secret, Customer.model_fields)


def sign_token(customer: Customer, secret: SecretStr, lifetime: timedelta) -> str:
    claims = customer.model_dump(exclude={"id"}, exclude_defaults=True)
    claims |= {"sub": customer.id, "exp": datetime.now(UTC) + lifetime}
    return jwt.encode(claims, secret.get_secret_value(), algorithm="HS256")


def _verify(token: str, secret: SecretStr, trusted: Iterable[str]) -> tuple[Customer, datetime]:
    try:
        claims = jwt.decode(
            token,
            secret.get_secret_value(),
            algorithms=["HS256"],
            # Shops' ids are often numbers, and their clocks often run a little ahead.
            options={"require": ["exp", "sub"], "verify_sub": False, "verify_iat": False},
        )
        fields = {name: claims[name] for name in trusted if name in claims}
        customer = Customer.model_validate(fields | {"id": claims["sub"]})
        customer.model_dump_json()  # fails on half a character, which the store could not hold
        return customer, datetime.fromtimestamp(int(claims["exp"]), UTC)
    except jwt.ExpiredSignatureError:
        raise Unauthorized("expired_token") from None
    except (jwt.InvalidTokenError, ValueError, OverflowError, OSError):  # the last two, from a huge `exp`
        raise Unauthorized("bad_token") from None
