"""The opening positions on the fight sheet: the keyed map, and distances marked with who can reach whom."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain, count

from generator.document.blocks import Block, Heading, MapAndText, MapKey, Marker, Paragraph, Row, Table
from generator.document.spans import NO_BREAK, Rich, bold, dagger, joined, plain, small
from generator.formula.arithmetic import multiply
from generator.formula.figure import NONE, Figure, Style
from generator.formula.functions import rounded_down
from generator.formula.notes import Assumption, Note
from generator.model.maps.battlemap import ROUGH, WATER
from generator.model.maps.squares import Square
from generator.pages.figures.phrases import BOLD, SMALL, Context
from generator.pages.wording.messages import labelled
from generator.pages.wording.terms import column_names, length_words, roll_call
from generator.play.combatants.combatant import Combatant
from generator.play.fights.fight import Fight
from generator.play.fights.positions import Opening, Standoff, opening_of
from generator.play.figures.character import CharacterFigures
from generator.play.figures.game_figures import GameFigures
from generator.play.maps.board import Board
from generator.play.maps.sight import Sight
from generator.rules.distance import SQUARES
from generator.text.words import say

_REACH_MARKS = ("•", "»", "›", "×")  # one for each of a game's kinds of reach
_SIGHT_MARKS = {Sight.COVER: "◊", Sight.BLOCKED: "∅"}


def positions(fight: Fight, beside_map: Sequence[Block]) -> list[Block]:
    rules, distance = fight.rules, fight.encounter.distance
    blocks: list[Block] = []
    if distance is not None:
        text = _distance_text(rules, Figure(rules.in_units(distance)))
        if (asked := fight.encounter.distance_asked) is not None:
            text += small(say("opening.as_placed", distance=length_words(Figure(rules.in_units(asked)), rules)))
        if roll := fight.encounter.distance_roll:
            text += small(say("opening.rolled", dice=roll.dice.printed, unit=roll.unit))
        blocks += labelled("opening.distance", text)
    if not (board := fight.board):
        return [*blocks, *beside_map]
    title = plain(say("opening.positions"))
    if fight.game.unit != SQUARES:
        title += small(say("opening.scale", length=length_words(rules.get("square"), rules)))
    key = MapKey(board.map, board.map.whole, _markers(board, fight.teams))
    distances = _distances(opening_of(fight, board), board, rules)
    if not distances:
        return [*blocks, MapAndText(Heading(title), key, tuple(beside_map), ())]
    both = [*distances, *beside_map]
    return [*blocks, MapAndText(Heading(title), key, _lined_up(distances, both), _lined_up(beside_map, both))]


def _lined_up(blocks: Sequence[Block], among: Sequence[Block]) -> tuple[Block, ...]:
    """Tables that have the same people along the top share their columns."""

    def rows_under(headers: tuple[Rich, ...]) -> tuple[Row, ...]:
        return tuple(row for each in among if isinstance(each, Table) and each.headers == headers for row in each.rows)

    return tuple(
        replace(block, lines_up_with=rows_under(block.headers)) if isinstance(block, Table) and block.headers else block
        for block in blocks
    )


def _markers(board: Board, teams: list[str]) -> tuple[Marker, ...]:
    """Of those who use one square in turn, the first to arrive."""
    markers: dict[Square, Marker] = {}
    for each in sorted(board.placed, key=lambda combatant: combatant.entry.arrives):
        markers.setdefault(each.body.corner, Marker(each.mark, each.body, teams.index(each.team), each.unseen))
    return tuple(markers.values())


def _distance_text(rules: GameFigures, distance: Figure) -> Rich:
    """In squares, in the game's unit and by its band, with the band first where there is no map."""
    squares = rounded_down(rules.in_squares(distance))._replace(style=Style(SQUARES))
    length = distance._replace(style=Style(rules.game.unit))
    band = rules.range_band(distance)
    if rules.house_rules.unmapped:
        figures = [band, length]
    elif rules.game.unit == SQUARES:
        figures = [squares, band]
    else:
        # Rounding down to whole squares may bring it into a nearer band.
        on_a_map = rules.range_band(multiply(squares, rules.get("square")))
        figures = [squares, length, band] if on_a_map.value == band.value else [squares, on_a_map, length, band]
    first, *rest = (figure for figure in figures if figure.value is not NONE)
    context = Context(rules)
    return joined(" ", (context.show(first, (), BOLD), *(context.show(figure, (), SMALL) for figure in rest)))


def _distances(opening: Opening, board: Board, rules: GameFigures) -> list[Block]:
    if not opening.standoffs:
        return []
    symbols = chain(_REACH_MARKS, (f"({number})" for number in count(len(_REACH_MARKS) + 1)))
    marks = {reach.label: symbol for reach, symbol in zip(rules.game.reach, symbols, strict=False)}
    blocks: list[Block] = [Heading(plain(say("opening.distances")) + dagger(_assumed_of_distance(opening, board)))]
    blocks += [_distance_table(standoff, opening, rules, marks) for standoff in opening.standoffs]
    games_note = Context(rules).fill(rules.game.layout.distance_note)
    if note := joined(" ", (games_note, _key_to_sight(opening, board), _key_to_reach(opening, board, marks))):
        blocks.append(Paragraph(note))
    return blocks


def _has_big_creatures(board: Board) -> bool:
    return any(each.footprint > 1 for each in board.placed)


def _assumed_of_distance(opening: Opening, board: Board) -> tuple[Note, ...]:
    if _has_big_creatures(board):
        return *opening.distance_notes, Assumption(say("opening.assumed_distance"))
    return opening.distance_notes


def _assumed_of_reach(opening: Opening, board: Board) -> tuple[Note, ...]:
    notes = list(opening.reach_notes)
    if WATER in board.map.symbols:
        notes.append(Assumption(say("opening.assumed_water")))
    if opening.has_fliers and (ROUGH in board.map.symbols or WATER in board.map.symbols):
        notes.append(Assumption(say("opening.assumed_flight")))
    if _has_big_creatures(board):
        notes.append(Assumption(say("opening.assumed_fit")))
    return tuple(notes)


def _distance_table(standoff: Standoff, opening: Opening, rules: GameFigures, marks: dict[str, str]) -> Table:
    """Copies that stand alike share a row."""

    distance_between = cache(partial(_distance_between, rules))

    def mark(mover: Combatant, enemy: Combatant) -> Rich:
        reached = opening.reach.get(mover) or {}
        return bold(marks[reached[enemy]]) if enemy in reached else ()

    def cell(row: Combatant, column: Combatant) -> Rich:
        squares, sight = standoff.apart[column, row]
        distance = distance_between(row.figures, column, squares)
        return joined(NO_BREAK, (mark(row, column), distance, plain(_SIGHT_MARKS.get(sight, "")), mark(column, row)))

    alike: dict[tuple[str, tuple[Rich, ...]], list[Combatant]] = {}
    for row in standoff.second:
        alike.setdefault((row.character.name, tuple(cell(row, column) for column in standoff.first)), []).append(row)
    rows = tuple(Row((bold(roll_call(copies)), *cells)) for (_, cells), copies in alike.items())
    return Table(((), *map(bold, column_names(standoff.first))), rows)


def _distance_between(rules: GameFigures, row: CharacterFigures, column: Combatant, squares: int) -> Rich:
    distance = rules.length_of(squares)._replace(notes=(), style=Style(rules.game.unit))
    if not rules.game.layout.distance:
        return _distance_text(rules, distance)
    context = Context(row).having(distance=distance, target=Figure(column.figures, column.name))
    return context.fill(rules.game.layout.distance)


def _key_to_sight(opening: Opening, board: Board) -> Rich:
    """Where the map says nothing of what is in the way, nothing is claimed."""
    if not board.ground.obstacles.exist:
        return ()
    found = {apart.sight for standoff in opening.standoffs for apart in standoff.apart.values()}
    meanings = [say(f"opening.{sight.value}", mark=mark) for sight, mark in _SIGHT_MARKS.items() if sight in found]
    text = say("opening.sight", meanings=", ".join(meanings)) if meanings else say("opening.all_clear")
    return small(text) + dagger((Assumption(say("opening.assumed_sight")),))


def _key_to_reach(opening: Opening, board: Board, marks: dict[str, str]) -> Rich:
    if not opening.reach:
        return ()
    used = {label for reached in opening.reach.values() for label in (reached or {}).values()}
    meanings = ", ".join(f"{mark}{NO_BREAK}{label}" for label, mark in marks.items() if label in used)
    text = say("opening.marks", meanings=meanings) if used else ""
    if unknown := [mover for mover, reached in opening.reach.items() if reached is None]:
        text += " " + say("opening.reach_unknown", names=roll_call(unknown))
    elif not used:
        text = say("opening.no_marks")
    return small(text.strip()) + dagger(_assumed_of_reach(opening, board))
