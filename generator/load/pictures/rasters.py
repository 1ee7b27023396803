"""Opening a PNG, JPEG or WebP."""

import io
import warnings
from typing import TYPE_CHECKING

from generator.core import limits
from generator.core.problems import BadValue

if TYPE_CHECKING:
    from PIL.Image import Image

# How each kind of file begins, and the suffix that it is printed with.
SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8": "jpg", b"RIFF": "png"}


def is_raster(data: bytes) -> bool:
    return data.startswith(tuple(SIGNATURES))


def scaled(data: bytes, pixels: int) -> tuple["Image", float]:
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
