"""Working out margins, padding, borders and line height once for each style. WeasyPrint does it for each box."""

from typing import Any

from weasyprint.draw.border import SIDES
from weasyprint.layout.percent import resolve_percentages
from weasyprint.text.fonts import FontConfiguration
from weasyprint.text.line_break import strut

_LENGTHS = (
    *(f"margin_{side}" for side in SIDES),
    *(f"padding_{side}" for side in SIDES),
    *("width", "min_width", "max_width", "height", "min_height", "max_height"),
)
_BORDERS = tuple(f"border_{side}_width" for side in SIDES)


class KnownSizes:
    """Those of one document."""

    def __init__(self) -> None:
        self._sizes: dict[int, dict[str, Any]] = {}
        self._struts: dict[int, tuple[float, float]] = {}
        self._styles: list[Any] = []  # held so that no other style can take the id of one

    def give_sizes(self, box: Any, containing_block: Any) -> None:
        style = box.style
        if id(style) in self._sizes:
            vars(box).update(self._sizes[id(style)])
            return
        resolve_percentages(box, containing_block)
        if all(_is_the_same_anywhere(style[name]) for name in _LENGTHS):
            self._sizes[id(style)] = {name: getattr(box, name) for name in _LENGTHS + _BORDERS}
            self._styles.append(style)

    def strut_of(self, style: Any) -> tuple[float, float]:
        """The height and baseline of an empty line."""
        if id(style) not in self._struts:
            self._struts[id(style)] = strut(style)
            self._styles.append(style)
        return self._struts[id(style)]


def _is_the_same_anywhere(length: Any) -> bool:
    """A percentage is not, and a calc() may hold one."""
    return length == "auto" or getattr(length, "unit", "") == "px"


class OurFonts(FontConfiguration):  # type: ignore[misc]
    """Every style leads to its page's fonts, so these carry the sizes, and tell our pages from any others."""

    def __init__(self) -> None:
        super().__init__()
        self.sizes = KnownSizes()


def give_sizes(box: Any, containing_block: Any) -> None:
    """It takes the place of `resolve_percentages`, for all pages."""
    fonts = box.style.font_config
    if isinstance(fonts, OurFonts):
        fonts.sizes.give_sizes(box, containing_block)
    else:
        resolve_percentages(box, containing_block)


def strut_of(style: Any) -> Any:
    """It takes the place of `strut`, for all pages."""
    fonts = style.font_config
    return fonts.sizes.strut_of(style) if isinstance(fonts, OurFonts) else strut(style)
