"""What format 1 guessed about a character, which a file must now say."""
