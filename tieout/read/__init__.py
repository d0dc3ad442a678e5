"""From files to cells. Nothing here decides anything about a row."""
