"""A campaign's own templates, CSS and the files they use."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.core.problems import Source
from generator.model.text import GREY_PREFIX

OUR_MARK = '<meta name="generator" content="gmfolio">'  # in every page that we write

# Where things go in the output.
STYLESHEET = "assets/gmfolio.css"
INDEX_STYLESHEET = "assets/index.css"
PREVIEWS = "assets/previews/"
FONTS = "assets/fonts/"
OWN_FILES = "assets/custom/"
PICTURES = "assets/pictures/"


def picture_path(asset: str, low_ink: bool) -> str:
    return PICTURES + (GREY_PREFIX if low_ink else "") + asset


@dataclass(frozen=True)
class OwnTemplates:
    templates: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, bytes] = field(default_factory=dict)
    sources: Mapping[str, Source] = field(default_factory=dict)

    @property
    def stylesheets(self) -> list[str]:
        return [name for name in self.files if name.lower().endswith(".css")]
