"""The keys of a game's files."""
