"""What goes on the table in front of the players, and all that they may know."""
