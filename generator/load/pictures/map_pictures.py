"""Checking the picture of a map, and cutting it into the parts that pages show."""

import hashlib
import io
import math
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from generator.load.pictures.rasters import is_raster, scaled
from generator.model.maps.map_picture import Cutting, MapPicture
from generator.model.text import GREY_PREFIX

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXELS_TO_A_SQUARE = 200  # at most, which at an inch is as fine as a home printer shows
_PIXELS_TO_A_SQUARE_OF_A_KEY = 48
_SMALLEST_SAMPLE = 64
_JPEG_QUALITY = 92
# The most that a picture may average, from 0 for white to 1 for black. A darker one is washed out.
_DARKEST_KEY = 0.22
_DARKEST_IN_LOW_INK = 0.12


@dataclass(frozen=True)
class _Original:
    data: bytes
    width: float  # in squares
    height: float


def aspect_of(data: bytes) -> float:
    if is_raster(data):
        return scaled(data, _SMALLEST_SAMPLE)[1]
    from generator.load.pictures.svg import clean_svg

    return clean_svg(data)[1]


class MapPictures:
    def __init__(self) -> None:
        self._originals: dict[str, _Original] = {}

    def __bool__(self) -> bool:
        return bool(self._originals)

    def add(self, data: bytes, width: float, height: float, has_grid_drawn: bool) -> MapPicture:
        """It is stretched to that many squares."""
        if not is_raster(data):
            from generator.load.pictures.svg import clean_svg

            data = clean_svg(data)[0]
        hashed = hashlib.sha256(data + f"{width}x{height}".encode()).hexdigest()[:20]
        name = f"{hashed}.{'jpg' if is_raster(data) else 'svg'}"
        self._originals.setdefault(name, _Original(data, width, height))
        return MapPicture(name, has_grid_drawn)

    def holds(self, asset: str) -> bool:
        cutting = Cutting.named(asset.removeprefix(GREY_PREFIX))
        return cutting is not None and cutting.picture in self._originals

    def scaled_for_print(self, asset: str) -> bytes:
        cutting, grey = Cutting.named(asset.removeprefix(GREY_PREFIX)), asset.startswith(GREY_PREFIX)
        assert cutting
        original = self._originals[cutting.picture]
        if is_raster(original.data):
            return _cut(original, cutting, grey)
        from generator.load.pictures.svg import svg_window

        return svg_window(original.data, original.width, original.height, cutting.area, grey)


@lru_cache(maxsize=1)
def _squared_up(original: _Original, for_key: bool, grey: bool) -> tuple["Image", int]:
    """The whole picture at a whole number of pixels to a square, and that number."""
    from PIL import Image, ImageStat

    most = _PIXELS_TO_A_SQUARE_OF_A_KEY if for_key else _PIXELS_TO_A_SQUARE
    image = scaled(original.data, math.ceil(most * max(original.width, original.height)))[0]
    side = max(1, min(round(math.sqrt(image.width * image.height / (original.width * original.height))), most))
    image = image.resize((round(original.width * side), round(original.height * side)))
    darkness = 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255
    darkest = _DARKEST_IN_LOW_INK if grey else _DARKEST_KEY if for_key else 1
    if darkness > darkest:
        image = image.point(lambda level: 255 - (255 - level) * darkest / darkness)
    whole = Image.new(
        "L" if grey else "RGB", (math.ceil(original.width) * side, math.ceil(original.height) * side), "white"
    )
    whole.paste(image)
    return whole, side


def _cut(original: _Original, cutting: Cutting, grey: bool) -> bytes:
    whole, side = _squared_up(original, cutting.for_key, grey)
    area, saved = cutting.area, io.BytesIO()
    left, top = area.column * side, area.row * side
    part = whole.crop((left, top, left + area.columns * side, top + area.rows * side))
    for square in cutting.blanked:
        x, y = square.column * side - left, square.row * side - top
        part.paste("white", (x, y, x + side, y + side))
    part.save(saved, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    return saved.getvalue()
