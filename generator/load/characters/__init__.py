"""Reading characters and foes, what they carry, and the library that they draw on."""
