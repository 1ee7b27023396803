"""Chrome, Edge or Chromium as a printer: finding one, running it, and preparing pages for it."""
