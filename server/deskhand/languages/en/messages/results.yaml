# Whether conversations were finished with no person, and where the others stopped.
results:
  finished:
    title: Finished with no person
    done: A change was done
    solved: Rated solved, with no change
  meaning:
    done: Done means that the customer confirmed a change, such as a refund or a new address, your shop carried it out, and no question or offer was left open.
    solved: Without a change, only the customer's rating of solved counts, unless they asked something more after it. An answer followed by silence does not.
    never: A conversation never counts if it is rated not solved, if it went to staff, or if they had to approve or carry out something, as they do for all imported orders.
  left_out: "Left out, because they were erased before this was counted: {count:,}"
  others: Where the others stopped
  stopped:
    title: Not finished
    person: Passed on, or staff wrote
    task: Needed staff to approve or do it
    unsolved: Rated not solved
    question: Left at a question
    not_done: Confirmed, and not carried out
    offer: Did not confirm the offer
    refused: Got a no, or no answer
    answered: Answered, then silence
  need:
    title: By need
    track: Track an order
    return: Return or report a problem
    exchange: Exchange an item
    cancel: Cancel an order
    address: Change the address
    product: Products and policies
    request: A request for staff
    tool: Your own tools
    unknown: Need not known
  question:
    title: The question at which they left or went to staff
    need: What do you need?
    message: Say it in your own words
    sign_in: Sign in, or find your order
    order: Which order?
    items: Which items?
    quantity: How many?
    reason: What is the reason?
    remedy: Which remedy?
    variant: Which size or colour?
    address: What is the new address?
    photo: Can you send a photo?
    product: Which product?
    return: Which return?
    tracking_number: What is the return's tracking number?
    withdraw: Cancel the return?
