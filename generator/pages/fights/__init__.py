"""The GM's fight sheet, and the initiative deck."""
