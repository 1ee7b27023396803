"""The work of the commands that build nothing. Nothing here prints or exits."""
