audit:
  country_changed: Changed the country, or what follows from it

country:
  title: Country
  intro: Say where your shop is, and Deskhand suggests the settings that follow from it.
  country: Your shop's country
  choose: Choose…
  suggest: Suggest settings
  suggested: "Suggested for {country}. Change what does not fit, then press Save."
  in_use: "Until then, Deskhand uses {currency}, {zone} and the phone numbers of {region}."
  other_zones: Other time zones
  amounts_stay: Your refund limits and fees are in {currency}. With another currency they keep their figures, so check them under Refund policy.
  orders_stay: Imported orders keep their currency and times. If their file named no currency or time zone, import it again after changing these.
  phone_region: Country of phone numbers
  phone_hint: A number with no country code is read as one of this country, whether a guest types it or an order has it. This holds for orders that are already imported too.
  fits: Suggested
  keep_policy: Keep the policy as it is
  policy_in_use: "{percent}% is refunded within {days} days."
  no_preset: There is no preset for this country's law, so a common policy of 30 days is suggested.

first_account:
  title: Create the first account
  intro: This account is an admin. Customers see its name beside its replies.
  password: Password, of at least {length} characters
  again: The password again
  submit: Create the account
  no_link: Nobody has an account yet. To create the first, open the link that Deskhand printed when it started.

error:
  first_account_link: This link does not create an account here. Open the one that Deskhand printed when it started.
  first_account_passwords: The two passwords differ. Type them again.
