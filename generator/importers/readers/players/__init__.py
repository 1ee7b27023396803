"""Players' characters, whichever tool they come from."""
