"""Measuring text, and the ticks that stand among it, and breaking it into lines."""
