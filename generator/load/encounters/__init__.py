"""Reading a fight, and who takes part in it."""
