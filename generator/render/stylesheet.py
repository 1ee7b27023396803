"""A theme's CSS: templates/css/, with each var(--…) replaced by the theme's value.

WeasyPrint could look variables up itself, but it would do so for every element.
"""

import re
from collections.abc import Callable
from functools import cache

from generator.bundled import TEMPLATES, fallback_font, font_package
from generator.model.templates import FONTS
from generator.model.theme import Font, FontFile, Lettering, Theme
from generator.model.theme_parts import each_value, quantity_of

TEXT_FAMILY = "Folio"
FALLBACK_FAMILY = "FolioFallback"
_DISPLAY_FAMILY = "FolioDisplay"
_FACES = ((False, False), (True, False), (False, True), (True, True))  # bold and italic, in a Font's order
_VARIABLE = re.compile(r"var\(--([\w-]+)\)")


def stylesheet_name(theme: Theme) -> str:
    """In the output. One build may use several themes."""
    return f"assets/gmfolio-{theme.fingerprint}.css"


def theme_files(theme: Theme) -> dict[str, Callable[[], bytes]]:
    """All that pages in this theme link to, by name in the output, with how to get each."""
    files: dict[str, Callable[[], bytes]] = {stylesheet_name(theme): lambda: stylesheet(theme).encode()}
    for font in _families(theme).values():
        files |= {FONTS + file.asset: file.path.read_bytes for file in font}
    files[f"{FONTS}FiraSansCondensed-Licence.txt"] = (font_package() / "LICENSE").read_bytes
    return files


def stylesheet(theme: Theme) -> str:
    variables = _variables(theme)
    rules = _VARIABLE.sub(lambda found: variables[found[1]], source_css())
    faces = (_font_face(family, font, *face) for family, font in _families(theme).items() for face in _FACES)
    return "\n".join((rules, *faces))


@cache
def source_css() -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted((TEMPLATES / "css").glob("*.css")))


@cache
def _families(theme: Theme) -> dict[str, Font]:
    families = {TEXT_FAMILY: theme.fonts.text}
    if theme.fonts.display:
        families[_DISPLAY_FAMILY] = theme.fonts.display
    paths = (fallback_font(bold, italic) for bold, italic in _FACES)
    fallback = Font(*(FontFile(path.name, True, path) for path in paths))
    if any(font != fallback for font in families.values()):
        families[FALLBACK_FAMILY] = fallback
    return families


def _font_face(family: str, font: Font, bold: bool, italic: bool) -> str:
    return f"""@font-face {{
  font-family: {family};
  font-weight: {700 if bold else 400};
  font-style: {"italic" if italic else "normal"};
  src: url(fonts/{font.face(bold, italic).asset});
}}
"""


def _with_fallbacks(family: str, theme: Theme) -> str:
    if FALLBACK_FAMILY in _families(theme):
        return f"{family}, {FALLBACK_FAMILY}, sans-serif"
    return f"{family}, sans-serif"


def _variables(theme: Theme) -> dict[str, str]:
    """Each is named by its path through the theme: --tables-padding-top."""
    variables = {"text-family": _with_fallbacks(TEXT_FAMILY, theme)}
    for path, annotation, value in each_value(theme):
        name = "-".join(path).replace("_", "-")
        if isinstance(value, Lettering):
            variables |= {f"{name}-{key}": css for key, css in _lettering(value, theme).items()}
        elif isinstance(value, str):
            variables[name] = value
        elif value is not None and (quantity := quantity_of(annotation)):
            variables[name] = f"{value:g}{quantity.unit}"
    return variables


def _lettering(lettering: Lettering, theme: Theme) -> dict[str, str]:
    """What it leaves open is inherited, so that a campaign's CSS for `body` reaches everything."""
    is_display = lettering.font == "display" and theme.fonts.display is not None
    return {
        "family": _with_fallbacks(_DISPLAY_FAMILY, theme) if is_display else "inherit",
        "weight": "700" if lettering.bold else "400",
        "style": "italic" if lettering.italic else "inherit",
        "case": "uppercase" if lettering.capitals else "inherit",
        "line-height": "inherit",
    }
