"""Turning messages, Markdown, lengths and formulas into words, for any page."""
