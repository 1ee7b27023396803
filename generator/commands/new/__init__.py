"""`gmfolio init` and `gmfolio new`: starter files."""
