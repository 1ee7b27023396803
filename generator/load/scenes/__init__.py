"""Reading a place that is not a fight."""
