"""Text as people write it: its words, what to mask in it, and tables in files."""
