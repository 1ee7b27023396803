"""Cutting a font down to one page's characters, so that a file which carries it stays small."""

import uharfbuzz


def subset(font: bytes, text: str) -> bytes:
    """CSS may set any of the text in capitals. A font that HarfBuzz cannot read, such as a WOFF, is left whole."""
    face, wanted = uharfbuzz.Face(font), uharfbuzz.SubsetInput()
    if not face.glyph_count:
        return font
    wanted.unicode_set.update({ord(char) for char in text + text.upper() + text.lower()})
    return bytes(uharfbuzz.subset(face, wanted).blob.data)
