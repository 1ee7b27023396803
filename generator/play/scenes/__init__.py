"""A scene with everything rolled."""
