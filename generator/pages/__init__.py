"""Which blocks each document has, and their wording. A page for players is built without secrets."""
