"""Changes to orders: the kinds of action, the policy, proposals, and carrying them out."""
