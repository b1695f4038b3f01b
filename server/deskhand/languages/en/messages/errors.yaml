error:
  already_decided: Someone else has just dealt with this.
  amount_changed: The amount has changed. Please confirm the new proposal.
  bad_event_id: That is not an event id.
  bad_name: A name has 1 to 60 letters, digits or spaces.
  bad_request: "That request is not valid. {faults}"
  bad_token: That token is not valid.
  costly_photo: That picture is too complex to open. Please send a smaller one, or a screenshot of it.
  customer_only: Only the customer can answer a proposal.
  empty_message: Type a message first.
  expired_token: That token has expired. Please sign in again.
  long_message: That message has {length} characters, and the limit is {limit}. Please shorten it.
  name_taken: There is already an account named {name}.
  no_identity_secret: That token is not valid. Customer tokens need DESKHAND_IDENTITY_SECRET to be set.
  old_link: That sign-in link has expired. Start the demo again for a new one.
  other_customer: This belongs to another customer.
  other_site: This form was sent from another site.
  proposal_closed: That proposal is no longer open.
  question_closed: That question has closed. Please go on below.
  server_error: Something went wrong on our side. Please try again.
  short_password: A password needs at least {length} characters.
  shop_down: The shop's order system is not answering. Try again in a little while, or ask for a person.
  sign_in: Please sign in to do that.
  staff_only: This needs the API key.
  staff_sign_in: Your sign-in has ended. Please sign in again.
  store_down: The desk is unavailable for a moment. Please try again.
  too_frequent: That was too often. Please try again in {seconds} seconds.
  too_large: That is too large to send.
  unknown_article: There is no such article.
  unknown_conversation: There is no such conversation. Check that the link is complete.
  unknown_order: There is no such order.
  unknown_page: There is no such page.
  unknown_proposal: There is no such proposal.
  wrong_password: The name or the password is wrong.
  wrong_status: "That cannot be done now: the proposal's status is “{status}”."
  admin_only: Only an admin can do that.
  bad_address: Type the full new address.
  bad_amount: Type an amount above zero and below {most}, in digits alone, such as 120.50.
  bad_contact: Type an email address or a phone number.
  bad_holiday: "“{text}” is not a date or a range of dates. Write 2027-01-01, or 2027-02-05 to 2027-02-12."
  bad_hours: "“{text}” is not a span of time. Write it like 09:00-18:00."
  decided_by: "{name} has already decided this."
  huge_photo: That picture has over {megapixels} megapixels. Please send a smaller one.
  large_photo: That picture is over {megabytes} MB. Please send a smaller one.
  last_admin: At least one admin must remain.
  no_items: Choose at least one item.
  no_reason_given: Give a reason. The customer will see it.
  no_title: Give it a title.
  not_a_photo: That file is not a JPEG, PNG, WebP, HEIC or AVIF picture or a PDF, or it is damaged.
  not_the_same_id: To erase this customer, type again what you searched for.
  paid_since: The customer has paid {amount} since this was confirmed. Reject it, then start a new cancellation.
  stale_form: Someone else changed these settings after you opened this page. Open it again in a new tab to see their change.
  stale_page: This page is from an earlier sign-in. Reload it and try again.
  title_taken: There is already one titled “{title}”.
  too_many_photos: A conversation takes at most {limit} pictures.
  translation_changed: The translation changed a number or a link, so nothing was sent. Try again, or send it untranslated.
  translation_failed: The translation failed, so nothing was sent. Try again, or send it untranslated.
  unknown_account: There is no active account named {name}.
  unknown_customer: Nothing is held about that customer.
  unknown_photo: There is no such picture.
  bad_limit: "“{text}” is not a plain amount. Write it like 1500 or 1500.00."
  code_needed: Press Confirm on the card to get a one-time code.
  code_not_sent: The code could not be sent. Please try again, or ask for a person.
  no_such_order: No order has that number and that email or phone. Please check both.
  origin_not_allowed: "{origin} may not show this chat. An admin can allow it under Settings, Brand and widget."
  wrong_code: That code is wrong or has expired. Check it, or press Confirm again for a new one.
