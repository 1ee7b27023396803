"""What all of the preview's pages share while it runs."""

import secrets
import threading
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.core.bundled import TEMPLATES
from generator.core.digests import digest
from generator.editing.differences import Difference
from generator.preview.homes import Home, homes_of
from generator.preview.live import LiveOutput
from generator.text.words import catalogue, say


class Notice(NamedTuple):
    """What a save did, for the page that follows it."""

    id: str
    said: list[str]
    differences: list[Difference]


class Site:
    def __init__(self, live: LiveOutput) -> None:
        self.live = live
        self.token = secrets.token_urlsafe(32)
        self.jobs_opened = 0
        self.notice = Notice("", [], [])
        self.one_at_a_time = threading.RLock()  # a campaign reads its files as they are asked for
        self._homes: tuple[int, list[Home]] | None = None  # with the save that they are of
        # Only ours: a campaign's own templates never see the token.
        self.jinja = Environment(
            loader=FileSystemLoader(TEMPLATES),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.jinja.globals.update(say=say, language=catalogue().language)
        self.jinja.filters["as_id"] = lambda name: f"f-{digest(name)[:10]}"

    def fill(self, template: str, **context: object) -> str:
        return self.jinja.get_template(template).render(context)

    def homes(self) -> list[Home]:
        with self.one_at_a_time:
            save = self.live.state().save
            if not self._homes or self._homes[0] != save:
                self._homes = save, homes_of(self.live.options)
            return self._homes[1]

    def address(self, page: str, home: Home, **arguments: str) -> str:
        """Of one of our own pages, such as a form."""
        query = urlencode(arguments | ({"campaign": home.key} if len(self.homes()) > 1 else {}), safe="/")
        return f"/-/{page}?{query}" if query else f"/-/{page}"

    def address_to_edit(self, path: Path) -> str:
        """Empty for a file that the browser may not change."""
        with self.one_at_a_time:
            found = (self.address("text", home, file=name) for home in self.homes() if (name := home.name_of(path)))
            return next(found, "")
