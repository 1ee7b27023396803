"""Reading what a game puts on its pages, and writing the sections that it leaves to gmfolio."""
