"""A quicker way through WeasyPrint, for pages from our own templates. It must change nothing that is printed.

Only this package leans on WeasyPrint's insides, and it cannot be imported without Pango.
"""
