"""`gmfolio undo`: taking back gmfolio's last change to a campaign's files."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator.core.problems import Refused, refusal
from generator.editing.changes import locked
from generator.editing.steps import HISTORY, Step, last_step, unfinished_step
from generator.load.campaign.targets import home_of_path
from generator.text.names import in_words

_MOST_NAMED = 5


class Undone(NamedTuple):
    command: str
    restored: list[str]
    removed: list[str]


def undo(path: Path, check: Callable[[Step], None] = lambda step: None) -> Undone:
    """`path` is the campaign, or anything in it. `check` may refuse the step."""
    # Loose files have no campaign.yaml to say which folder is theirs.
    root = path.resolve() if (path / HISTORY).is_dir() else home_of_path(path)
    with locked(root):
        step = unfinished_step(root) or _last_unedited_step(root)
        check(step)
        names = set(step.take_back())
    return Undone(step.command, sorted(names & set(step.replaced)), sorted(names - set(step.replaced)))


def _last_unedited_step(root: Path) -> Step:
    step = last_step(root)
    if not step:
        raise refusal(f'there is nothing to undo in "{root}"')
    if edited := step.edited_since():
        raise _edited(step, edited)
    return step


def _edited(step: Step, names: list[str]) -> Refused:
    more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
    message = f"you have changed {in_words(names[:_MOST_NAMED] + more)} since gmfolio {step.command}"
    if set(names) & set(step.replaced):
        way_on = f'copy what you want from the earlier files in "{step.earlier_copy("")}"'
    else:
        way_on = "move or delete what you changed, and undo again"
    return refusal(f"{message}, and undo would drop that, so nothing was changed; {way_on}")
