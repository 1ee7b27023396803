"""Doing what the README and docs/first-night.md tell a new GM to do."""

import re
import shlex
import subprocess
import sys
from contextlib import ExitStack, nullcontext

from playwright.sync_api import expect

from generator.build.workers.pdf_maker import NO_SUBSETTER
from tests.desk import PATIENCE, double_clicked, opened_pdf, wait_for_the_build
from tests.machines import SPAWNING, imitating, lacking
from tests.table import ROOT

WITH_PANGO, WITHOUT_PANGO = "with Pango", "without Pango"
GUIDE = (ROOT / "docs/first-night.md").read_text(encoding="utf-8")
README = (ROOT / "README.md").read_text(encoding="utf-8")
# A plain Ubuntu has Pango without HarfBuzz-Subset, and nothing is amiss there.
HARMLESS_NOTE = f"gmfolio: note: {NO_SUBSETTER}\n"
README_STEP = re.compile(
    r"```sh\n(?P<commands>[^`]*)```"
    r"|`(?P<in_a_sentence>gmfolio [^`]+)`"
    r"|Save this as `(?P<file>[^`]+)`:\s+```yaml\n(?P<text>[^`]*)```",
)
STEP = re.compile(
    r"```sh\n(?P<commands>[^`]*)```"
    r"|double-click [^.]*?\*\*(?P<launcher>Open on Linux)\*\*"
    r"|click \*\*(?P<click>[^*]+)\*\*(?P<beside_it> beside it)?"
    r"|\b(?P<un>un)?tick \*\*(?P<tick>[^*]+)\*\*(?: beside \*\*(?P<player>[^*]+)\*\*)?"
    r"|Type `(?P<typed>[^`]+)` (?P<where>in|beside) \*\*(?P<field>[^*]+)\*\*"
    r"|Set its number to `(?P<number>\d+)`"
    r"|\| (?P<fields>\*\*[^|]+) \| (?P<values>`[^|]+) \|"
    r"|change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`"
    r"|Add this at the end:\s+```yaml\n(?P<last_lines>[^`]*)```"
)


def on(kind):
    """Without Pango is as on Windows or a Mac, so its processes are spawned too."""
    return imitating(lacking("pango"), SPAWNING) if kind == WITHOUT_PANGO else nullcontext()


def after_the_readme(made_once, kind):
    """The folder that it leaves, whose `output` holds the 5e example."""

    def follow(folder):
        with on(kind):
            follow_the_readme(folder)

    return made_once(f"readme {kind}", follow)


def follow_the_readme(folder):
    for step in README_STEP.finditer(README):
        if step["file"]:
            (folder / step["file"]).write_text(step["text"], encoding="utf-8")
        else:
            lines = (step["commands"] or step["in_a_sentence"]).splitlines()
            for line in (
                each for each in lines if not each.startswith(("pip ", "uv "))
            ):  # test_packaging.py installs it
                type_in(line, folder)


class Newcomer:
    """Does each thing that the guide says, to whatever has the label that it gives in bold."""

    def __init__(self, folder, page, before_a_click=lambda label: None):
        self.folder, self.page, self.before_a_click = folder, page, before_a_click
        self.printed = {}  # each PDF, by its button
        self._creature = ""
        page.set_default_timeout(PATIENCE)

    def follow_the_guide(self):
        with ExitStack() as windows:
            for step in STEP.finditer(GUIDE):
                if step["commands"]:
                    for line in step["commands"].splitlines():
                        type_in(line, self.folder)
                elif step["launcher"]:
                    launcher = self.folder / "mine" / f"{step['launcher']}.sh"
                    self.page.goto(windows.enter_context(double_clicked(launcher)))
                else:
                    self._in_the_browser(step)
            wait_for_the_build(self.page)

    def _in_the_browser(self, step):
        page = self.page
        if step["beside_it"]:
            page.get_by_role("button", name=f"{step['click']} {self._creature}", exact=True).click()
        elif step["click"]:
            self._click(step["click"])
        elif step["tick"]:
            within = page.get_by_role("group", name=step["player"], exact=True) if step["player"] else page
            within.get_by_label(step["tick"], exact=True).set_checked(not step["un"])
        elif step["typed"]:
            label = step["field"] if step["where"] == "in" else f"{step['field']}: Hit points"
            page.get_by_label(label, exact=True).fill(step["typed"])
            self._creature = step["typed"].title()
        elif step["number"]:
            page.get_by_label(f"{self._creature}: how many").fill(step["number"])
        elif step["fields"]:
            self._fill(re.findall(r"\*\*(.+?)\*\*", step["fields"]), re.findall(r"`(.+?)`", step["values"]))
        else:
            text = page.get_by_role("textbox").input_value()
            assert step["last_lines"] or text.count(step["old"]) == 1
            changed = text + step["last_lines"] if step["last_lines"] else text.replace(step["old"], step["new"])
            page.get_by_role("textbox").fill(changed)

    def _click(self, label):
        self.before_a_click(label)
        if label.startswith("Print"):
            self.printed[label] = opened_pdf(self.page, label)
            return
        links = self.page.get_by_role("link", name=label, exact=True)
        with self.page.expect_navigation():
            links.or_(self.page.get_by_role("button", name=label, exact=True)).first.click()
        expect(self.page.get_by_role("alert")).to_have_count(0)

    def _fill(self, labels, values):
        if self.page.get_by_role("heading", name=labels[0], exact=True).count():
            labels = [f"{labels[0]} {number}" for number in range(1, len(values) + 1)]
        for label, value in zip(labels, values, strict=True):
            self.page.locator("input").and_(self.page.get_by_label(label, exact=True)).locator("visible=true").fill(
                value
            )


def type_in(line, folder):
    program, *arguments = shlex.split(line, comments=True)
    assert program == "gmfolio", line
    # No window is opened, and no other preview's port is taken.
    arguments = ["--port=0" if argument == "--open" else argument for argument in arguments]
    command = [sys.executable, "-m", "generator", *arguments]
    if arguments[0] == "serve":
        with subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as serve:
            lines = (line for line in serve.stdout if line != HARMLESS_NOTE)
            said = next(lines, "") + next(lines, "")
            serve.terminate()
        assert re.search(r"Serving .*\n(\d+ built|Rebuilt)", said), said
    else:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert (done.returncode, done.stderr.replace(HARMLESS_NOTE, "")) == (0, ""), line
