import argon2
from argon2.profiles import RFC_9106_LOW_MEMORY

from support.site import PASSWORD


def test_a_password_is_stored_at_full_strength_and_signs_in(site, cheap_passwords):
    cheap_passwords.undo()

    account = site.call(site.desk.accounts.get, site.account("Ada"))

    assert argon2.extract_parameters(account.password_hash) == RFC_9106_LOW_MEMORY
    assert site.client().post("/staff/sign-in", data={"name": "Ada", "password": PASSWORD}).status_code == 303
