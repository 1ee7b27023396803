"""The sizes of a table, and where it may be divided."""
