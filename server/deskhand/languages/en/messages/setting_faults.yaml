error:
  short_secret: That secret is short enough to guess. Use at least {length} characters, or press “Make a secret”.
  setting:
    address_alone: "Give the site's address alone, with no ? or # in it."
    currency: “{value}” is not a currency code such as CNY or USD.
    host: The address must name a host, with no user, password or spaces.
    https: The address must start with https://, since the key travels with each call.
    json_object: 'Write a JSON object such as {{"temperature": 0.2}}.'
    key: A key may hold only ASCII letters, digits and symbols. Copy it again.
    list: Write the names with no brackets or quotes, one per line or with commas between them.
    origin: “{value}” is not a site's address such as https://shop.example.
    own_fields: Leave out {names}, which Deskhand decides.
    region: “{value}” is not a country code such as CN or US.
    url: The address must start with {starts}, and any port must be a number.

secret:
  copied: Copied.
  copy: Copy
  hint: Copy it into the system that checks these calls before you save. It is never shown again.
  make: Make a secret
