"""From tables to files. Nothing here works out a figure."""
