"""Where our own templates, games and fonts are, in a wheel or in a checkout."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
CONTENT = _ROOT / "content"
GAMES = CONTENT / "games"
EXAMPLES = CONTENT / "examples"
THEMES = CONTENT / "themes"


@cache
def font_package() -> Path:
    spec = find_spec("fontpkg_fira_sans_condensed")
    assert spec and spec.origin, "the font package is a declared dependency"
    return Path(spec.origin).parent


def fallback_font(bold: bool, italic: bool) -> Path:
    """A face of the font that stands behind every other, for the characters which they lack."""
    face = ("Bold" if bold else "") + ("Italic" if italic else "")
    return font_package() / "files" / f"FiraSansCondensed-{face or 'Regular'}.ttf"


@cache
def bundled_fonts() -> dict[str, Path]:
    """The files that a theme may name without bringing them."""
    return {path.name: path for path in (font_package() / "files").glob("*.ttf")}
