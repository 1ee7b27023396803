"""One reader for each tool. They alone may speak in the terms of the game that their tool is for."""
