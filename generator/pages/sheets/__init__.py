"""The pages about one character or foe: its sheet, its stat block and its cards."""
