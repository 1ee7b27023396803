"""From blocks to placed blocks and pages: every length, all from the theme.

Text is measured with the fonts' own widths and every page break is decided here, so that the HTML prints the same
from a browser and needs no Pango. Lengths are in millimetres, and type sizes in points.
"""
