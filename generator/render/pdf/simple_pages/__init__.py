"""Giving WeasyPrint less to do for pages from our own templates, which use little of HTML, CSS and SVG.

Nothing in WeasyPrint is replaced, and what is printed is the same. This package cannot be imported without Pango.
"""
