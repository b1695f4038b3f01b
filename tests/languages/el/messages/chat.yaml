page:
  new_chat: Νέα συνομιλία
