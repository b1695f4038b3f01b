"""Orders from a shop's own exports. `importer.py` is the way in."""
