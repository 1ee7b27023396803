dungeonsheets_version = "0.19.0"
sheet_type = "gm"
session_title = "Low Tide"
party = ["hesper.py", "odo.py", "ragna.py", "wick.py"]
monsters = ["ogre", "ghoul", "wight", "skeleton", "zombie"]
