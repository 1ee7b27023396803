"""A fight with everything rolled, and how it opens."""
