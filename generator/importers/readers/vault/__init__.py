"""Obsidian notes with Fantasy Statblocks in them."""
