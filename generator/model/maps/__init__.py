"""A map, as its file gives it."""
