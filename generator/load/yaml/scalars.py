"""Reading one value. A bad one is reported, and gives way to nothing."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from generator.core import limits
from generator.core.problems import BadValue, Problems
from generator.load.yaml.nodes import Node, Scalar, Sequence
from generator.text.names import UnknownName, fold, quoted
from generator.text.numerals import parse_number

T = TypeVar("T")
FLAGS = dict.fromkeys(("yes", "true", "on", "y"), True) | dict.fromkeys(("no", "false", "off", "n"), False)
_PICTURE = re.compile(r"!\[[^\[\]\n]*\]\(")


def parse_flag(text: str) -> bool:
    if fold(text) not in FLAGS:
        raise BadValue(f"{quoted(text)} is not yes or no")
    return FLAGS[fold(text)]


def parse_choice(text: str, choices: Iterable[str], what: str) -> str:
    known = {fold(choice): choice for choice in choices}
    if fold(text) not in known:
        raise UnknownName(what, text, known.values())
    return known[fold(text)]


def whole_between(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        number = int(parse_number(text, whole=True))
        if not lowest <= number <= highest:
            raise BadValue(f"{number} is out of range; the limits are {lowest:,} and {highest:,}")
        return number

    return parse


def parse_name(text: str) -> str:
    if len(text) > limits.NAME_LENGTH:
        raise BadValue(f"this name is too long; the limit is {limits.NAME_LENGTH} characters")
    return " ".join(text.split("\n")).strip()


def describe(node: Node) -> str:
    if isinstance(node, Scalar):
        return quoted(node.text)
    return "a list" if isinstance(node, Sequence) else "keys and values"


def read_scalar(node: Node | None, parse: Callable[[str], T], problems: Problems, what: str) -> T | None:
    if node is None or (isinstance(node, Scalar) and node.empty):
        return None
    if not isinstance(node, Scalar):
        message = f"{what} takes a single value, not {describe(node)}; if it is text, put it in quotes"
        problems.error(node.where, message)
        return None
    try:
        return parse(node.text)
    except BadValue as error:
        problems.error(node.where, f"{what}: {error}" if not isinstance(error, UnknownName) else str(error))
        return None


def read_text(node: Node | None, problems: Problems, what: str, parse: Callable[[str], str] = str.strip) -> str:
    if isinstance(node, Scalar) and node.comment:
        whole = f"{node.text} {node.comment}".strip()
        message = f'YAML cuts off "{node.comment}" as a comment, because of the # sign; put it in quotes: "{whole}"'
        if node.comment[1:].strip()[:1].isdigit():
            problems.error(node.where, message)
        else:
            problems.warn(node.where, f"{message}, or put a space after the # of a real comment")
    return unicodedata.normalize("NFC", read_scalar(node, parse, problems, what) or "")


def read_colour(node: Node | None, problems: Problems, what: str) -> str | None:
    """Without quotes, YAML takes a colour for a comment, so that is looked in too."""
    if node is None:
        return None
    text = (node.text or node.comment.partition(" ")[0]) if isinstance(node, Scalar) else ""
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text):
        problems.error(node.where, f'{what} is a colour in hexadecimal; write it like "#9a3412"')
        return None
    return text


def warn_of_pictures(text: str, node: Node, problems: Problems) -> None:
    if _PICTURE.search(text):
        message = "a picture prints only in a handout or a panel, so here its file's name is printed; move it to one"
        problems.warn(node.where, message)
