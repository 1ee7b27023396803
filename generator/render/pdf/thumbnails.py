"""Small pictures of a PDF's pages, for the index."""

import io
import math
from contextlib import closing

import pypdfium2
from PIL import Image

# In pixels. A picture is shown at about half this size, so that it is sharp on a phone.
_PAGE = (300, 424)
_PAGE_AMONG_MANY = (190, 268)
_GAP = 14
_COLUMNS = 5
_MOST_PAGES = 10
_TABLE_TOP = "#e7e0d6"
_QUALITY = 80


def first_page(pdf: bytes) -> bytes:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return _jpeg(_picture(document[0], _PAGE))


def contact_sheet(pdf: bytes) -> bytes:
    """Pages from all through a print job, laid out side by side."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        count = min(len(document), _MOST_PAGES)
        numbers = [round(place * (len(document) - 1) / max(1, count - 1)) for place in range(count)]
        pictures = [_picture(document[number], _PAGE_AMONG_MANY) for number in numbers]
    width, height = (side + _GAP for side in _PAGE_AMONG_MANY)
    sheet = Image.new("RGB", (_COLUMNS * width + _GAP, math.ceil(count / _COLUMNS) * height + _GAP), _TABLE_TOP)
    for place, picture in enumerate(pictures):
        row, column = divmod(place, _COLUMNS)
        left = column * width + (width + _GAP - picture.width) // 2
        top = row * height + (height + _GAP - picture.height) // 2
        sheet.paste(picture, (left, top))
    return _jpeg(sheet)


def _picture(page: pypdfium2.PdfPage, room: tuple[int, int]) -> Image.Image:
    scale = min(room[0] / page.get_width(), room[1] / page.get_height())
    picture: Image.Image = page.render(scale=scale).to_pil()
    return picture


def _jpeg(picture: Image.Image) -> bytes:
    saved = io.BytesIO()
    picture.save(saved, "JPEG", quality=_QUALITY)
    return saved.getvalue()
