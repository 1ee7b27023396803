"""A print job's PDF, from those of its documents."""
