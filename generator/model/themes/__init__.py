"""A theme, and the kinds of length in it."""
