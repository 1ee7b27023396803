"""Reading a game night, and the record of what earlier nights have printed."""
