"""Where a game's text meant something else in format 1."""
