"""Draw the gallery's pictures from the demo's PDFs. Run it with `make gallery`."""

import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from generator import build_campaign

ROOT = Path(__file__).resolve().parents[1]
GAP = 14
# Each picture's pages, as (PDF in output/, page number).
PICTURES = {
    "far-wastes": [("characters/marrow", 1), ("encounters/pump-house/gm", 1), ("encounters/pump-house/cards", 1)],
    "dropships": [("characters/adeyemi", 1), ("encounters/vault/gm", 1), ("encounters/landing-zone/cards", 1)],
    "space-madness": [("characters/vega", 1), ("encounters/assay-office/gm", 1), ("encounters/assay-office/cards", 1)],
    "5e": [("characters/hesper", 1), ("encounters/belfry/gm", 1), ("cards/hesper", 1)],
    "far-wastes/table": [
        ("encounters/pump-house/map", 2),
        ("encounters/pump-house/map", 3),
        ("encounters/pump-house/players", 2),
    ],
    "far-wastes/night": [("sessions/first-night", 1), ("sessions/first-night/screen", 1)],
}


def page_picture(path: Path, number: int) -> Image.Image:
    page = pypdfium2.PdfDocument(path)[number - 1]
    return ImageOps.expand(page.render(scale=1.15).to_pil().convert("RGB"), 1, "#999")


def save_side_by_side(pictures: list[Image.Image], name: str) -> None:
    size = sum(each.width + GAP for each in pictures) - GAP, max(each.height for each in pictures)
    sheet, left = Image.new("RGB", size, "white"), 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + GAP
    sheet.quantize(64).save(ROOT / "docs" / "pictures" / f"{name}.png", optimize=True)


def large_print() -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as scratch:
        campaign = shutil.copytree(ROOT / "content/examples/far-wastes", Path(scratch, "campaign"))
        with (campaign / "campaign.yaml").open("a", encoding="utf-8") as file:
            file.write("theme: {text_size: 13pt}\n")
        build_campaign(campaign / "characters/marrow.yaml", scratch, jobs=1)
        return [page_picture(Path(scratch, "characters/marrow.pdf"), number) for number in (1, 2)]


def main() -> None:
    for name, pages in PICTURES.items():
        folder = ROOT / "output" / name.split("/")[0]
        save_side_by_side([page_picture(folder / f"{path}.pdf", number) for path, number in pages], name.split("/")[-1])
    ordinary = page_picture(ROOT / "output/far-wastes/characters/marrow.pdf", 1)
    save_side_by_side([ordinary, *large_print()], "large-print")


if __name__ == "__main__":
    main()
