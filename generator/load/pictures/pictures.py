"""Checking pictures, and scaling them down for print."""

import hashlib
import io
import os
from dataclasses import dataclass
from pathlib import Path

from generator.core import limits
from generator.core.problems import BadValue, Location
from generator.load.pictures.map_pictures import MapPictures
from generator.load.pictures.rasters import SIGNATURES, scaled
from generator.load.yaml.files import Folder
from generator.model.text import GREY_PREFIX, Picture
from generator.text.names import nearest

PORTRAIT_PIXELS = 480
CARD_PIXELS = 720
HANDOUT_PIXELS = 1600
# Vector art is not drawn to be measured, so it is taken to be mid-grey.
_SVG_DARKNESS = 0.5


@dataclass(frozen=True)
class _Original:
    path: Path
    pixels: int


class Pictures:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.of_maps = MapPictures()
        self._found: dict[tuple[Path, int], Picture] = {}
        self._originals: dict[str, _Original] = {}

    def find(self, name: str, where: Location, pixels: int, required: bool = True) -> Picture | None:
        """The picture that a file names, relative to that file. One that is not `required` fails with a warning."""
        path = _path_of(name, where)
        try:
            if (path, pixels) not in self._found:
                self._found[path, pixels] = self._inspect(self.read(name, where, limits.PICTURE_BYTES), path, pixels)
        except BadValue as error:
            report = self.folder.problems.error if required else self.folder.problems.warn
            report(where, f'cannot use the picture "{name[:80]}": {error}')
            return None
        return self._found[path, pixels]

    def read(self, name: str, where: Location, most_bytes: int) -> bytes:
        """The bytes of what a file names, relative to that file."""
        path = _path_of(name, where)
        if "://" in name or name.startswith("data:"):
            raise BadValue("nothing is fetched from a network; save the picture in the campaign's folder")
        if self.folder.holds(path) and not os.path.lexists(path):
            match = nearest(path.name, (other.name for other in self.folder.files(path.parent, deep=False)))
            hint = f'did you mean "{match}"?' if match else "its path is taken from the file that names it"
            raise BadValue(f"there is no such file; {hint}")
        return self.folder.read(path, most_bytes)

    def _inspect(self, data: bytes, path: Path, pixels: int) -> Picture:
        suffix = next((suffix for start, suffix in SIGNATURES.items() if data.startswith(start)), "svg")
        if suffix == "svg":
            from generator.load.pictures.svg import clean_svg

            data, aspect = clean_svg(data)  # so that its name is made of what is printed, and no more
        asset = f"{hashlib.sha256(data).hexdigest()[:20]}-{pixels}.{suffix}"
        self._originals[asset] = _Original(path, pixels)
        if suffix == "svg":
            return Picture(asset, aspect, _SVG_DARKNESS)
        from PIL import ImageStat

        sample, aspect = scaled(data, 64)
        return Picture(asset, aspect, round(1 - ImageStat.Stat(sample.convert("L")).mean[0] / 255, 2))

    @property
    def assets(self) -> list[str]:
        return list(self._originals)

    def holds(self, asset: str) -> bool:
        return asset.removeprefix(GREY_PREFIX) in self._originals or self.of_maps.holds(asset)

    def scaled_for_print(self, asset: str) -> bytes:
        """The bytes of an asset: scaled down, upright, and with none of the original's metadata."""
        if self.of_maps.holds(asset):
            return self.of_maps.scaled_for_print(asset)
        grey = asset.startswith(GREY_PREFIX)
        original = self._originals[asset.removeprefix(GREY_PREFIX)]
        data = self.folder.read(original.path, limits.PICTURE_BYTES)
        if asset.endswith(".svg"):
            from generator.load.pictures.svg import clean_svg

            return clean_svg(data, grey)[0]
        image, saved = scaled(data, original.pixels)[0], io.BytesIO()
        (image.convert("L") if grey else image).save(saved, "JPEG" if asset.endswith(".jpg") else "PNG", quality=88)
        return saved.getvalue()


def _path_of(name: str, where: Location) -> Path:
    return Path(os.path.normpath(where.source.path.parent / name.replace("\\", "/").replace("\0", "")))
