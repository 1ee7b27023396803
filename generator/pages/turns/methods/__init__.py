"""One class for each way of ordering turns, which words it."""
