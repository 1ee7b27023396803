"""A real Chromium, for the tests that need one."""

import os

import pytest

from generator.render.pdf.browser import find_browser

CHROMIUM = find_browser()
needs_chromium = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium")
