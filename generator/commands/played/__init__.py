"""`gmfolio played`: carrying what a night ended with into the campaign's files."""
