"""Single pages, worked out in memory from the files as they now stand, while the build catches up."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from generator.build.options import Options
from generator.build.plan.prepare import prepare
from generator.build.plan.subjects import Subject, subjects_of
from generator.build.workers.destination import Destination, templates_key
from generator.build.workers.documents import as_html
from generator.core.problems import Problems, collecting
from generator.document.on_screen import links_of
from generator.load.campaign.campaign import Campaign
from generator.load.themes.templates import read_templates
from generator.model.templates import OWN_FILES, PICTURES
from generator.render.html.stylesheet import theme_files
from generator.upgrade.opening import open_targets


class Drafts:
    """Good for one save. Names are as in the output, and making either this or a page may raise Refused."""

    def __init__(self, options: Options) -> None:
        self._options, self._problems = options, Problems()
        self._subjects: dict[str, tuple[str, Subject]] = {}  # with its campaign's folder in the output
        self._campaigns: dict[str, Campaign] = {}
        self._pages: dict[str, bytes | None] = {}
        self._assets: dict[str, Callable[[], bytes]] = {}
        for target in open_targets(options.paths, self._problems, {**options.forced, "is_a_draft": True}):
            folder = f"{target.prefix}/" if target.prefix else ""
            for subject in subjects_of(target, blank=options.blank):
                self._subjects[folder + subject.name] = folder, subject
        self._problems.refuse_if_any(options.strict)

    def page(self, name: str, subject_name: str, has_pdf: bool) -> bytes | None:
        if name not in self._pages and subject_name in self._subjects:
            self._pages[name] = self._drafted(name, *self._subjects[subject_name], has_pdf)
        return self._pages.get(name)

    def _drafted(self, name: str, folder: str, subject: Subject, has_pdf: bool) -> bytes | None:
        own = read_templates(subject.campaign.folder)
        with collecting(self._problems):
            prepared = prepare(subject, self._problems)
        self._problems.refuse_if_any(self._options.strict)
        document = next((each for each in prepared.documents if name == f"{folder}{each.path}.html"), None)
        if not document:
            return None
        self._campaigns[folder] = subject.campaign
        self._assets |= {folder + asset: make for asset, make in theme_files(document.look.theme).items()}
        self._assets |= {folder + OWN_FILES + asset: partial(bytes, data) for asset, data in own.files.items()}
        nowhere = Destination(Path(), Path(), own, templates_key(own))
        return as_html(document, nowhere, links_of(document, has_pdf)).html.encode(errors="replace")

    def asset(self, name: str) -> bytes | None:
        """What a drafted page links to may be newer than the output too."""
        if name in self._assets:
            return self._assets[name]()
        folder, _, picture = name.partition(PICTURES)
        campaign = self._campaigns.get(folder)
        return campaign.pictures.scaled_for_print(picture) if campaign and campaign.pictures.holds(picture) else None
