"""Reading the map of a fight or a scene."""
