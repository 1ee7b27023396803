"""What every other package stands on: problems, limits, digests, the version, and where our own files are."""
