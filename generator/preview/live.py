"""Keeping up with the campaign: after each save the open page comes first, and the whole build behind it."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from typing import Literal, NamedTuple, Self

from generator.build.options import BuildResult, Options
from generator.build.output.folder import FileInUse
from generator.build.run import run_build
from generator.build.workers.documents import compile_templates
from generator.build.workers.pool import Pool
from generator.build.workers.tasks import warm_up
from generator.core.problems import BadValue, Problem, Refused, refusal
from generator.preview.drafts import Drafts
from generator.preview.published import Published
from generator.preview.watcher import Watcher


class State(NamedTuple):
    status: Literal["current", "working", "stale"]
    save: int  # the latest
    problems: tuple[Problem, ...] = ()


class _Overtaken(Exception):
    """There has been another save, so this build is of no use."""


class LiveOutput:
    """`builds` runs in the main thread, and the server's threads call the rest."""

    def __init__(self, options: Options) -> None:
        if missing := [path for path in options.paths if not path.exists()]:
            raise refusal(f'there is no file or folder "{missing[0]}"')
        self.options, self._output = options, options.output.resolve()
        self.published = Published(self._output)
        self._watcher = Watcher(options.paths, self._output)
        self._last_build = State("working", save=-1)
        self._build_ended = threading.Condition()
        self._open_page = ""
        self._drafting = threading.Lock()
        self._drafts: tuple[int, Drafts] | None = None  # with the save that they are of
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        request = self.options.request
        warming_up = partial(warm_up, "pdf" in request.suffixes, request.browser)
        self._workers = Pool(self.options.jobs, warming_up, in_background=True)
        self._stack.callback(self._workers.close)
        self._workers.start()
        self._watcher.start()
        self._stack.callback(self._watcher.stop)
        compile_templates()
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()

    def builds(self) -> Iterator[BuildResult | Refused]:
        """One build now, one after each save, and another when a file that could not be replaced is let go."""
        save = 0
        last: BuildResult | Refused | None = None
        while True:
            is_a_retry = self._wait_for_work(save, last if isinstance(last, FileInUse) else None)
            save = self._watcher.saves
            self._draft(self._open_page)
            with suppress(_Overtaken):
                result = self._build(save)
                if not (is_a_retry and str(result) == str(last)):
                    yield result
                last = result

    def _wait_for_work(self, built_save: int, held_up_by: FileInUse | None) -> bool:
        """True if it is only to try again."""
        while not self._watcher.wait_for_a_save(after=built_save):
            if held_up_by and not held_up_by.still_holds():
                return True
        return False

    def _build(self, save: int) -> BuildResult | Refused:
        def stop_if_overtaken(done: int, total: int) -> None:
            if self._watcher.saves > save:
                raise _Overtaken

        result: BuildResult | Refused
        try:
            result = run_build(self.options, stop_if_overtaken, self._workers)
            state = State("current", save, result.warnings)
        except Refused as refused:
            result, state = refused, State("stale", save, refused.problems)
        self.published = Published(self._output)
        with self._build_ended:
            self._last_build = state
            self._build_ended.notify_all()
        return result

    def state(self) -> State:
        last_build, save = self._last_build, self._watcher.saves
        return last_build if last_build.save == save else State("working", save)

    def catch_up(self) -> None:
        """Returns once any save that came before this call is counted."""
        self._watcher.catch_up()

    def settled_state(self) -> State:
        """Waits until all that has been saved is built, or has failed to be."""
        self.catch_up()
        with self._build_ended:
            self._build_ended.wait_for(lambda: self.state().status != "working")
            return self._last_build

    def page(self, name: str) -> bytes | None:
        self._open_page = name
        return self._draft(name) or self.published.read(name)

    def asset(self, name: str) -> bytes | None:
        if self._drafts and self.state().status == "working":
            with self._drafting, suppress(BadValue):
                if drafted := self._drafts[1].asset(name):
                    return drafted
        return self.published.read(name)

    def _draft(self, name: str) -> bytes | None:
        """A mistake is left for the build to report."""
        origin = self.published.origins.get(name)
        if not origin or self.state().status != "working":
            return None
        with self._drafting, suppress(Refused, OSError):
            save = self._watcher.saves
            if not self._drafts or self._drafts[0] != save:
                self._drafts = save, Drafts(self.options)
            return self._drafts[1].page(name, origin.subject, origin.has_pdf)
        return None
