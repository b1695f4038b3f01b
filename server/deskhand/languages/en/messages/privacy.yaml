unverified:
  badge: Unverified
  not_signed_in: Guest, not signed in
  preview: "[Unverified] {text}"
  sender: Sent with no proof of identity

privacy:
  contacts: Contacts
  erase_there: Erase these in your shop
  find_by: Customer id, email or phone
  in_shop: In your shop
  kept: These conversations mention their email or phone, but may be someone else's, so they are not exported or erased. Open each to decide.
  not_signed_in: not signed in
  several: This leads to {count} different customers. Export or erase each by itself.

error:
  several_customers: That leads to several customers. Find it on the Privacy page and choose one.
