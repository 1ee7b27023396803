"""The text of a commented starter file, written from the game's own definitions."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from generator.core.problems import Problems
from generator.dice.odds import average
from generator.dice.seeded import Roller
from generator.formula.figure import UNKNOWN
from generator.load.characters.library import Library
from generator.load.keys.characters import CharacterKeys
from generator.load.keys.encounters import EncounterKeys, RosterKeys
from generator.load.keys.files import SettingKeys
from generator.load.keys.key import Key, keys_of
from generator.load.keys.nights import SessionKeys
from generator.load.keys.scenes import SceneKeys
from generator.play.figures.game_figures import GameFigures, HouseRules
from generator.play.turns.needs import lacking
from generator.rules.definitions import Definition, ItemList, is_meant_for
from generator.rules.game import Game
from generator.text.names import fold

_SAMPLES = {"integer": "1", "number": "1", "dice": "1d6", "flag": "yes", "text": "some words", "prose": "some words"}

_STAND_IN = "change this stand-in, which the turn order needs"

_TWO_ROOMS = ("##########", "#...#....#", "#>1.+..2.#", "#...#....#", "##########")

_COMMENT_COLUMN = 32
_LISTED_NAMES = 12


def scalar(text: str) -> str:
    """Text as YAML that reads back the same."""
    plain = text.replace(" ", "").replace("-", "").isalnum() and text[0].isalpha() and text == text.strip()
    return (
        text
        if plain and text.lower() not in ("yes", "no", "true", "false", "null", "on", "off")
        else json.dumps(text, ensure_ascii=False)
    )


def _stand_ins(game: Game) -> dict[str, str]:
    """A figure for all that the turn order needs, so that a starter can join a fight at once."""
    blank = GameFigures(game, HouseRules({}, unmapped=False), game.schema.definitions["square"].where, Problems())

    def stand_in(definition: Definition) -> str:
        if definition.type == "dice":
            return "d6"
        if "signed" in definition.style.formats:
            return "0"
        dice = dict(game.creation.own_dice).get(definition.id, game.creation.stat_dice)
        return str(int(average(dice))) if dice and definition in game.stats else "1"

    return {each.id: stand_in(each) for each in lacking(blank)}


def _offered(keys: Iterable[Key[Any]]) -> Iterator[str]:
    """Each key that has an example, commented out, with what it is for."""
    for key in keys:
        if key.example:
            first, *rest = f"{key.name}: {key.example}".split("\n")
            yield _commented(f"# {first}", key.help)
            yield from (f"# {line}" for line in rest)


def _listing(key: Key[Any], ids: list[str]) -> str:
    return f"# {key.help}\n{key.name}: [{', '.join(map(scalar, ids))}]"


def _foe_in_place(game: Game) -> str:
    stat_ids, needed = [stat.id for stat in game.stats], _stand_ins(game)
    stats = [f"{key}: {value}" for key, value in needed.items() if key in stat_ids]
    fields = [f"{key}: {value}" for key, value in needed.items() if key not in stat_ids]
    if stats:
        fields.insert(0, f"stats: {{{', '.join(stats)}}}")
    return ", ".join(["name: A foe", *fields])


def encounter_text(game: Game, party: list[str], foes: list[str]) -> str:
    foe = f"use: {scalar(foes[0])}" if foes else _foe_in_place(game)
    options = ", ".join(f"{key.name}: {key.example}" for key in keys_of(RosterKeys) if key.example)
    lines = [
        _listing(EncounterKeys.party, party),
        f"{EncounterKeys.foes.name}:",
        f"  - {{{foe}, count: 1}}",
        f"  # - {{use: a-foe, {options}}}",
        "",
        *_offered(key for key in keys_of(EncounterKeys) if key not in keys_of(SettingKeys)),
    ]
    return "\n".join(lines) + "\n"


def scene_text() -> str:
    lines = [
        "# A scene needs no map and no rooms: delete what you do not want.",
        f"# {SceneKeys.map.help}",
        f"{SceneKeys.map.name}: |",
        *(f"  {row}" for row in _TWO_ROOMS),
        f"{SceneKeys.rooms.name}:",
        "  1: {name: The way in, read_aloud: What the players see., text: What you should know.}",
        "  2:",
        "    name: The next room",
        "    # encounter: a-fight",
        "    # hazards: [{name: Pit, at: G2, text: What it does.}]",
        "",
        *_offered(key for key in keys_of(SceneKeys) if key not in keys_of(SettingKeys)),
    ]
    return "\n".join(lines) + "\n"


def session_text(party: list[str], encounters: list[str]) -> str:
    lines = [
        _listing(SessionKeys.party, party),
        _listing(SessionKeys.encounters, encounters[:1]),
        "",
        *_offered(keys_of(SessionKeys)),
    ]
    return "\n".join(lines) + "\n"


def rolled_stats(game: Game, roller: Roller) -> dict[str, int]:
    """By id. Where all use the same dice, they are the best rolls, in the order that those came up."""
    if game.creation.own_dice:
        return {stat: roller.roll(dice) for stat, dice in game.creation.own_dice}
    dice = game.creation.stat_dice
    rolls = [roller.roll(dice) for _ in range(game.creation.stat_rolls)] if dice else []
    while len(rolls) > len(game.stats):
        rolls.remove(min(rolls))
    return {stat.id: roll for stat, roll in zip(game.stats, rolls, strict=False)}


def character_text(library: Library, is_foe: bool, roller: Roller | None) -> str:
    game, stand_ins = library.game, _stand_ins(library.game)
    rolls = rolled_stats(game, roller) if roller else {}
    drawn = {key: names[roller.below(len(names))] for key, names in game.creation.draws} if roller else {}
    asks = {} if is_foe else {key: example for key, example in game.creation.asks if fold(key) not in drawn}
    asked = set(map(fold, asks))
    lines = ["", "# Whatever you leave empty prints as a box to fill in."]
    lines += (_commented(f"{key}: {stand_ins.get(key, '')}", f"such as {example}") for key, example in asks.items())
    lines += _stat_lines(game, rolls, stand_ins)
    lines += ["", "# A line that begins with # is ignored. To use one, delete the # and the space after it."]
    lines += _field_lines(game, is_foe, asked, stand_ins)
    for key, item_list in game.written_lists.items():
        lines += ["", *_list_lines(item_list, library, drawn.get(key), is_asked=key in asked)]
    unsuited = [CharacterKeys.player] if is_foe else [CharacterKeys.tactics, CharacterKeys.morale]
    lines += ["", *_offered(key for key in keys_of(CharacterKeys) if key not in unsuited)]
    return "\n".join(lines) + "\n"


def _stat_lines(game: Game, rolls: dict[str, int], stand_ins: dict[str, str]) -> Iterator[str]:
    if rolls and game.creation.stat_dice:
        yield f"# Rolled {game.creation.stat_dice} {game.creation.stat_rolls} times, keeping the best {len(rolls)}."
    if game.stats:
        yield "stats:"
    for stat in game.stats:
        figure = rolls.get(stat.id, stand_ins.get(stat.id, ""))
        remarks = [] if stat.label == stat.id else [stat.label]
        if stat.id in stand_ins and stat.id not in rolls:
            remarks.append(_STAND_IN)
        yield _commented(f"  {stat.id}: {figure}", ": ".join(remarks))


def _field_lines(game: Game, is_foe: bool, asked: set[str], stand_ins: dict[str, str]) -> Iterator[str]:
    for key, field in game.schema.definitions.items():
        if key in asked or field in game.stats:
            continue
        if field.id in stand_ins:
            yield _commented(f"{field.id}: {stand_ins[field.id]}", _STAND_IN)
        elif field.enterable and not field.hidden and is_meant_for(field.only, is_foe):
            yield _commented(_field_line(field, game), field.help or ", ".join(field.choices))


def _field_line(field: Definition, game: Game) -> str:
    is_needed = not (field.formula or field.otherwise) and field.default is UNKNOWN
    return f"{field.id}:" if is_needed else f"# {field.id}: {_sample(field, game)}"


def _list_lines(item_list: ItemList, library: Library, drawn: str | None, is_asked: bool) -> Iterator[str]:
    names, spellings = library.names(item_list), library.game.spellings_of(item_list)
    key = next((each for each in spellings if fold(each) == fold(item_list.label)), item_list.id)
    if drawn:
        yield _commented(f"{item_list.id}: [{scalar(drawn)}]", "rolled; add any that you pick")
    if names:
        more = ", …" if len(names) > _LISTED_NAMES else ""
        yield f"# Known {key}: {', '.join(names[:_LISTED_NAMES])}{more}"
    if not (drawn or is_asked):
        yield f"# {key}:{_sample_entries(item_list, names, library.game)}"


def _sample_entries(item_list: ItemList, known: tuple[str, ...], game: Game) -> str:
    short = item_list.schema.definitions[item_list.short[0]]
    if known and item_list.always and short.type in ("integer", "dice"):
        return f" {{{scalar(known[0])}: {_sample(short, game)}}}"
    if known and (item_list.single or item_list.always):
        return f" {scalar(known[0])}" if item_list.single else f" [{scalar(known[0])}]"
    fields = filter(_is_worth_a_sample, item_list.schema.definitions.values())
    return f"\n#   - {{name: A name, {', '.join(f'{each.id}: {_sample(each, game)}' for each in fields)}}}"


def _is_worth_a_sample(field: Definition) -> bool:
    if field.formula or field.of or field.hidden or field.type == "stat":
        return False
    return field.default is UNKNOWN or bool(field.ticks) or fold(field.id) == "text"


def _sample(definition: Definition, game: Game) -> str:
    if definition.choices or definition.type == "stat":
        return scalar((definition.choices or [stat.id for stat in game.stats] or ["a stat"])[0])
    return f"10 {game.unit}" if definition.type == "distance" else _SAMPLES.get(definition.type, "1")


def _commented(line: str, comment: str) -> str:
    return f"{line:<{_COMMENT_COLUMN}} # {comment}" if comment else line.rstrip()
