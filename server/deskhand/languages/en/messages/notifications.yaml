done:
  queued: Queued. The result appears under Recent deliveries.

audit:
  channel_added: Added a destination
  channel_removed: Removed a destination
  channel_unlocked: Entered a destination's address again
  channel_tested: Sent a test to a destination
  delivery_retried: Retried a delivery

error:
  destination_mailbox: Give one email address, such as team@example.com.
  destination_name: A destination's name has 1 to {length} characters.
  destination_name_taken: There is already a destination named {name}.
  destination_needs_secret: A signed webhook needs a secret.
  destination_needs_smtp: To send email, set DESKHAND_SMTP_URL and DESKHAND_MAIL_FROM.
  destination_takes_no_secret: This kind of destination has no secret. Leave it empty.
  destination_url: Paste the webhook's whole URL, starting with https:// or http://.
  unknown_destination: That destination has been removed.
  unknown_delivery: That delivery is no longer kept.

notifications:
  title: Notifications
  intro: Where alerts, new approvals and reports are sent. Each report chooses its own destinations.
  empty: No destinations yet.
  url: Webhook URL
  locked: The address and secret of {name} were saved under another secret key, so nothing reaches it. Enter them again, or restart Deskhand with that key (DESKHAND_SECRET_KEY, or the old data folder's secret.key).
  new: New destination
  name: Name
  kind: Kind
  address: Webhook URL or email address
  secret: Secret
  secret_hint: A Feishu or DingTalk bot that checks signatures gives you its secret. URLs and secrets are never shown again.
  language: Language
  send_test: Send a test
  remove: Remove
  confirm_remove: Remove {name}? What is waiting for it will not be sent.
  kinds: {wecom: WeCom, feishu: Feishu, dingtalk: DingTalk, slack: Slack, email: Email, webhook: Signed webhook}
  topics: {alerts: Alerts, approvals: New approvals}
  gets: {alerts: Send it alerts, approvals: Send it new approvals}
  test:
    title: Deskhand test
    text: "{who} sent this to check the destination {destination}."
  deliveries:
    title: Recent deliveries
    empty: Nothing has been sent in the last 14 days.
    parts: "Parts that arrived: {sent} of {parts}."
    next_try: "Next try: {when}."
    retry: Retry
    status: {waiting: Waiting, sent: Sent, failed: Failed}
  causes:
    address: The address is wrong, or no longer in use.
    fault: Deskhand could not build or send the message.
    locked: The destination's address cannot be decrypted. Enter it again above.
    no_answer: No answer came, so it may or may not have arrived.
    no_smtp: DESKHAND_SMTP_URL is no longer set.
    not_understood: The answer was not what this kind of destination gives. Check the kind and the URL.
    refused: The message was refused.
    removed: The destination was removed.
    security: The bot's security check failed. Check its secret, keywords and allowed IP addresses, and this server's clock.
    too_fast: The service asked for fewer messages.
    trouble: The service is having trouble.
    unreachable: The service could not be reached.
