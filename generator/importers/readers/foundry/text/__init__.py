"""Descriptions and attacks, in the words that Foundry shows."""
