"""From placed blocks to HTML, SVG and CSS."""
