account:
  back: Back to sign-in
  cancel: Cancel
  email: Email
  email_intro: If you forget your password, a link to reset it goes to this address.
  freed: "Conversations put back in the queue for anyone to take: {count}"
  more: Password, email and two-step sign-in
  optional_email: Email, for reset links (optional)
  own: Your password, email and two-step sign-in
  save_email: Save email

reset:
  title: Reset your password
  ask_admin: "An admin can set a new password for you on the Team page. If you are the only admin, run this on the server:"
  forgot: Forgot your password?
  intro: If your account has an email address, we send a link to it. The link works once, for {minutes} minutes.
  name: Your name or email
  no_mail: This desk is not set up to email reset links.
  send: Email a reset link
  set: Set password
  mail:
    subject: "Reset your password for the {shop} support desk"
    text: |
      Hello {name},

      To choose a new password for the {shop} support desk, open this link:

      {url}

      It works once, for {minutes} minutes. If you did not expect it, ignore this message: your password stays as it is.

second_factor:
  title: Two-step sign-in
  again: Set up again
  again_intro: For a new phone or new recovery codes, set it up again. The old ones then stop working.
  ask: "{name}, enter the code that your authenticator app shows."
  code: Six-digit code from the app
  codes_left: "Recovery codes left: {count}."
  codes_title: Your recovery codes
  continue: I have saved them
  download: Download
  intro: After your password, Deskhand also asks for a code from an authenticator app on your phone (TOTP).
  is_on: Two-step sign-in is on.
  is_required: This desk requires two-step sign-in of everyone.
  keep_codes: If you lose your phone, each of these codes signs you in once, with your password. Keep them apart from the phone. They are not shown again.
  lost: Lost your phone?
  no_codes: "With no code left, ask an admin to reset your two-step sign-in. If you are the only admin, run this on the server:"
  not_yet: Two-step sign-in not set up
  open_app: Open the app on this device.
  or_type: "Or type this key into it:"
  qr_code: QR code for your authenticator app
  recover: Use recovery code
  recovery_code: Recovery code
  require: Require it of everyone
  require_intro: Each person can turn it on for their own account. If you require it, those without it are signed out at once, and set it up when they next sign in.
  reset: Reset two-step sign-in
  reset_sure: "{name} will be signed out, and their app and recovery codes will stop working. Are you sure that it was they who asked?"
  scan: Scan this with an authenticator app, such as Google Authenticator or Microsoft Authenticator.
  set_up: Set up two-step sign-in
  stop_requiring: Stop requiring it
  turn_off: Turn off two-step sign-in
  turn_on: Turn on

done:
  colleagues_password_set: The password is set, and they are signed out. Tell them the new one.
  disabled: The account is disabled.
  not_in_time: That sign-in has ended. Please sign in again.
  password_set: Your password is set. Sign in with it.
  recovered: That recovery code is used up. If your phone is lost, set up two-step sign-in again below.
  reset_asked: If that account exists and has an email address, a link is on its way. Look in your spam folder too.
  reset_sent: The link has been sent.

error:
  bad_staff_email: Write one email address, such as ada@shop.example.
  no_reset_address: "{name} has no email address, or is disabled."
  no_reset_mail: To email reset links, Deskhand needs DESKHAND_SMTP_URL, DESKHAND_MAIL_FROM and DESKHAND_PUBLIC_URL.
  old_reset_link: That link has expired, or has been used.
  own_account: Change your own under Settings, Your account.
  own_second_factor_first: To require it, first set up two-step sign-in for your own account.
  reset_not_sent: "The link did not go out. {detail}"
  second_factor_locked: Your app's key was saved under another secret key, so its codes cannot be checked. Use a recovery code.
  second_factor_required: This desk requires two-step sign-in, so it cannot be turned off.
  used_app_code: That code has been used. Wait for your app to show the next one.
  wrong_app_code: That code is wrong. Enter the one that your app shows now, and check your phone's clock.
  wrong_current_password: Your current password is wrong.
  wrong_recovery_code: That recovery code is wrong, or has been used.

audit:
  email_changed: Changed an account's email
  password_reset: Reset a password
  recovery_code_used: Signed in with a recovery code
  reset_link_sent: Emailed a reset link
  second_factor_optional: Stopped requiring two-step sign-in
  second_factor_removed: Removed two-step sign-in
  second_factor_required: Required two-step sign-in
  second_factor_set_up: Set up two-step sign-in
