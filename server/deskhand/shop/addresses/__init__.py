"""Where an order goes: its fields, each country's rules for them, and reading them from text. Pure."""
