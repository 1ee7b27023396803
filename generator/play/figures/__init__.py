"""Working out the figures of a game, a character and an item, each with its working."""
