"""A new address in a customer's words: where it starts and ends, and whether it is one."""

from deskhand.shop.addresses.messages import amends, mentions, touches_address


def split_addresses(text: str) -> tuple[str, list[str]]:
    """The text without its new addresses, whose words would pass for ids and requests, and those addresses.

    Each has the recipient and the phone that came with it.
    """
    rest, addresses, early, at = "", [], "", 0
    for mention in mentions(text):
        start, end = mention.span
        if mention.is_sure:
            addresses.append(mention.text + early)
        elif addresses and mention.fields:
            addresses[-1] += f", {mention.text}"
        else:
            early += f", {mention.text}" if mention.fields.keys() & {"name", "phone"} else ""
            continue
        rest, at = f"{rest}{text[at:start]} ", end
    return (rest + text[at:]).strip() if addresses else text, addresses


def gives_address(text: str) -> bool:
    """Whether a message after the address's form or card gives or amends an address, or a part of one.

    A bare number or name does, so look first for the customer's own order ids and items.
    """
    return touches_address(text)


def amends_address(text: str) -> bool:
    """Whether the words name a part of an address and its new value, even as a first message."""
    return amends(text)
