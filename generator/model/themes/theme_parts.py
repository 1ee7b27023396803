"""Walking through a theme by its annotations."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from types import NoneType
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from generator.model.themes.lengths import POINT, Follows, Quantity, Sizes
from generator.model.themes.theme import Theme

_FOOTERS_LINE = 1.28  # in ems
# Sizes that move with the text size are rounded, so that they read well in the CSS.
_DECIMALS = 2


class Part(NamedTuple):
    name: str
    type: Any


@cache
def parts_of(group: type) -> tuple[Part, ...]:
    """A part that may be left out has the type that it has when it is given."""
    parts = []
    for name, annotation in group.__annotations__.items():
        is_optional = NoneType in get_args(annotation)
        parts.append(Part(name, get_args(annotation)[0] if is_optional else annotation))
    return tuple(parts)


def is_group(annotation: Any) -> bool:
    return hasattr(annotation, "_fields") or annotation is Theme


def quantity_of(annotation: Any) -> Quantity | None:
    if get_origin(annotation) is Annotated and isinstance(get_args(annotation)[1], Quantity):
        quantity: Quantity = get_args(annotation)[1]
        return quantity
    return None


def each_value(group: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    """The path, type and value of every part, groups as well as what they hold."""
    kind: type = type(group)
    for part in parts_of(kind):
        value = getattr(group, part.name)
        yield (*path, part.name), part.type, value
        if is_group(part.type) and value is not None:
            yield from each_value(value, (*path, part.name))


def with_room_for_the_footer(theme: Theme) -> Theme:
    page = theme.page
    least = round(page.below_footer + _FOOTERS_LINE * page.footer_size * POINT, _DECIMALS)
    return replace(theme, page=page._replace(margin_bottom=least)) if least > page.margin_bottom else theme


def with_margin(theme: Theme, margin: float) -> Theme:
    """On every edge. The footer keeps the room that it had."""
    page = theme.page
    bottom = round(margin + page.margin_bottom - page.below_footer, _DECIMALS)
    return replace(
        theme, page=page._replace(margin_top=margin, margin_side=margin, margin_bottom=bottom, below_footer=margin)
    )


def resized(theme: Theme, text_size: float) -> Theme:
    """The same look at another size of type. Large print never tightens to less than `text_size`."""

    def moved(annotation: Any, value: Any) -> Any:
        if value is None:
            return None
        if is_group(annotation):
            return annotation(*(moved(part.type, getattr(value, part.name)) for part in parts_of(annotation)))
        if annotation == Sizes:
            sizes = [moved(get_args(Sizes)[0], size) for size in value]
            least = text_size if text_size > theme.text_size else 0
            return tuple(dict.fromkeys(max(size, least) for size in sizes))
        quantity = quantity_of(annotation)
        if not quantity or quantity.follows is Follows.NOT_AT_ALL:
            return value
        if quantity.follows is Follows.IN_PROPORTION:
            wanted = value * text_size / theme.text_size
        else:
            wanted = value + text_size - theme.text_size
        return round(float(min(max(wanted, quantity.lowest), quantity.highest)), _DECIMALS)

    if text_size == theme.text_size:
        return theme
    whole: Theme = moved(Theme, theme)
    return with_room_for_the_footer(replace(whole, text_size=text_size))
