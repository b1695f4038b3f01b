"""Customers' personal data. The staff pages and the retention job start at `service.py`."""
