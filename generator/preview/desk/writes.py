"""The writes that are one button: "I printed it", undo, and a file that is dropped on the page."""

import tempfile
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from flask import request
from werkzeug import Response
from werkzeug.datastructures import FileStorage

from generator.build.output.editions import Editions
from generator.commands.printed import add_to_the_record
from generator.core import limits
from generator.core.digests import digest
from generator.core.media_types import is_markdown
from generator.core.problems import BadValue, Problem, Refused, refusal
from generator.editing.changes import changing
from generator.editing.differences import Difference, differences_made
from generator.editing.steps import Step, last_step
from generator.editing.undo import undo
from generator.importers.run import import_files
from generator.load.yaml.files import ADVENTURES, child_named, decode
from generator.preview.desk.saving import after_a_save, refuse_all_but_content
from generator.preview.homes import Home
from generator.preview.site import Site
from generator.text.names import file_stem, in_words, slug
from generator.text.words import say

ADVENTURE = "adventure"
_MOST_FILES = 200


def step_to_undo(home: Home) -> Step | None:
    try:
        return last_step(home.root)
    except Refused:  # its record is damaged, which `gmfolio undo` explains
        return None


def mark_of(step: Step | None) -> str:
    """Tells it from whichever step may have become the last since the page was shown."""
    return digest(step.folder.name, repr(step.digests))[:16] if step else ""


def take_back(site: Site, home: Home) -> Response:
    def check(step: Step) -> None:
        if mark_of(step) != request.form.get("step"):
            raise refusal(say("desk.another_change"))
        refuse_all_but_content(map(Path, step.digests))

    undone = undo(home.root, check)
    return after_a_save(site, [say("desk.undone", files=in_words([*undone.restored, *undone.removed]))], [], "/")


def record_as_printed(site: Site, home: Home) -> Response:
    edition = Editions(home.root, site.live.options.forced).last_opened(request.form.get("night", ""), printed=())
    if not edition or str(edition.opened_at) != request.form.get("opened_at"):
        raise refusal(say("desk.opened_again"))
    before = mark_of(step_to_undo(home))
    with changing(home.root, "printed") as change:
        add_to_the_record(change, set(edition.keys))
    return after_a_save(site, [say("desk.recorded")], _differences_since(before, home), "/")


def _differences_since(before: str, home: Home) -> list[Difference]:
    step = step_to_undo(home)
    return list(differences_made(step)) if step and mark_of(step) != before else []


def take_in(site: Site, home: Home) -> Response:
    files, kind = [each for each in request.files.getlist("files") if each.filename], request.form.get("kind", "")
    if not 0 < len(files) <= _MOST_FILES:
        raise refusal(say("desk.needs_a_file", most=_MOST_FILES))
    before, replaces = mark_of(step_to_undo(home)), bool(request.form.get("replaces"))
    said = _add_adventures(files, home, replaces) if kind == ADVENTURE else _import(files, home, kind, replaces)
    return after_a_save(site, said, _differences_since(before, home), "/")


def _name_of(file: FileStorage) -> str:
    """Whoever sends a file chooses its name, so no more of that is kept than letters and digits."""
    name = PurePosixPath((file.filename or "").replace("\\", "/"))
    return f"{file_stem(slug(name.stem)) or 'file'}.{slug(name.suffix) or 'txt'}"


def _import(files: Sequence[FileStorage], home: Home, kind: str, replaces: bool) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, str(number), _name_of(file)) for number, file in enumerate(files)]
        for file, path in zip(files, paths, strict=True):
            path.parent.mkdir()
            file.save(path)
        result = import_files(paths, home.root, kind if kind in ("character", "foe") else None, replaces, None)
    remarks = [
        f"{each.where.source.path.name}: {each.message}" if each.where else each.message for each in result.problems
    ]
    if not result.imported:
        raise Refused(*(Problem("error", remark) for remark in (*remarks, say("desk.nothing_imported"))))
    return [say("desk.imported", imported=result.imported, skipped=result.skipped), *remarks, *result.changes]


def _add_adventures(files: Sequence[FileStorage], home: Home, replaces: bool) -> list[str]:
    folder = child_named(home.root, ADVENTURES) or home.root / ADVENTURES
    with changing(home.root, "serve") as change:
        for file in files:
            path, data = folder / _name_of(file), file.read(limits.FILE_BYTES + 1)
            if not is_markdown(path) or len(data) > limits.FILE_BYTES:
                raise refusal(say("desk.not_an_adventure", file=path.name, limit=limits.FILE_BYTES // 1_000_000))
            _refuse_unless_text(path.name, data)
            if path in change.unsaved or (change.read(path) is not None and not replaces):
                raise refusal(say("desk.adventure_is_there", file=path.name))
            change.write(path, data)
    return [say("desk.adventure_added")]


def _refuse_unless_text(name: str, data: bytes) -> None:
    try:
        decode(data)
    except BadValue as error:
        raise refusal(f"{name}: {error}") from None
