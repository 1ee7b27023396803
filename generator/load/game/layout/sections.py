"""Reading the sections that a layout is made of."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import replace

from generator.core import limits
from generator.core.problems import BadValue, Location
from generator.formula.scope import Scope
from generator.formula.syntax import Formula, parse_formula
from generator.load.game.definitions import read_formula
from generator.load.game.layout.drafts import ColumnsDraft, Draft, ListDraft, SidebarDraft, Unplaced
from generator.load.game.layout.flags import Flags
from generator.load.game.layout.phrases import escaped, parse_phrase
from generator.load.game.layout.repeats import Scopes, nested, read_loop
from generator.load.game.naming import Naming, item_scope
from generator.load.yaml.form import Form, members, read_text
from generator.load.yaml.nodes import Mapping as MappingNode
from generator.load.yaml.nodes import Node, Scalar
from generator.rules.game import Game
from generator.rules.phrases import Phrase
from generator.rules.sections import (
    BoxesSection,
    BoxLayout,
    ByStatSection,
    ChartSection,
    Each,
    GlossarySection,
    GridSection,
    MatchupsSection,
    StatsSection,
    TableSection,
    TextSection,
    TrackKeySection,
)
from generator.text.names import fold, unknown

_NAMED_SECTIONS: dict[str, Draft] = {
    "stats": StatsSection(),
    "values": Unplaced("values"),
    "tracks": Unplaced("tracks"),
    "lists": Unplaced("lists"),
    "charts": Unplaced("charts"),
    "bands": Unplaced("bands"),
    "track_key": TrackKeySection(),
}


class SectionReader:
    """Checks every formula against each scope it will be used in, and remembers which names were printed."""

    def __init__(self, naming: Naming, shared: Mapping[str, str], game: Game) -> None:
        self.naming, self.problems, self.shared = naming, naming.problems, shared
        self.flags = Flags(naming)
        self.labels = {key: definition.label for key, definition in game.schema.definitions.items()}
        self.subjects = {
            "chart": [definition.id for definition in game.schema.definitions.values() if definition.over],
            "list": [item_list.id for item_list in game.lists.values()],
            "track": [track.id for track in game.tracks],
        }
        self.mentioned: set[str] = set()

    def _checked(self, formula: Formula, scopes: Scopes) -> Formula:
        for scope in scopes:
            paths = self.naming.check(formula, scope)
            # A figure of the character's that only goes into a sum has not itself been printed.
            self.mentioned |= {path for path in paths if "." in path or not isinstance(formula.tree, ast.BinOp)}
        return formula

    def condition(self, node: Node | None, scopes: Scopes) -> Formula | None:
        formula = read_formula(node, self.problems)
        for scope in scopes:
            self.naming.check(formula, scope)
        return formula

    def phrase(self, node: Node | None, scopes: Scopes) -> Phrase:
        return self.phrase_from(read_text(node, self.problems, "this text"), node.where, scopes) if node else ()

    def phrase_from(self, text: str, where: Location, scopes: Scopes) -> Phrase:
        try:
            return parse_phrase(text, self.shared, lambda inner: self._checked(parse_formula(inner, where), scopes))
        except BadValue as error:
            self.problems.error(where, str(error))
            return ()

    def columns(self, form: Form, scopes: Scopes) -> tuple[tuple[Phrase, Phrase], ...]:
        return tuple((self.phrase(key, scopes), self.phrase(cell, scopes)) for key, cell in form.pairs())

    def sections(self, node: Node | None, scopes: Scopes) -> tuple[Draft, ...]:
        return tuple(section for member in members(node) if (section := self._section(member, scopes)))

    def _section(self, node: Node, scopes: Scopes) -> Draft | None:
        if isinstance(node, Scalar):
            return self._named_section(node)
        form = Form(node, self.problems, "a section")
        readers: dict[str, Callable[[Form, Scopes], Draft]] = {
            "text": self._text,
            "table": self._table,
            "grid": self._grid,
            "boxes": self._boxes,
            "columns": self._columns,
            "sidebar": self._sidebar,
            "by_stat": self._by_stat,
            "chart": self._chart,
            "list": self._list,
            "matchups": self._matchups,
            "glossary": self._glossary,
        }
        kinds = [kind for kind in readers if form.node(kind) is not None]
        when = self.condition(form.node("when"), scopes)
        title = self.phrase(form.node("title"), scopes)
        section = readers[kinds[0] if kinds else "text"](form, scopes)
        form.finish()
        if len(kinds) != 1 and not form.failed:
            self.problems.error(node.where, f"a section needs exactly one of {', '.join(readers)}")
        return replace(section, when=when, title=title if form.has("title") else section.title)

    def _named_section(self, node: Scalar) -> Draft | None:
        for name, section in _NAMED_SECTIONS.items():
            if fold(name) == fold(node.text):
                return section
        self.problems.error(node.where, unknown("section", node.text, _NAMED_SECTIONS, 'for words, write text: "…"'))
        return None

    def _text(self, form: Form, scopes: Scopes) -> TextSection:
        each, inner = self.each(form, scopes)
        return TextSection(self.phrase(form.node("text"), inner), each, _separator(form), form.flag("in_columns"))

    def _table(self, form: Form, scopes: Scopes) -> TableSection:
        each, inner = self.each(form, scopes)
        across, body = form.flag("across"), form.node("table")
        rows: tuple[tuple[Phrase, ...], ...]
        if isinstance(body, MappingNode):
            headers = tuple(self.phrase(key, scopes) for key, _ in body.pairs.values())
            rows = (tuple(self.phrase(cell, inner) for _, cell in body.pairs.values()),)
        else:
            headers = tuple(self.phrase(header, scopes) for header in members(body))
            rows = self._fixed_rows(form.node("rows"), len(headers), inner)
        texts = {meaning.path for scope in inner if each and (meaning := scope.find("text"))}
        if not form.has("note") and texts - self.mentioned:
            # An item's own text goes under its row, unless the table has a place for it.
            note = self.phrase_from("{text}", form.where, inner)
        else:
            note = self.phrase(form.node("note"), inner)
        return TableSection(headers, rows, each, note, across, form.flag("in_columns"))

    def _fixed_rows(self, node: Node | None, columns: int, scopes: Scopes) -> tuple[tuple[Phrase, ...], ...]:
        rows = []
        for row in members(node):
            rows.append(tuple(self.phrase(cell, scopes) for cell in members(row)))
            wanted = columns or len(rows[0])
            if len(rows[-1]) != wanted:
                message = f'this row needs {wanted} cells; write "" for an empty one'
                self.problems.error(row.where, f"{message}, and put text that holds a comma in quotes")
        return tuple(rows)

    def _grid(self, form: Form, scopes: Scopes) -> GridSection:
        rows, in_row = self.each(form, scopes)
        columns, in_column = None, scopes
        if node := form.node("over"):
            columns, in_column = read_loop(node, scopes, self._checked, self.problems)
        if not columns or not columns.variable:
            self.problems.error(form.where, "a grid needs its columns, as in over: n in steps(1, 6)")
        in_cell = [scope.having({columns.variable: None}) for scope in in_row] if columns else []
        return GridSection(
            cell=self.phrase(form.node("grid"), in_cell),
            rows=rows,
            row_label=self.phrase(form.node("row"), in_row),
            columns=columns,
            column_label=self.phrase(form.node("column"), in_column),
            corner=self.phrase(form.node("corner"), scopes),
            joined=_separator(form),
        )

    def _boxes(self, form: Form, scopes: Scopes) -> BoxesSection:
        return BoxesSection(tuple(self._box(member, scopes) for member in members(form.node("boxes"))))

    def _columns(self, form: Form, scopes: Scopes) -> ColumnsDraft:
        return ColumnsDraft(self.sections(form.node("columns"), scopes))

    def _sidebar(self, form: Form, scopes: Scopes) -> SidebarDraft:
        sidebar, main = (self.sections(form.node(key), scopes) for key in ("sidebar", "main"))
        return SidebarDraft(sidebar, main, form.whole("width", 30, 20, 60))

    def _by_stat(self, form: Form, scopes: Scopes) -> ByStatSection:
        each, inner = self.each(form, scopes)
        cells = tuple(self.phrase(cell, inner) for cell in members(form.node("by_stat")))
        return ByStatSection(each, cells, self.phrase(form.node("label"), scopes))

    def _chart(self, form: Form, scopes: Scopes) -> ChartSection:
        chart = self.subject(form, "chart", "chart")
        return ChartSection(chart, title=self.phrase_from(escaped(self.labels.get(chart, "")), form.where, scopes))

    def _list(self, form: Form, scopes: Scopes) -> ListDraft:
        list_id = self.subject(form, "list", "list")
        inner = [item_scope(scope, list_id) for scope in scopes] if list_id else []
        return ListDraft(list_id, self.condition(form.node("where"), inner))

    def _matchups(self, form: Form, scopes: Scopes) -> MatchupsSection:
        at_opening = form.flag("opening") or form.has("range") or form.flag("sight")
        attacker, seen = self.naming.scope, dict[str, Scope | None](target=self.naming.scope)
        if at_opening:
            # Only on request, since a game may have fields of these names.
            attacker = attacker.having({"mapped": None})
            seen["distance"] = None
        each, inner = self.each(form, [attacker])
        if form.has("range"):
            seen["approach"] = None
        if form.flag("sight"):
            seen["sight"] = None
        return MatchupsSection(
            each=each,
            attack=self.phrase(form.node("attack"), inner),
            cell=self.phrase(form.node("matchups"), [scope.having(seen) for scope in inner]),
            note=self.phrase(form.node("note"), scopes),
            in_lines=form.flag("lines"),
            at_opening=at_opening,
            with_sight=form.flag("sight"),
            range=self.condition(form.node("range"), inner),
            move=self.condition(form.node("move"), inner),
            foes_only=form.flag("foes_only"),
            joined=_separator(form),
        )

    def _glossary(self, form: Form, scopes: Scopes) -> GlossarySection:
        list_id = self.subject(form, "glossary", "list")
        each, _ = self.each(form, [self.naming.scope])
        return GlossarySection(list_id, each, *map(form.names, ("ignore_after", "ignore_in", "inflicted_after")))

    def subject(self, form: Form, key: str, kind: str) -> str:
        subject = fold(form.choice(key, self.subjects[kind], ""))
        if form.has(key) and kind != "track":
            form.require(key, next(iter(self.subjects[kind]), "its_id"))
        self.mentioned.add({"list": f"{subject}.", "track": f"#{subject}"}.get(kind, subject))
        return subject

    def _box(self, node: Node, scopes: Scopes) -> BoxLayout:
        form = Form(node, self.problems, "a box")
        track = self.subject(form, "track", "track")
        box = BoxLayout(
            label=self.phrase(form.node("label"), scopes),
            value=self.phrase(form.node("value"), scopes),
            note=self.phrase(form.node("note"), scopes),
            track=track,
            width=form.whole("width", 2 if track else 1, 1, 12),
            when=self.condition(form.node("when"), scopes),
            shield=form.choice("shape", ("box", "shield"), "box") == "shield",
        )
        form.finish()
        return box

    def each(self, form: Form, scopes: Scopes) -> tuple[Each | None, Scopes]:
        """What `each` repeats over, and the scopes inside it."""
        node, further, where = form.node("each"), members(form.node("then")), form.node("where")
        if node is None:
            if where:
                self.problems.error(where.where, "where filters what each repeats over; without each, use when")
            if further:
                self.problems.error(further[0].where, "then repeats inside each; add each, or rename this to each")
            return None, scopes
        if len(further) > limits.INNER_LOOPS:
            self.problems.error(further[0].where, f"that is too many loops; the limit is {limits.INNER_LOOPS}")
        loops = []
        for each in (node, *further[: limits.INNER_LOOPS]):
            loop, scopes = read_loop(each, scopes, self._checked, self.problems)
            loops.append(loop)
        return nested(loops, self.condition(where, scopes)), scopes


def _separator(form: Form) -> str:
    """It keeps the spaces at its ends."""
    node = form.node("joined")
    return node.text if isinstance(node, Scalar) else ""
