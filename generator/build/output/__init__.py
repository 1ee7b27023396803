"""The output folder, and the record of what it holds."""
