"""Real Deskhand processes on loopback, with a fake model and a fake shop, for the load and fault runs."""
