"""Documents, blocks and spans: what pages/ hands to layout/. They have every word, and no length."""
