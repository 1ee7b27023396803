"""A character's figures as spans: phrases, and boxes to tick."""
