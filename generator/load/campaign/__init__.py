"""A campaign's folder: which files it has, of what kind, and the settings that they share."""
