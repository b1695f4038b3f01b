"""PDF and Word files as Markdown."""
