"""Line drawings: borders, dividers, a theme's artwork and maps."""
