decision:
  approved_by: First approved by
  completed_by: Marked done by
  stuck: The shop is not answering. Deskhand keeps trying, so do not do this by hand yet. Once you stop it, you can check your shop and choose “Done in the shop” or “Reject”.
  take_over: Stop trying, and do it by hand
  unknown: This may already have gone through. Look in your shop first, and do it there only if it is missing. Deskhand will not send it again.

error:
  completed_by: "{name} has already marked this as done."
  take_over_first: This may have reached the shop, and Deskhand is still trying. Stop it first, on the proposal's page.

audit:
  taken_over: Stopped waiting for the shop
