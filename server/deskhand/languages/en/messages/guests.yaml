guest:
  prove_again: If this is your conversation, type the order's number and its email or phone to go on.

say:
  one_turn:
    card: Nothing has been changed yet. To confirm it, open this conversation's page and give the order's number and its email or phone there, or sign in.
    question: "{prompt} Please send the whole request in one message, with the order's number and its email or phone again."
