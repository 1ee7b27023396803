"""Reading handouts and the GM's own screen panels."""

from itertools import chain
from urllib.parse import unquote

from generator.core import limits
from generator.core.problems import Location, Problems
from generator.load.keys.encounters import PassageKeys
from generator.load.keys.key import Key, names_of
from generator.load.pictures.pictures import HANDOUT_PIXELS, Pictures
from generator.load.yaml.commas import with_brackets_whole, with_numbers_whole
from generator.load.yaml.form import Form, expanded, members, named_entries
from generator.load.yaml.nodes import Node, Scalar, Sequence
from generator.load.yaml.scalars import parse_name, read_text, whole_between
from generator.model.encounter import Encounter
from generator.model.scene import Scene
from generator.model.text import Passage, Picture
from generator.text.names import fold

_FOR_EACH_PLAYER = ("each", "eachplayer", "players", "perplayer", "all")


def read_passages(form: Form, key: Key[Node], pictures: Pictures) -> tuple[Passage, ...]:
    entries = named_entries(key.node(form), form.problems, names_of(PassageKeys))
    return tuple(
        _passage(name, Form(expanded(body, PassageKeys.text.name), form.problems, f"an entry of {key.name}"), pictures)
        for name, body in entries
    )


def check_copies(place: Encounter | Scene, players: int, where: Location, problems: Problems) -> None:
    """Each handout is within its own limit, which leaves what they all come to."""
    copies = [(each.copies or max(1, players), each) for each in place.handouts]
    total = sum(number for number, _ in copies)
    characters = sum(number * (len(each.text) + sum(map(len, chain(*each.table)))) for number, each in copies)
    variants = max(1, place.variants) if isinstance(place, Encounter) else 1
    if total > limits.HANDOUTS or total * variants > limits.VARIANT_HANDOUTS:
        most = f"{limits.HANDOUTS:,}, and {limits.VARIANT_HANDOUTS:,} over all variants"
        problems.error(where, f"that is {total * variants:,} handouts; the limit is {most}, so lower their copies")
    elif characters * variants > limits.EXPANDED_CHARACTERS:
        most = f"{limits.EXPANDED_CHARACTERS:,} characters in all"
        problems.error(where, f"these handouts are too long for so many copies; the limit is {most}")


def _passage(name: Scalar | None, form: Form, pictures: Pictures) -> Passage:
    text, text_node = PassageKeys.text.read(form, ""), PassageKeys.text.node(form)
    file, file_node = PassageKeys.picture.read(form, ""), PassageKeys.picture.node(form)
    passage = Passage(
        name=PassageKeys.name.read(form, read_text(name, form.problems, "name", parse_name)),
        text=text,
        pictures=_pictures_in(text, text_node.where, pictures) if text_node else {},
        picture=pictures.find(file, file_node.where, HANDOUT_PIXELS) if file_node and file else None,
        table=_table(PassageKeys.table.node(form), form),
        copies=PassageKeys.copies.parsed(form, _copies, 1) or None,
        secret=PassageKeys.secret.read(form, ""),
        style=PassageKeys.style.read(form, "plain"),
    )
    form.finish()
    if not passage.name:
        form.require(PassageKeys.name.name, "A torn letter")
    return passage


def _copies(text: str) -> int:
    return 0 if fold(text) in _FOR_EACH_PLAYER else whole_between(1, limits.COUNT)(text)


def _pictures_in(text: str, where: Location, pictures: Pictures) -> dict[str, Picture]:
    if "![" not in text:
        return {}
    from generator.model.markdown import parse_markdown  # slow to import, and seldom needed for loading

    found = {}
    for image in (child for token in parse_markdown(text) for child in token.children or () if child.type == "image"):
        address = str(image.attrs["src"])
        # Markdown itself takes an address with spaces for text, so that is what it is if it leads nowhere.
        if picture := pictures.find(unquote(address), where, HANDOUT_PIXELS, required=not image.meta):
            found[address] = picture
    return found


def _table(node: Node | None, form: Form) -> tuple[tuple[str, ...], ...]:
    """Rows of cells, the first being the heading."""
    if isinstance(node, Scalar) and not node.empty:
        message = "table takes rows of cells, headings first, as in table: [[d6, Find], [1, Mud]]; words go under text"
        form.problems.error(node.where, message)
        return ()
    rows: list[list[str]] = []
    for row in members(node):
        cells = _cells(row, len(rows[0]) if rows else None, form)
        rows.append([read_text(cell, form.problems, "a cell") for cell in cells])
    width = max(map(len, rows), default=0)
    return tuple((*row, *[""] * (width - len(row))) for row in rows) if width else ()


def _cells(row: Node, headings: int | None, form: Form) -> list[Node]:
    """A row with too many cells has most likely been split at a comma in its text."""
    cells: list[Node] = row.members if isinstance(row, Sequence) else [row]
    if isinstance(row, Sequence) and row.in_brackets:
        cells = with_brackets_whole(cells)
    if headings is None or len(cells) <= headings:
        return cells
    if len(mended := with_numbers_whole(cells)) == headings:
        return mended
    message = f"this row has {len(cells)} cells and the first has {headings}; put text that holds a comma in quotes"
    form.problems.warn(row.where, message)
    return cells
