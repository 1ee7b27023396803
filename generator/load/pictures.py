"""Checking pictures, and scaling them down for print."""

import hashlib
import io
import os
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from generator import limits
from generator.load.files import Folder
from generator.model.text import GREY_PREFIX, Picture
from generator.names import nearest
from generator.problems import BadValue, Location

if TYPE_CHECKING:
    from PIL.Image import Image

PORTRAIT_PIXELS = 480
HANDOUT_PIXELS = 1600
_SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8": "jpg", b"RIFF": "png"}
# Vector art is not drawn to be measured, so it is taken to be mid-grey.
_SVG_DARKNESS = 0.5


@dataclass(frozen=True)
class _Original:
    path: Path
    pixels: int


class Pictures:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._found: dict[tuple[Path, int], Picture] = {}
        self._originals: dict[str, _Original] = {}

    def find(self, name: str, where: Location, pixels: int, required: bool = True) -> Picture | None:
        """The picture that a file names, relative to that file. One that is not `required` fails with a warning."""
        path = Path(os.path.normpath(where.source.path.parent / name.replace("\\", "/").replace("\0", "")))
        try:
            if "://" in name or name.startswith("data:"):
                raise BadValue("nothing is fetched from a network; save the picture in the campaign's folder")
            if (path, pixels) not in self._found:
                self._found[path, pixels] = self._inspect(path, pixels)
        except BadValue as error:
            report = self.folder.problems.error if required else self.folder.problems.warn
            report(where, f'cannot use the picture "{name[:80]}": {error}')
            return None
        return self._found[path, pixels]

    def _inspect(self, path: Path, pixels: int) -> Picture:
        if self.folder.holds(path) and not os.path.lexists(path):
            match = nearest(path.name, (other.name for other in self.folder.files(path.parent, deep=False)))
            hint = f'did you mean "{match}"?' if match else "its path is taken from the file that names it"
            raise BadValue(f"there is no such file; {hint}")
        data = self.folder.read(path, limits.PICTURE_BYTES)
        suffix = next((suffix for start, suffix in _SIGNATURES.items() if data.startswith(start)), "svg")
        asset = f"{hashlib.sha256(data).hexdigest()[:20]}-{pixels}.{suffix}"
        self._originals[asset] = _Original(path, pixels)
        if suffix == "svg":
            from generator.load.svg import clean_svg

            return Picture(asset, clean_svg(data)[1], _SVG_DARKNESS)
        from PIL import ImageStat

        sample, aspect = _scaled(data, 64)
        return Picture(asset, aspect, round(1 - ImageStat.Stat(sample.convert("L")).mean[0] / 255, 2))

    @property
    def assets(self) -> list[str]:
        return list(self._originals)

    def printable(self, asset: str) -> bytes:
        """The bytes of an asset: scaled down, upright, and with none of the original's metadata."""
        grey = asset.startswith(GREY_PREFIX)
        original = self._originals[asset.removeprefix(GREY_PREFIX)]
        data = self.folder.read(original.path, limits.PICTURE_BYTES)
        if asset.endswith(".svg"):
            from generator.load.svg import clean_svg

            return clean_svg(data, grey)[0]
        image, saved = _scaled(data, original.pixels)[0], io.BytesIO()
        (image.convert("L") if grey else image).save(saved, "JPEG" if asset.endswith(".jpg") else "PNG", quality=88)
        return saved.getvalue()


def _scaled(data: bytes, pixels: int) -> tuple["Image", float]:
    """The picture on white, at most `pixels` a side, and its aspect ratio."""
    from PIL import Image, ImageOps

    too_big = BadValue(f"it is too big; the limit is {limits.PICTURE_PIXELS // 10**6} million pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_big
            aspect = image.width / image.height
            if image.getexif().get(0x0112, 1) in (5, 6, 7, 8):
                aspect = 1 / aspect
            if image.mode.startswith("I"):
                image = image.convert("I").point(lambda level: level / 257).convert("L")
            elif image.mode in ("P", "1"):
                image = image.convert("RGBA")
            image.thumbnail((pixels, pixels))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadValue("it is broken or cut short; save it again as PNG, JPEG, WebP or SVG") from None
    page = Image.new("RGB", upright.size, "white")
    page.paste(upright, mask=upright)
    return page, aspect
