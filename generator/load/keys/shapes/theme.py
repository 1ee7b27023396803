"""A theme's keys, which are the fields of `Theme`."""

from typing import Any, Literal, get_args, get_origin

from generator.load.keys.json_schema import FLAG, TEXT, TEXTS, Json, either, mapping_of, needs, one_of
from generator.model.themes.lengths import Sizes
from generator.model.themes.theme import Font
from generator.model.themes.theme_parts import is_group, parts_of, quantity_of

THEME_ALIASES = {"text_size": ("font_size",), "colours": ("colors",)}


def theme_keys(group: type) -> Json:
    return {
        name: _theme_part(part.type)
        for part in parts_of(group)
        for name in (part.name, *THEME_ALIASES.get(part.name, ()))
    }


def _theme_part(annotation: Any) -> Json:
    if annotation is Font:
        return either(mapping_of(theme_keys(Font)) | needs("regular"), TEXT)
    if is_group(annotation):
        return mapping_of(theme_keys(annotation))
    if annotation == Sizes:
        return TEXTS
    if annotation is bool:
        return FLAG
    if get_origin(annotation) is Literal:
        return one_of(get_args(annotation))
    quantity = quantity_of(annotation)
    return TEXT | {"description": f"From {quantity.limits}."} if quantity else TEXT
