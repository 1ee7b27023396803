"""Draw the gallery's pictures from the demo's PDFs. Run it with `make gallery`."""

import math
import shutil
import tempfile
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFont, ImageOps
from playwright.sync_api import sync_playwright

from generator import build_campaign
from generator.core.icons import icon_codes, icon_font
from generator.render.pdf.browser.finding import find_browser
from tests.desk import wait_for_the_build
from tests.guide import Newcomer

ROOT = Path(__file__).resolve().parents[1]
GAP = 14
ICONS_ACROSS, ICON_CELL = 10, (116, 68)
# Each picture's pages, as (PDF in output/, page number).
PICTURES = {
    "5e": [("5e/characters/hesper", 1), ("5e/encounters/belfry/cards", 1), ("5e/cards/hesper", 1)],
    "spread": [("5e/encounters/belfry/gm", 1), ("5e/encounters/belfry/gm", 2)],
    "far-wastes": [
        ("far-wastes/characters/marrow", 1),
        ("far-wastes/encounters/station-nine/gm", 1),
        ("far-wastes/encounters/pump-house/cards", 1),
    ],
    "dropships": [
        ("dropships/characters/adeyemi", 1),
        ("dropships/encounters/landing-zone/gm", 1),
        ("dropships/encounters/vault/cards", 1),
    ],
    "space-madness": [
        ("space-madness/characters/vega", 1),
        ("space-madness/encounters/assay-office/gm", 1),
        ("space-madness/encounters/assay-office/cards", 1),
    ],
    "wild-die": [(f"wild-die/encounters/water-stop/{name}", 1) for name in ("gm", "cards", "draw")],
    "old-school-d100": [
        ("old-school/characters/hild", 1),
        ("old-school/encounters/ossuary/gm", 1),
        ("d100/characters/edith", 1),
    ],
    "table": [
        ("far-wastes/encounters/pump-house/map", 2),
        ("far-wastes/sessions/first-night", 17),
        ("far-wastes/sessions/first-night", 18),
    ],
    "scenes": [("5e/scenes/church/gm", 1), ("5e/scenes/saltmere/gm", 1), ("far-wastes/scenes/dry-wells/gm", 1)],
    "adventure": [("5e/adventures/false-light/gm", number) for number in (1, 2, 3)],
    "maps": [("5e/scenes/church/gm", 1), ("5e/scenes/church/map", 1)],
    "night": [("5e/sessions/low-tide", 1), ("5e/screen", 1), ("5e/screen", 2)],
}
BEFORE_A_CLICK = {"A new character": "index", "Add to the night": "a-fight"}
DOWN_TO_THE_FORECAST = 0.24  # of the height of its page
MILLISECONDS_TO_SETTLE = 3000
ON_A_PHONE = ("5e/send/ragna", "far-wastes/send/marrow", "space-madness/send/vega")


def page_picture(path: Path, number: int, scale: float = 1.15) -> Image.Image:
    page = pypdfium2.PdfDocument(path)[number - 1]
    return ImageOps.expand(page.render(scale=scale).to_pil().convert("RGB"), 1, "#999")


def save_side_by_side(pictures: list[Image.Image], name: str) -> None:
    size = sum(each.width + GAP for each in pictures) - GAP, max(each.height for each in pictures)
    sheet, left = Image.new("RGB", size, "white"), 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + GAP
    sheet.quantize(128, Image.Quantize.FASTOCTREE).save(ROOT / "docs" / "pictures" / f"{name}.png", optimize=True)


def large_print() -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as scratch:
        campaign = shutil.copytree(ROOT / "content/examples/far-wastes", Path(scratch, "campaign"))
        with (campaign / "campaign.yaml").open("a", encoding="utf-8") as file:
            file.write("theme: {text_size: 13pt}\n")
        build_campaign(campaign / "characters/marrow.yaml", scratch, jobs=1)
        return [page_picture(Path(scratch, "characters/marrow.pdf"), number) for number in (1, 2)]


def framed(screenshot: bytes) -> Image.Image:
    return ImageOps.expand(Image.open(BytesIO(screenshot)).convert("RGB"), 1, "#999")


def screenshots(pages: list[Path], width: int, height: int) -> list[Image.Image]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        tab, pictures = browser.new_page(viewport={"width": width, "height": height}), []
        for page in pages:
            tab.goto(page.as_uri(), wait_until="networkidle")
            pictures.append(framed(tab.screenshot()))
        return pictures


def the_guides_pictures() -> dict[str, list[Image.Image]]:
    """What its reader sees on the way."""
    pictures = {}

    def take_a_picture(label: str) -> None:
        is_the_slips_form = label == "Save" and "/-/after" in tab.url
        if label == "I printed it":
            pages = ("characters/mira-thorn", "encounters/the-boathouse/gm", "sessions/low-tide/slip")
            pictures["first-night"] = [page_picture(Path(scratch, f"mine/output/{path}.pdf"), 1) for path in pages]
        elif name := "after-the-night" if is_the_slips_form else BEFORE_A_CLICK.get(label):
            wait_for_the_build(tab)
            tab.wait_for_timeout(MILLISECONDS_TO_SETTLE)
            shot = tab.screenshot() if name == "index" else tab.locator("#form").screenshot()
            pictures[name] = [framed(shot)]

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        tab = browser.new_page(viewport={"width": 1200, "height": 1000})
        Newcomer(Path(scratch), tab, take_a_picture).follow_the_guide()
    return pictures


def the_barrow() -> list[Image.Image]:
    """The two pages of its key, its last fight, and the top of that page with its forecast."""
    with tempfile.TemporaryDirectory() as scratch:
        build_campaign(ROOT / "tests/fixtures/cases/barrow/sessions/week1.yaml", scratch, jobs=1, paper="a4")
        job = Path(scratch, "sessions/week1.pdf")
        large = page_picture(job, 5, scale=2)
        top = large.crop((1, 1, large.width - 1, round(large.height * DOWN_TO_THE_FORECAST)))
        return [*(page_picture(job, number) for number in (2, 3, 5)), ImageOps.expand(top, 1, "#999")]


def every_icon() -> Image.Image:
    (width, height), codes = ICON_CELL, icon_codes()
    icons, names = ImageFont.truetype(icon_font(), 40), ImageFont.load_default(11)
    sheet = Image.new("RGB", (ICONS_ACROSS * width, math.ceil(len(codes) / ICONS_ACROSS) * height), "white")
    pen = ImageDraw.Draw(sheet)
    for number, name in enumerate(sorted(codes)):
        row, column = divmod(number, ICONS_ACROSS)
        middle, top = (column + 0.5) * width, row * height
        pen.text((middle, top + 24), chr(codes[name]), "black", icons, "mm")
        pen.text((middle, top + 54), name, "black", names, "mm")
    return sheet


def main() -> None:
    save_side_by_side([every_icon()], "icons")
    *key, fight, forecast = the_barrow()
    save_side_by_side([forecast], "forecast")
    save_side_by_side(key, "brief")
    save_side_by_side([fight, key[0], page_picture(ROOT / "output/far-wastes/characters/marrow.pdf", 1)], "front")
    for name, pictures in the_guides_pictures().items():
        save_side_by_side(pictures, name)
    save_side_by_side(screenshots([ROOT / f"output/{path}.html" for path in ON_A_PHONE], 390, 780), "phone")
    for name, pages in PICTURES.items():
        save_side_by_side([page_picture(ROOT / "output" / f"{path}.pdf", number) for path, number in pages], name)
    ordinary = page_picture(ROOT / "output/far-wastes/characters/marrow.pdf", 1)
    save_side_by_side([ordinary, *large_print()], "large-print")


if __name__ == "__main__":
    main()
