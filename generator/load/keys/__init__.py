"""The keys of each kind of file, declared once for the loader, the JSON Schema and `gmfolio new`."""
