"""What a print job holds, and the cover that explains it."""
