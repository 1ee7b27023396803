"""A campaign in a temporary folder, and ways to read what it prints."""

import html
import re
import textwrap
from pathlib import Path

import pypdfium2
from click.testing import CliRunner

from generator import build_campaign, check_campaign, show_figures
from generator.cli import main

ROOT = Path(__file__).resolve().parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
CASES = FIXTURES / "cases"
EXAMPLES = ROOT / "content" / "examples"
SHARED = ROOT.parent / "shared"
GAMES = ("far-wastes", "dropships", "space-madness", "5e", "wild-die", "old-school", "d100")
MM = 25.4 / 72
WORDS = [f"w{number}x" for number in range(1500)]


class Table:
    def __init__(self, folder):
        self.root, self.out = folder / "campaign", folder / "out"

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return path

    def edit(self, name, old, new):
        text = (self.root / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def append(self, name, text):
        self.write(name, (self.root / name).read_text(encoding="utf-8") + textwrap.dedent(text))

    def show(self, name, **options):
        return show_figures(self.root / name, **options)

    def character(self, text):
        return show_figures(self.write("characters/test.yaml", text))

    def encounter(self, text):
        return show_figures(self.write("encounters/test.yaml", text))

    def problems(self, name=""):
        return list(check_campaign(self.root / name))

    def problem(self, name=""):
        """The only problem, as it is printed."""
        problems = self.problems(name)
        assert len(problems) == 1, "\n".join(map(str, problems))
        return str(problems[0])

    def build(self, name="", **options):
        return build_campaign(self.root / name, self.out, **{"jobs": 1} | options)

    def printed(self, path):
        """The words of a document, with [N circles], [N boxes] or [1|2|3] for ticks and [ ] for an empty box."""
        self.build(format="html")
        return page_text(self.out / f"{path}.html")

    def in_boxes(self, encounter):
        """The words of all.pdf, for two variants of an encounter."""
        self.encounter(f"{encounter}\nvariants: 2")
        self.build("encounters/test.yaml", format="pdf", only=["packets"])
        return " ".join(pdf_pages(self.out / "encounters/test/all.pdf"))


def page_text(path):
    def ticks(found):
        if labels := re.findall(r"<text[^>]*>([^<]*)", found[0]):
            return f"[{'|'.join(labels)}]"
        return f"[{found[1].count('M')} {'circles' if 'h.01' in found[1] else 'boxes'}]"

    body = path.read_text(encoding="utf-8").partition("<body")[2].partition(">")[2]
    body = re.sub(r"<nav.*?</nav>", "", body)
    body = re.sub(r'<svg[^>]*><path d="(M(?:0\.3 [\d.]+h|[\d. ]+h\.01)[^"]*)".*?</svg>', ticks, body)
    body = re.sub(r'<span class="write-in.*?</span>', "[ ]", re.sub(r'<small class="mark">', "", body))
    body = re.sub(r"<[^>]*>", " ", re.sub(r"</?(b|i|small|span)\b[^>]*>", "", body))
    return " ".join(html.unescape(body).split())


def values(report):
    return {key: figure["value"] for key, figure in report["values"].items()}


def item(report, list_id, name):
    return values(next(each for each in report["items"][list_id] if each["name"] == name))


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def pdf_pages(path):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path)]


def characters_of(page):
    """Each visible character, with its box in millimetres from the top left corner."""
    text, height = page.get_textpage(), page.get_height()
    for index in range(text.count_chars()):
        if (char := chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))).strip():
            left, bottom, right, top = text.get_charbox(index)
            yield char, (left * MM, (height - top) * MM, right * MM, (height - bottom) * MM)


def printed_words(path):
    """Only words that lie wholly on the paper count, because clipped text can still be extracted."""
    found = []
    for page in pypdfium2.PdfDocument(path):
        width, height = page.get_width() * MM, page.get_height() * MM
        assert all(
            box[0] > 5 and box[1] > 5 and box[2] < width - 5 and box[3] < height - 5 for _, box in characters_of(page)
        )
        found += re.findall(r"w\d+x", page.get_textpage().get_text_range())
    return found


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
