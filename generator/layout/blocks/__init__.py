"""Giving each kind of block its size in a space, and dividing those that can be divided."""
