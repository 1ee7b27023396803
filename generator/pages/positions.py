"""The opening positions on the fight sheet: the keyed map, distances and who can reach whom."""

from generator.formula.figure import NONE, Figure, Style, shown
from generator.formula.functions import rounded_down
from generator.model.battlemap import Square
from generator.pages.blocks import Block, Heading, Ladder, MapAndText, MapKey, Marker, Paragraph
from generator.pages.phrases import BOLD, SMALL, Context
from generator.pages.spans import Rich, bold, dagger, joined, plain, small
from generator.pages.wording import labelled, roll_call, sentence
from generator.play.combatant import Combatant
from generator.play.fight import Fight
from generator.play.game_figures import GameFigures
from generator.play.positions import Opening, Reached, opening_of
from generator.rules.distance import SQUARES
from generator.words import say

_MOST_REACH_LINES = 7


def positions(fight: Fight) -> list[Block]:
    rules, distance = fight.rules, fight.encounter.distance
    blocks: list[Block] = []
    if distance is not None:
        blocks += labelled("opening.distance", _distance_text(rules, Figure(rules.in_units(distance))))
    if opening := opening_of(fight):
        title = plain(say("opening.positions"))
        if fight.game.unit != SQUARES:
            title += small(say("opening.scale", length=f"{shown(rules.get('square').value)} {fight.game.unit}"))
        key = MapKey(opening.map, _markers(opening, fight.teams), Square(0, 0))
        blocks.append(MapAndText(Heading(title), key, tuple(_distances(opening, rules)), tuple(_reach(opening))))
    return blocks


def _markers(opening: Opening, teams: list[str]) -> tuple[Marker, ...]:
    """Of those who use one square in turn, the first to arrive."""
    markers: dict[Square, Marker] = {}
    for each in sorted(opening.placed, key=lambda combatant: combatant.entry.arrives):
        assert each.at
        markers.setdefault(each.at, Marker(each.mark, each.at, teams.index(each.team), each.unseen))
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
        figures = [squares, length, band]
    first, *rest = (figure for figure in figures if figure.value is not NONE)
    context = Context(rules)
    return joined(" ", (context.show(first, (), BOLD), *(context.show(figure, (), SMALL) for figure in rest)))


def _distances(opening: Opening, rules: GameFigures) -> list[Block]:
    layout = rules.game.layout

    def cell(row: Combatant, column: Combatant, squares: int) -> Rich:
        distance = rules.length_of(squares)._replace(notes=(), style=Style(rules.game.unit))
        if not layout.distance:
            return _distance_text(rules, distance)
        context = Context(row.figures).having(distance=distance, target=Figure(column.figures, column.name))
        return context.fill(layout.distance)

    if not opening.standoffs:
        return []
    blocks: list[Block] = [Heading(plain(say("opening.distances")) + dagger(opening.distance_notes))]
    for standoff in opening.standoffs:
        columns = tuple(
            (bold(column.name), *(cell(row, column, standoff.squares[column, row]) for row in standoff.second))
            for column in standoff.first
        )
        blocks.append(Ladder(((), *(bold(row.name) for row in standoff.second)), columns))
    if note := Context(rules).fill(layout.distance_note):
        blocks.append(Paragraph(note))
    return blocks


def _reach(opening: Opening) -> list[Block]:
    if not opening.reach:
        return []
    alike: dict[tuple[str, str], list[Combatant]] = {}
    for mover, reached in opening.reach.items():
        alike.setdefault(_reach_message(reached), []).append(mover)
    lines = [sentence(key, names=roll_call(movers), reach=reach) for (key, reach), movers in alike.items()]
    heading = Heading(plain(say("opening.reach")) + dagger(opening.reach_notes))
    return [heading, Paragraph(joined(" " if len(lines) > _MOST_REACH_LINES else "\n", lines))]


def _reach_message(reached: Reached | None) -> tuple[str, str]:
    if reached is None:
        return "opening.reach_unknown", ""
    if not reached:
        return "opening.reaches_nobody", ""
    return "opening.reaches", "; ".join(f"{label} {roll_call(enemies)}" for label, enemies in reached.items())
