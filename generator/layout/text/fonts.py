"""The widths and heights of a theme's own fonts, in ems."""

import unicodedata
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont

from generator.core.bundled import SUIT_FONT, SUITS, axes_of, fallback_font
from generator.model.themes.theme import Font, Lettering, Theme

_USE_TYPO_METRICS = 1 << 7
_USUAL_X_HEIGHT = 0.5
_EMOJI_SELECTOR = "\N{VARIATION SELECTOR-16}"
# For characters that only some font of the machine's own may have.
_GUESSED_WIDTH = 0.8
_GUESSED_IDEOGRAPH_WIDTH = 1.05


class FontFace:
    """One font file. Kerning is left out: it nearly always narrows a line, so we err on the side of room."""

    def __init__(self, path: Path, bold: bool, italic: bool) -> None:
        self._bold = bold
        self._italic = italic
        self._font = font = TTFont(path)
        self._units: int = font["head"].unitsPerEm
        self._glyph_names: dict[int, str] = font.getBestCmap()
        self._variable_glyphs = font.getGlyphSet(location=axes_of(path, bold)) if "fvar" in font else None
        self._widths: dict[str, float] = {}
        metrics = font["OS/2"]
        if metrics.fsSelection & _USE_TYPO_METRICS:
            ascent, descent = metrics.sTypoAscender, metrics.sTypoDescender
        else:
            ascent, descent = font["hhea"].ascent, font["hhea"].descent
        self._ascent: float = ascent / self._units
        self._descent: float = -descent / self._units
        self.x_height: float = getattr(metrics, "sxHeight", 0) / self._units or _USUAL_X_HEIGHT

    @property
    def _fallback(self) -> "FontFace":
        return _face(fallback_font(self._bold, self._italic), self._bold, self._italic)

    def ascent_and_descent(self, text: str = "") -> tuple[float, float]:
        """Of the text as it is set, which is in the fallback font wherever this one lacks a character."""
        if all(map(self.has, text)):
            return self._ascent, self._descent
        faces = {self if self.has(char) else self._fallback for char in set(text) if not char.isspace()} or {self}
        return max(face._ascent for face in faces), max(face._descent for face in faces)

    def has(self, char: str) -> bool:
        return ord(char) in self._glyph_names

    def width(self, text: str) -> float:
        if text not in self._widths:
            self._widths[text] = self._char_width(text) if len(text) == 1 else sum(map(self.width, text))
        return self._widths[text]

    def _char_width(self, char: str) -> float:
        if self.has(char):
            name = self._glyph_names[ord(char)]
            units: int = self._variable_glyphs[name].width if self._variable_glyphs else self._font["hmtx"][name][0]
            return units / self._units
        if self._fallback.has(char):
            return self._fallback.width(char)
        if char in SUITS:
            return _face(SUIT_FONT, bold=False, italic=False).width(char)
        if unicodedata.combining(char) or unicodedata.category(char) == "Cf" or char == _EMOJI_SELECTOR:
            return 0
        return _GUESSED_IDEOGRAPH_WIDTH if unicodedata.east_asian_width(char) in "WF" else _GUESSED_WIDTH


@cache
def _face(path: Path, bold: bool, italic: bool) -> FontFace:
    return FontFace(path, bold, italic)


@cache
def face_of(theme: Theme, lettering: Lettering, bold: bool = False, italic: bool = False) -> FontFace:
    """`bold` and `italic` are a span's own, on top of its block's lettering."""
    fonts = theme.fonts
    font: Font = getattr(fonts, lettering.font) or fonts.text
    bold, italic = bold or lettering.bold, italic or lettering.italic
    return _face(font.face(bold, italic).path, bold, italic)


def has_every_character(theme: Theme, text: str) -> bool:
    face = face_of(theme, Lettering())
    return all(face.has(char) for char in set(text) - {"\n", *SUITS})
