"""The files that the pages link to: stylesheets, fonts and pictures."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from generator.build.plan.output_plan import OutputPlan
from generator.model.templates import INDEX_STYLESHEET, OWN_FILES, PICTURES, STYLESHEET
from generator.model.themes.theme import Theme
from generator.render.html.font_files import is_made_here
from generator.render.html.stylesheet import index_stylesheet, stylesheet_name, theme_files


class Asset(NamedTuple):
    name: str
    make: Callable[[], bytes]
    named_by_content: bool = False  # so an earlier build's copy will do


def assets(plan: OutputPlan, plain: Theme) -> Iterator[Asset]:
    for name, make in theme_files(plain).items():
        # The index is always plain.
        yield Asset(STYLESHEET if name == stylesheet_name(plain) else name, make, is_made_here(name))
    yield Asset(INDEX_STYLESHEET, index_stylesheet)
    linked = {name for _, product in plan.wanted() for name in product.theme_files}
    # In the order of the pages, so that a map is opened once for all of its tiles.
    pictures = dict.fromkeys(picture for _, product in plan.wanted() for picture in product.pictures)
    for campaign, destination in plan.destinations.items():
        for theme in campaign.themes.in_use:
            files = theme_files(theme).items()
            yield from (Asset(name, make, is_made_here(name)) for name, make in files if name in linked)
        for name, data in destination.templates.files.items():
            yield Asset(OWN_FILES + name, partial(bytes, data))
        for picture in pictures:
            if campaign.pictures.holds(picture):
                yield Asset(
                    PICTURES + picture, partial(campaign.pictures.scaled_for_print, picture), named_by_content=True
                )
