"""Line drawings: ticks, ruled lines and maps."""
