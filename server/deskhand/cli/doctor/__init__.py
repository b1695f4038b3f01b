"""Checks what Deskhand depends on, and says how to fix each problem."""
