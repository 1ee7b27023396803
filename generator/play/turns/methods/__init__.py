"""One module for each way of ordering turns."""
