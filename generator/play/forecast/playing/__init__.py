"""Playing one fight to its end. These loops run many thousands of times, so they look up and never work out."""
