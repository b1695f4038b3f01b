"""Where alerts, new approvals and reports are sent."""
