__version__ = "1.0.0"
FORMAT = 2  # of the files that a GM writes
JSON_FORMAT = 1  # of what show prints, and of the printed and imported records
