# The questions that code asks, whichever model answers.
question:
  separator: ", "
  label:
    items: Items
    message: Your message
    need: What you need
    order: Order
    quantity: Quantity
    reason: Reason
    variant: Size or colour
  need:
    address: Change the address
    cancel: Cancel an order
    exchange: Exchange an item
    other: Something else
    person: Talk to a person
    product: Ask about a product
    return: Return or report a problem
    track: Track an order
  prompt:
    first: What can I help you with?
  fault:
    long: That is too long.
    missing: This is needed.
    not_offered: That is not one of the options.
    several: Choose only one.
    unknown: The question has no such field.

error:
  bad_answer: "{label} ({field}): {fault}"
