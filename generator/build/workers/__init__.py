"""The processes that lay out and render, and the work that they are given."""
