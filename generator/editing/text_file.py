"""A GM's file as text, in which each line that an edit leaves alone keeps its very bytes."""

import codecs
import re
from collections import Counter
from difflib import SequenceMatcher

from generator.load.yaml.files import LINE_ENDS, decode, encoding_of

_BOM = "\ufeff"
_LINE_END = re.compile(f"({LINE_ENDS.pattern}|\n)")
_END_OF_FILE = "\x1a"  # as old editors wrote


class TextFile:
    """Raises BadValue for what is not plain text."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.text = decode(data).rstrip(_END_OF_FILE)

    def saying(self, text: str, as_read: str | None = None) -> bytes:
        """`as_read` is what the edit started from, if that is this text with some of its lines mended."""
        typed = self._data.decode(self._encoding)
        body = typed.removeprefix(_BOM).rstrip(_END_OF_FILE)
        typed_lines, ends = _lines_and_ends(body)
        usual_end = Counter(ends[:-1] or ["\n"]).most_common(1)[0][0]
        old, new = (self.text if as_read is None else as_read).split("\n"), text.split("\n")
        lines = [(line, usual_end) for line in new]
        for start, new_start, size in SequenceMatcher(a=old, b=new).get_matching_blocks():
            for step in range(size):
                lines[new_start + step] = typed_lines[start + step], ends[start + step] or usual_end
        whole = "".join(line + end for line, end in lines[:-1]) + lines[-1][0]
        mark = _BOM if typed.startswith(_BOM) else ""
        return self._encoded(mark + whole + typed[len(mark + body) :])

    @property
    def _encoding(self) -> str:
        """One that leaves a byte order mark in the text, so that it is written back as it was."""
        marked = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF32_LE: "utf-32-le"}
        marked |= {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
        by_mark = (name for mark, name in marked.items() if self._data.startswith(mark))
        return next(by_mark, encoding_of(self._data) or "utf-8")

    def _encoded(self, text: str) -> bytes:
        try:
            return text.encode(self._encoding)
        except UnicodeEncodeError:  # a new letter that its code page lacks
            return text.encode()


def _lines_and_ends(text: str) -> tuple[list[str], list[str]]:
    """The last line has no end."""
    parts = _LINE_END.split(text)
    return parts[::2], [*parts[1::2], ""]
