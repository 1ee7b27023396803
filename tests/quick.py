"""Keeping `make quick` quick: a test that makes a PDF or starts a process must be marked slow."""

import subprocess
from multiprocessing.process import BaseProcess

import pytest

from generator.render.pdf import with_weasyprint


def pytest_sessionstart():
    with_weasyprint.load_error()  # now, since looking for Pango starts processes


def refuse(*arguments, **options):
    pytest.fail("this test makes a PDF or starts a process; mark it @pytest.mark.slow")


@pytest.fixture(autouse=True)
def slow_only_if_marked(request):
    with pytest.MonkeyPatch.context() as patch:
        if not request.node.get_closest_marker("slow"):
            patch.setattr(with_weasyprint, "render_pdf", refuse)
            patch.setattr(BaseProcess, "start", refuse)
            patch.setattr(subprocess.Popen, "_execute_child", refuse)
        yield
