"""Rolling for loot, and on the tables that a GM keeps."""
