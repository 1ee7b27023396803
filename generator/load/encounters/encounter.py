"""Reading an encounter."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from generator.core import limits
from generator.core.problems import Named, Problems
from generator.load.campaign.campaign import Campaign
from generator.load.campaign.passages import check_copies, read_passages
from generator.load.campaign.settings import read_house_rules
from generator.load.characters.character import Cast
from generator.load.characters.loot import LootReader
from generator.load.encounters.roster import RosterReader
from generator.load.encounters.searches import read_generation
from generator.load.keys.encounters import EncounterKeys, EventKeys
from generator.load.keys.key import Key, given, names_of
from generator.load.keys.shapes.plain import Round
from generator.load.maps.maps import NEEDS_A_MAP, check_square, read_fights_map
from generator.load.yaml.files import file_id
from generator.load.yaml.form import Form, comma_members, named_forms
from generator.load.yaml.nodes import Node, is_empty
from generator.model import encounter as model
from generator.model.followers import as_allies, players_entries
from generator.model.maps.squares import Square
from generator.rules.definitions import Typed
from generator.rules.distance import DistanceRoll, parse_distance, parse_distance_roll
from generator.rules.game import Game
from generator.rules.initiative import AwardedInitiative
from generator.text.names import fold, label_for

_ROUND = Round(limits.LAST_ROUND)


def read_encounter(campaign: Campaign, path: Path, fallback: Game | None = None) -> model.Encounter | None:
    if path not in campaign.encounters and (encounter := _read(campaign, path, fallback)):
        campaign.encounters[path] = encounter
    return campaign.encounters.get(path)


def _read(campaign: Campaign, path: Path, fallback: Game | None) -> model.Encounter | None:
    if not (opened := campaign.open_file(path, "an encounter", ("encounter",), fallback)):
        return None
    form, game = opened
    blank = model.Encounter(file_id(path), label_for(file_id(path)), form.where, game, campaign.settings(game))
    return encounter_in(form, blank, campaign, campaign, campaign.usual_party(game))


def encounter_in(
    form: Form, blank: model.Encounter, campaign: Campaign, cast: Cast, usual_party: Node | None = None
) -> model.Encounter | None:
    """`blank` has its id, and the names and settings that stand unless the form gives others."""
    game = blank.game
    settings = campaign.read_settings(form, game, blank.settings)
    library = campaign.library(game, settings)
    keys, roster = EncounterKeys, RosterReader(campaign, library, cast)
    own_party = keys.party.node(form)
    party = roster.entries(usual_party if is_empty(own_party) else own_party, model.PARTY, player=True)
    allies = roster.entries(keys.allies.node(form), model.ALLIES)
    distance = keys.distance.parsed(form, partial(_parse_opening_distance, game), None)
    battle_map, from_a_room = read_fights_map(keys.map.node(form), campaign.pictures)
    encounter = replace(
        blank,
        name=keys.name.read(form, blank.name),
        where=form.where,
        settings=settings,
        own_rules=read_house_rules(form, game),
        party=players_entries(party),
        others=as_allies(party, allies) + roster.entries(keys.foes.node(form), model.FOES),
        generate=read_generation(keys.generate.node(form), campaign, library),
        events=read_events(keys.events.node(form), form.problems),
        ambush=_named(form, keys.ambush),
        initiative=_named(form, keys.initiative),
        distance=None if isinstance(distance, DistanceRoll) else distance,
        distance_roll=distance if isinstance(distance, DistanceRoll) else None,
        distance_where=(keys.distance.node(form) or form).where,
        map=battle_map,
        from_a_room=from_a_room,
        places_everyone=keys.at.read(form, None) is not None,
        loot=LootReader(library).read(keys.loot.node(form)),
        handouts=read_passages(form, keys.handouts, campaign.pictures),
        glossaries=campaign.glossaries(game, game.layout.foes_page),
        **given(form, keys.orders, keys.rounds, keys.variants, keys.public_name, keys.subtitle),
        **given(form, keys.read_aloud, keys.tactics, keys.morale, keys.secret, keys.notes, keys.cleared),
    )
    form.finish()
    if handouts := keys.handouts.node(form):
        check_copies(encounter, model.most_heads(encounter.party), handouts.where, form.problems)
    if not encounter.party:
        named = (each.text for each in (encounter.ambush, encounter.initiative) if each)
        encounter = replace(encounter, awaited=tuple(fold(name) for name in named if _may_join(name, campaign)))
    _check(encounter, form)
    return None if form.failed else encounter


def _check(encounter: model.Encounter, form: Form) -> None:
    game, problems = encounter.game, form.problems
    if encounter.initiative and not isinstance(game.initiative, AwardedInitiative):
        message = f"{game.name} does not award the initiative to anyone; remove this, or use ambush"
        problems.error(encounter.initiative.where, message)
    if encounter.map or is_empty(EncounterKeys.map.node(form)):
        check_positions(encounter, problems)
    if not (encounter.party or encounter.others or encounter.generate):
        form.require(EncounterKeys.foes.name, "[bandit]")
        if not form.failed:
            problems.error(form.where, "nobody takes part in this encounter; add a party or foes")


def _may_join(name: str, campaign: Campaign) -> bool:
    """Whether a night could bring whoever this names."""
    players = ("character",)
    ids = (fold(file_id(path)) for path in campaign.index.files_of(players))
    return fold(name) in (model.PARTY, *ids) or bool(campaign.named(name, players))


def _parse_opening_distance(game: Game, text: str) -> Typed | DistanceRoll:
    return parse_distance_roll(text, game.unit) or parse_distance(text, game.unit)


def _named(form: Form, key: Key[str]) -> Named | None:
    node, text = key.node(form), key.read(form, "")
    return Named(text, node.where) if node and text and fold(text) not in ("no", "none", "false") else None


def check_positions(encounter: model.Encounter, problems: Problems) -> None:
    battle_map = encounter.map
    taken: dict[tuple[Square, int], model.RosterEntry] = {}
    for entry in (*encounter.party, *encounter.others):
        if any(row.at or row.finds_its_place for row in entry.table):
            problems.error(entry.where, "a table's rows cannot have squares; put at beside table instead")
        if not battle_map:
            if entry.at or entry.finds_its_place or encounter.places_everyone:
                problems.error(entry.at[0][1] if entry.at else entry.where, NEEDS_A_MAP)
                return
            continue
        for square, where in entry.at:
            if check_square(square, where, battle_map, problems) and (other := taken.get((square, entry.arrives))):
                who = other.character.name if other.character else f"the entry at line {other.where.line}"
                problems.error(where, f"{square} is already taken by {who}; only one may stand on a square")
            taken[square, entry.arrives] = entry


def read_events(node: Node | None, problems: Problems) -> tuple[model.TimedEvent, ...]:
    events = []
    for name, form in named_forms(node, problems, names_of(EventKeys), EventKeys.text.name, "an event"):
        listed = comma_members(EventKeys.round.node(form))
        rounds = (_ROUND.read(each, problems, EventKeys.round.name) for each in listed)
        event = model.TimedEvent(
            name=EventKeys.name.read(form, name),
            text=EventKeys.text.read(form, ""),
            rounds=tuple(each for each in rounds if each),
            every=EventKeys.every.read(form, None),
            total=EventKeys.total.read(form, None),
        )
        form.finish()
        if not event.name:
            form.require(EventKeys.name.name, "The roof falls")
        if name.isdecimal() and not event.rounds:
            problems.error(form.where, f"an event begins with its name; write {{name: …, round: {name}}}")
        events.append(event)
    if node and len(events) > limits.EVENTS:
        problems.error(node.where, f"there are too many events; the limit is {limits.EVENTS}")
    return tuple(events)
