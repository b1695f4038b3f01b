"""What `deskhand demo` shows, and what scenarios start from."""
