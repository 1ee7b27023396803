"""Who is in a fight, and how hard they make it."""
