"""What a night may end with, and what rests and levels then do."""
