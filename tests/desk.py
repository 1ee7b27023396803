"""Using the preview's forms: by their HTML alone, and from a real `gmfolio serve`."""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from generator.build.options import checked_options
from generator.preview.app import preview_app
from generator.preview.live import LiveOutput

PATIENCE = 180_000


@contextmanager
def running(*command, **options):
    """Gives the address that it says it is serving."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        finally:
            process.terminate()
            process.communicate()


def served(*arguments):
    return running(sys.executable, "-m", "generator", "serve", *arguments, "--port", "0")


@contextmanager
def double_clicked(launcher, programs=Path(sys.executable).parent):
    """Gives the address that it opens, which a stand-in for the desktop takes down. `programs` may hold gmfolio."""
    with tempfile.TemporaryDirectory() as desktop:
        opened = Path(desktop, "opened")
        for name in ("xdg-open", "open"):
            Path(desktop, name).write_text(
                f'#!/bin/sh\nprintf %s "$1" > "{opened}.new" && mv "{opened}.new" "{opened}"'
            )
            Path(desktop, name).chmod(0o755)
        path = os.pathsep.join((desktop, str(programs), os.defpath))
        with running(launcher, cwd=desktop, env=os.environ | {"PATH": path, "HOME": desktop}):
            deadline = time.monotonic() + PATIENCE / 1000
            while not opened.exists() and time.monotonic() < deadline:
                time.sleep(0.05)
            yield opened.read_text()


def wait_for_the_build(page):
    expect(page.get_by_role("status")).to_contain_text(re.compile("Up to date|Built, but"), timeout=PATIENCE)


def opened_pdf(page, label):
    """Clicks a job's button, which opens it in a tab of its own, and gives the bytes."""
    with page.context.expect_event("response", lambda each: each.url.endswith(".pdf"), timeout=PATIENCE) as opened:
        page.get_by_role("link", name=label).first.click(timeout=PATIENCE)
    for tab in page.context.pages[1:]:
        tab.close()
    # The viewer keeps them to itself. Asking for them as a script does is not opening the job again.
    return page.request.get(opened.value.url, headers={"Sec-Fetch-Dest": "empty"}).body()


def fields_of(form):
    """What a browser would send."""
    sent = {}
    for field in form.select("input[name], select[name], textarea[name]"):
        values = sent.setdefault(field["name"], [])
        if field.name == "textarea":
            values.append(field.text.removeprefix("\n").replace("\n", "\r\n"))
        elif field.name == "select":
            option = field.select_one("[selected]") or field.option
            values.append(option.get("value", option.text))
        elif field.get("type") not in ("checkbox", "radio", "file") or field.has_attr("checked"):
            values.append(field.get("value", ""))
    return sent


class Shown:
    """One of the preview's pages."""

    def __init__(self, client, response):
        self.client, self.status, self.address = client, response.status_code, response.request.full_path
        self.html = BeautifulSoup(response.text, "html.parser")

    @property
    def text(self):
        return " ".join(self.html.main.get_text(" ").split())

    def send(self, typed, form="#form"):
        element = self.html.select_one(form)
        address, fields = element.get("action", self.address), fields_of(element) | typed
        response = self.client.post(address, data=fields, headers={"Origin": "http://localhost"}, follow_redirects=True)
        return Shown(self.client, response)

    def save(self, typed=None):
        return self.send({"save": "front", **(typed or {})})

    def value(self, name):
        return fields_of(self.html.select_one("#form"))[name]

    def error_beside(self, name):
        return self.html.find(id=self.html.find(attrs={"name": name})["aria-describedby"]).text


class Desk:
    """The preview's forms with no server and no builds."""

    def __init__(self, table):
        live = LiveOutput(checked_options(table.root, table.out, format="html"))

        def count_a_save():
            live._watcher.saves += 1

        live.catch_up = self.count_a_save = count_a_save
        app = preview_app(live)
        app.testing = True
        self.client = app.test_client()

    def open(self, page="", file=""):
        self.count_a_save()
        return Shown(self.client, self.client.get(f"/-/{page}" if page else "/", query_string={"file": file}))
