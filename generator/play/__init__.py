"""Figures, rosters, turn orders, loot and distances. Every roll is made here, and nothing here knows of paper."""
