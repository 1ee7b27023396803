"""One module for each way of ordering turns, with a type for what it rolled."""
