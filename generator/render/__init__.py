"""From placed blocks to HTML, SVG and PDF. Nothing here decides what fits."""
