"""`gmfolio show`: figures as plain data."""
