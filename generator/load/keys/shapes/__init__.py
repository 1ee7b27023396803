"""The shapes that a key's value can have. Each says in JSON Schema what it would read."""
