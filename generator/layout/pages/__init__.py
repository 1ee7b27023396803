"""Documents that fill whole pages: sheets, fight sheets and the GM screen."""
