"""Reading other tools' files. What their fields mean is in content/importers/, so the engine knows no game."""
