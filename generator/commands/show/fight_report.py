"""Figures as the plain data that `gmfolio show` prints."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from generator.core.version import JSON_FORMAT
from generator.dice.rolls import Dice
from generator.formula.figure import Figure, Missing, Records, Value
from generator.formula.values import members_of, shown
from generator.pages.wording.footnotes import note_text
from generator.pages.wording.terms import difficulty_name, fight_title
from generator.play.bestiary.rating import Rating
from generator.play.combatants.combatant import Combatant
from generator.play.fights.fight import Fight
from generator.play.fights.positions import standoffs_in
from generator.play.figures.character import CharacterFigures, carried_loot
from generator.play.figures.figures import Figures
from generator.play.figures.tracks import track_state
from generator.play.tables.loot import Find
from generator.play.turns.slots import TurnOrder
from generator.rules.initiative import LastResort

Report = dict[str, Any]
FightReporter = Callable[[Fight], Report]


def _value(value: Value | None) -> Any:
    if value is None or isinstance(value, Missing):
        return None
    if isinstance(value, Fraction):
        return float(value)
    if isinstance(value, tuple | Records):
        return [_value(member) for member in members_of(value)]
    if isinstance(value, Dice):
        return str(value) if value.handfuls else value.bonus
    return value if isinstance(value, int) else str(shown(value))


def _figure(figure: Figure) -> Report:
    report = {"value": _value(figure.value), "unit": figure.style.unit or None, "working": figure.explanation}
    if isinstance(figure.value, Fraction):
        report["exact"] = str(figure.value)
    if figure.notes:
        report["notes"] = [note_text(note) for note in figure.notes]
    return report


def _values(figures: Figures) -> Report:
    definitions = figures.schema.definitions.items()
    return {d.id: _figure(figures.get(key)) for key, d in definitions if not d.takes and not d.hidden}


def item_report(item: Figures, with_hidden_text: bool = False) -> Report:
    prose = (key for key, each in item.schema.definitions.items() if with_hidden_text and each.type == "prose")
    texts = {item.schema.definitions[key].id: _figure(item.get(key)) for key in prose}
    return {"name": item.name, "values": _values(item) | texts}


def character_report(figures: CharacterFigures) -> Report:
    character, game = figures.character, figures.game
    charts = [definition for definition in game.schema.definitions.values() if definition.over]
    tracks = [track_state(figures, track) for track in game.tracks]
    return {
        "format": JSON_FORMAT,
        "kind": character.kind,
        "id": character.id,
        "name": character.name,
        "game": game.id,
        "habitat": list(character.habitat),
        "values": _values(figures),
        "items": {game.lists[key].id: [item_report(item) for item in items] for key, items in figures.items.items()},
        "charts": {
            chart.id: {str(_value(given)): _value(figure.value) for given, figure in figures.chart(chart)}
            for chart in charts
        },
        "tracks": {
            state.track.id: {"size": state.length, "marks": dict(zip(state.track.marks, state.marks, strict=True))}
            for state in tracks
        },
        "forms": [character_report(figures.in_form(each)) for each in character.forms],
        "companions": [character_report(figures.companion(each)) for each in character.companions],
    }


def sheet_report(figures: CharacterFigures) -> Report:
    """A character outside any encounter."""
    return character_report(figures) | {"loot": loot_report(carried_loot(figures.character))}


def _order(order: TurnOrder) -> list[Report]:
    return [
        {
            "ids": [member.id for member in slot.members],
            "names": [member.name for member in slot.members],
            "total": _value(slot.total),
            "roll": slot.roll,
            "tie": slot.tie.value if isinstance(slot.tie, LastResort) else slot.tie,
            "card": slot.card.name if slot.card else None,
            "drawn": [card.name for card in slot.drawn],
            "turn": slot.turn,
            "pass": slot.pass_number,
        }
        for slot in order
    ]


def loot_report(finds: Iterable[Find]) -> list[Report]:
    return [{"name": find.loot.name, "count": find.count, "result": find.loot.result or None} for find in finds]


def _difficulty(rating: Rating) -> Report:
    return {
        "level": difficulty_name(rating),
        "cost": _value(rating.cost),
        "multiplier": _value(rating.multiplier()),
        "budgets": {name: _value(budget) for name, budget in rating.budgets},
        "one_more": difficulty_name(rating, 1),
        "one_fewer": difficulty_name(rating, -1) if rating.players > 1 else None,
    }


def _combatant(combatant: Combatant) -> Report:
    return character_report(combatant.figures) | {
        "id": combatant.id,
        "name": combatant.name,
        "side": combatant.entry.side,
        "at": str(combatant.at) if combatant.at else None,
        "footprint": combatant.footprint,
        "hidden": combatant.entry.hidden,
        "arrives": combatant.entry.arrives,
    }


def fight_report(fight: Fight) -> Report:
    encounter, turns = fight.encounter, fight.turns
    return {
        "format": JSON_FORMAT,
        "kind": "encounter",
        "id": encounter.id,
        "name": encounter.name,
        "title": fight_title(fight),
        "game": encounter.game.id,
        "seed": encounter.settings.seed,
        "variant": fight.variant or None,
        "combatants": [_combatant(combatant) for combatant in fight.combatants],
        "map": list(encounter.map.rows) if encounter.map else None,
        "distance": None if encounter.distance is None else _value(fight.rules.in_units(encounter.distance)),
        "distances": [
            {"from": one.id, "to": other.id, "squares": apart.squares, "sight": apart.sight.value}
            for standoff in standoffs_in(fight)
            for (one, other), apart in standoff.apart.items()
        ],
        "orders": [_order(order) for order in turns.orders],
        "first_round": None if turns.ambush_round is None else _order(turns.ambush_round),
        "rounds": None if turns.rounds is None else [_order(order) for order in turns.rounds],
        "shuffles": list(turns.shuffles),
        "events": [
            {"name": event.name, "total": event.total, "rounds": list(event.rounds), "every": event.every}
            for event in fight.events
        ],
        "spares": [{"order": _order(spare.order), "rolls": list(spare.foe_rolls)} for spare in turns.spares],
        "initiative": [combatant.id for combatant in turns.holder],
        "loot": loot_report(fight.finds),
        "difficulty": _difficulty(fight.rating) if fight.rating else None,
    }
