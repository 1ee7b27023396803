"""What every finished page has, whatever is on it."""
