"""Any of a campaign's files, as text."""

from pathlib import Path

from generator.commands.editor import Editor
from generator.core import limits
from generator.core.problems import BadValue, refusal
from generator.editing.text_file import TextFile
from generator.preview.desk.forms.answers import Answers
from generator.preview.desk.forms.form import DeskForm
from generator.text.words import say

TEXT = "text"


class TextForm(DeskForm):
    page = "text"

    def __init__(self, editor: Editor, path: Path | None) -> None:
        super().__init__(editor, path)
        data = editor.change.read(path) if path else None
        if path is None or data is None:
            raise refusal(say("desk.no_such_file"))
        self._path, self.name = path, path.relative_to(editor.root).as_posix()
        try:
            self._file = TextFile(_within_the_limit(data))
        except BadValue as error:
            raise refusal(f"{self.name}: {error}") from None
        self.defaults[TEXT] = [self._file.text]

    def apply(self, answers: Answers) -> list[str]:
        try:
            if answers.is_changed(TEXT):
                self.editor.change.write(self._path, _within_the_limit(self._file.saying(answers.raw(TEXT))))
        except BadValue as error:
            answers.errors[TEXT] = str(error)
        return []

    def to_check(self) -> list[Path]:
        """As in any editor, half a thought can be saved. The build then marks the line."""
        return []


def _within_the_limit(data: bytes) -> bytes:
    if len(data) > limits.FILE_BYTES:
        raise BadValue(say("desk.too_long", limit=limits.FILE_BYTES // 1_000_000))
    return data
