"""From a file on the disk to a tree of raw text with positions, and reading that tree key by key."""
