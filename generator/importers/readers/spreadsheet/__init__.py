"""A spreadsheet's CSV, for any game."""
