"""How a fight is likely to go, from playing it many times."""
