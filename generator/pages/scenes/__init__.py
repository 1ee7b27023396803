"""The GM's key to a scene, and what it says of rooms, people, shops and tables."""
