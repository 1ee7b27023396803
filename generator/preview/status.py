"""The bar at the top of each page of the preview: how the build stands, its problems, and the ways on."""

from typing import NamedTuple
from urllib.parse import urlencode

from generator.core.digests import digest
from generator.core.problems import Problem
from generator.preview.live import State
from generator.preview.site import Site
from generator.text.words import say

STATE = "/.gmfolio-state"
# These stand for a page's name in the output.
FRONT_PAGE, A_FORM = "/", "/-/"
_MOST_PROBLEMS = 200


class Listed(NamedTuple):
    text: str
    message: str
    address: str  # of its line, to edit
    file: str
    line: int


class Bar:
    def __init__(self, site: Site, page: str, state: State) -> None:
        self.site, self.page, self.state = site, page, state
        self.status = "warned" if state.status == "current" and state.problems else state.status
        # A problem quotes the campaign's files, secrets and all.
        self.is_the_gms = page in (FRONT_PAGE, A_FORM, *site.live.published.for_gm)

    @property
    def label(self) -> str:
        return say(f"preview.{self.status}", count=len(self.state.problems))

    @property
    def address(self) -> str:
        """Where the label leads."""
        return ("" if self.is_the_gms else FRONT_PAGE) + "#gmfolio-problems" if self.state.problems else ""

    @property
    def to_edit(self) -> str:
        is_from_a_file = self.page in self.site.live.published.origins
        return f"/-/source?{urlencode({'page': self.page})}" if is_from_a_file else "/-/files"

    def problems(self) -> str:
        """As HTML."""
        listed = map(self._listed, self.state.problems[:_MOST_PROBLEMS] if self.is_the_gms else ())
        otherwise = say("preview.see_the_index") if self.status == "stale" and not self.is_the_gms else ""
        return self.site.fill("preview/problems.html", problems=list(listed), otherwise=otherwise).strip()

    def _listed(self, problem: Problem) -> Listed:
        if not (where := problem.where):
            return Listed(str(problem), problem.message, "", "", 0)
        address = self.site.address_to_edit(where.source.path)
        return Listed(
            str(problem), problem.message, address and f"{address}#line-{where.line}", where.source.name, where.line
        )

    def version(self, body: bytes | None) -> str:
        """Of what the page shows. The front page also follows the build, and the opening of a job."""
        return f"{self.state.status} {self.site.jobs_opened}" if self.page == FRONT_PAGE else digest(body or b"")

    def news(self) -> dict[str, object]:
        """What an open page needs to know. It loads itself again after a save, or if the build gave something else."""
        is_known = self.state.status == "current" or self.page == FRONT_PAGE
        built = self.version(self.site.live.published.read(self.page)) if is_known else ""
        shown = {"style": self.status, "label": self.label, "address": self.address, "problems": self.problems()}
        return {"status": self.state.status, "save": self.state.save, "built": built, **shown}

    def html(self, body: bytes | None, nonce: str) -> str:
        shown = {
            "save": self.state.save,
            "built": self.version(body),
            "reloads": self.page != A_FORM,
            "news": f"{STATE}?{urlencode({'page': self.page})}",
        }
        return self.site.fill("preview/status.html", bar=self, shown=shown, nonce=nonce)
