"""Deciding what a campaign turns into, and which of it must be made again."""
