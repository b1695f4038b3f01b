"""Customers who have a goal, open with one message, and then use only what is offered."""
