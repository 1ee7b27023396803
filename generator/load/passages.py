"""Reading handouts and the GM's own screen panels."""

from urllib.parse import unquote

from generator import limits
from generator.load.form import Form, members, named_entries, parse_name, read_text, whole_between
from generator.load.game.definitions import expanded
from generator.load.keys.entries import PassageKeys
from generator.load.keys.key import Key, names_of
from generator.load.nodes import Node, Scalar
from generator.load.pictures import HANDOUT_PIXELS, Pictures
from generator.model.text import Passage, Picture, markdown_parser
from generator.names import fold
from generator.problems import Location

_FOR_EACH_PLAYER = ("each", "eachplayer", "players", "perplayer", "all")


def read_passages(form: Form, key: Key[Node], pictures: Pictures) -> tuple[Passage, ...]:
    entries = named_entries(key.node(form), form.problems, names_of(PassageKeys))
    return tuple(
        _passage(name, Form(expanded(body, PassageKeys.text.name), form.problems, f"an entry of {key.name}"), pictures)
        for name, body in entries
    )


def _passage(name: Scalar | None, form: Form, pictures: Pictures) -> Passage:
    text, text_node = PassageKeys.text.read(form, ""), PassageKeys.text.node(form)
    file, file_node = PassageKeys.picture.read(form, ""), PassageKeys.picture.node(form)
    passage = Passage(
        name=PassageKeys.name.read(form, read_text(name, form.problems, "name", parse_name)),
        text=text,
        pictures=_pictures_in(text, text_node.where, pictures) if text_node else {},
        picture=pictures.find(file, file_node.where, HANDOUT_PIXELS) if file_node and file else None,
        table=_table(PassageKeys.table.node(form), form),
        copies=form.parsed(PassageKeys.copies.name, _copies, 1) or None,
        secret=PassageKeys.secret.read(form, ""),
    )
    form.finish()
    if not passage.name:
        form.require("name", "A torn letter")
    return passage


def _copies(text: str) -> int:
    return 0 if fold(text) in _FOR_EACH_PLAYER else whole_between(1, limits.COUNT)(text)


def _pictures_in(text: str, where: Location, pictures: Pictures) -> dict[str, Picture]:
    tokens = markdown_parser().parse(text) if "![" in text else []
    sources = [str(child.attrs["src"]) for token in tokens for child in token.children or () if child.type == "image"]
    return {source: found for source in sources if (found := pictures.find(unquote(source), where, HANDOUT_PIXELS))}


def _table(node: Node | None, form: Form) -> tuple[tuple[str, ...], ...]:
    """Rows of cells, the first being the heading."""
    rows = [[read_text(cell, form.problems, "a cell") for cell in members(row)] for row in members(node)]
    width = max(map(len, rows), default=0)
    return tuple((*row, *[""] * (width - len(row))) for row in rows)
