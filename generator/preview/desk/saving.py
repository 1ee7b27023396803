"""Showing a form, trying it, and saving it. Every write of the browser's starts here, or in `writes`."""

import contextlib
import json
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import Any

from flask import redirect, request
from werkzeug import Response

from generator.commands.editor import Editor
from generator.core.digests import digest
from generator.core.problems import Problem, Refused, refusal
from generator.editing.changes import Change, changing
from generator.editing.differences import Difference, differences_to_come
from generator.editing.steps import bytes_at
from generator.preview.desk.forms.answers import Answers, mapping_in
from generator.preview.desk.forms.form import DeskForm
from generator.preview.homes import Home, is_own_content
from generator.preview.pages import our_page
from generator.preview.site import Notice, Site
from generator.text.names import in_words
from generator.text.words import say

_VERSIONS, _SAVE = "versions", "save"
_THEN_AS_TEXT = "text"


@dataclass
class Trial:
    """What a form would do if it were saved as it stands."""

    said: list[str] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    is_stale: bool = False


def answer_form(site: Site, home: Home, kind: type[DeskForm], path: Path | None) -> Response:
    is_sent = request.method == "POST"
    is_saving = is_sent and _SAVE in request.form
    with changing(home.root, kind.command) if is_saving else contextlib.nullcontext(Change(home.root)) as change:
        form = kind(Editor(change, site.live.options.forced), path)
        answers, versions = Answers(form.defaults, request.form if is_sent else None), _versions_of(form.files, home)
        trial = _tried(form, answers, versions, is_saving) if is_sent else Trial()
        is_refused = bool(answers.errors) or trial.is_stale
        if is_refused:
            change.abandon()
    if is_saving and not is_refused:
        stays = form.path and (request.form[_SAVE] == _THEN_AS_TEXT)
        name = form.path.relative_to(home.root).as_posix() if form.path else ""
        return after_a_save(
            site, trial.said, trial.differences, site.address("text", home, file=name) if stays else "/"
        )
    status = HTTPStatus.CONFLICT if trial.is_stale else HTTPStatus.UNPROCESSABLE_ENTITY if is_refused else HTTPStatus.OK
    return _form_page(
        site, home, form, status, answers=answers, trial=trial, was_to_be_saved=is_saving, versions=json.dumps(versions)
    )


def _form_page(site: Site, home: Home, form: DeskForm, status: int, **context: Any) -> Response:
    file = request.args.get("file", "")
    address = site.address(form.page, home, **({"file": file} if file else {}))
    page = site.live.published.page_of(home.root / file) if file else ""
    return our_page(site, form.page, status, form=form, home=home, file=file, address=address, its_page=page, **context)


def _versions_of(paths: Iterable[Path], home: Home) -> dict[str, str]:
    own = (path for path in paths if path.is_relative_to(home.root))
    return {path.relative_to(home.root).as_posix(): digest(bytes_at(path) or b"")[:16] for path in own}


def _tried(form: DeskForm, answers: Answers, versions: dict[str, str], is_saving: bool) -> Trial:
    change = form.editor.change
    try:
        said = form.apply(answers)
        # A whole night takes too long to check at each key that is pressed.
        problems = _new_problems(form, form.to_check()[: None if is_saving else 1]) if not answers.errors else []
    except Refused as refused:
        said, problems = [], list(refused.problems)
    for problem in problems:
        if problem.severity == "error":
            answers.errors.setdefault(form.field_of(problem), problem.message)
        else:
            said.append(problem.message)
    names = [path.relative_to(change.root) for path in change.unsaved]
    refuse_all_but_content(names)
    as_shown = mapping_in(request.form.get(_VERSIONS, ""))
    stale = [name for path in names if (name := path.as_posix()) in versions and as_shown.get(name) != versions[name]]
    if stale:
        answers.errors[""] = say("desk.changed_meanwhile", files=in_words(stale))
    if answers.errors and not stale:
        return Trial()
    return Trial(said, list(differences_to_come(change)), bool(stale))


def _new_problems(form: DeskForm, paths: list[Path]) -> list[Problem]:
    """One that was there before is no reason to refuse this change."""
    editor = form.editor
    if not (paths and editor.change.unsaved) or not (problems := editor.problems_in(paths).listed()):
        return []
    earlier = editor.as_saved().problems_in(path for path in paths if path.exists())
    return [problem for problem in problems if problem.message not in (each.message for each in earlier)]


def refuse_all_but_content(names: Iterable[Path]) -> None:
    if other := next((name for name in names if not is_own_content(name)), None):
        raise refusal(say("desk.not_content", file=other.as_posix()))


def after_a_save(site: Site, said: list[str], differences: list[Difference], address: str) -> Response:
    site.notice = Notice(secrets.token_hex(4), said, differences)
    site.live.catch_up()
    return redirect(f"{address}{'&' if '?' in address else '?'}saved={site.notice.id}", HTTPStatus.SEE_OTHER)
