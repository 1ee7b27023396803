"""Fonts as the pages take them: at one weight, and for a file to send, with only its own characters."""

import re
import unicodedata
from functools import cache
from html import unescape

from generator.core.bundled import axes_of
from generator.core.digests import digest
from generator.model.themes.theme import FontFile

_ESCAPED_IN_CSS = re.compile(r"\\((?:0[0-9a-f]|10)[0-9a-f]{4}) ")  # as in a footer


@cache
def asset_name(file: FontFile, bold: bool) -> str:
    """A font that is made here is named for what it is made from, so that it need be made only once."""
    if not _is_variable(file):
        return file.asset
    made_from = digest(file.path.read_bytes(), repr(axes_of(file.path, bold)))
    return file.asset.replace(".", f"_{made_from[:8]}.")


def is_made_here(name: str) -> bool:
    return "-Variable_" in name


def font_bytes(file: FontFile, bold: bool) -> bytes:
    return _at_one_weight(file, bold) if _is_variable(file) else file.path.read_bytes()


def _is_variable(file: FontFile) -> bool:
    return file.is_bundled and "-Variable" in file.asset


@cache
def _at_one_weight(file: FontFile, bold: bool) -> bytes:
    """WeasyPrint would do this for every PDF, slowly, and would space the letters as if they were not bold."""
    import uharfbuzz

    face, wanted = uharfbuzz.Face(file.path.read_bytes()), uharfbuzz.SubsetInput()
    wanted.keep_everything()
    wanted.pin_all_axes_to_default(face)
    for axis, value in axes_of(file.path, bold).items():
        wanted.pin_axis_location(face, axis, value)
    return bytes(uharfbuzz.subset(face, wanted).blob.data)


def characters_in(html: str) -> str:
    """All that it may show, with the letters that an accent typed apart would join into."""
    text = unescape(html) + "".join(chr(int(code, 16)) for code in _ESCAPED_IN_CSS.findall(html))
    return "".join({*text, *unicodedata.normalize("NFC", text)})


def subset(font: bytes, text: str) -> bytes:
    """CSS may set any of the text in capitals. A font that HarfBuzz cannot read, such as a WOFF, is left whole."""
    import uharfbuzz

    face, wanted = uharfbuzz.Face(font), uharfbuzz.SubsetInput()
    if not face.glyph_count:
        return font
    wanted.unicode_set.update({ord(char) for char in text + text.upper() + text.lower()})
    return bytes(uharfbuzz.subset(face, wanted).blob.data)
