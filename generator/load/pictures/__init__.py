"""Checking a campaign's pictures, and making them fit to print."""
