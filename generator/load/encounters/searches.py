"""Reading which creatures a fight or a page is to draw on."""

import re
from contextlib import suppress
from fractions import Fraction

from generator.core.problems import BadValue, Problems
from generator.load.campaign.campaign import Campaign
from generator.load.characters.library import Library
from generator.load.keys.encounters import EncounterKeys, GenerateKeys, SearchKeys
from generator.load.keys.key import names_of
from generator.load.yaml.form import Form, comma_members, expanded
from generator.load.yaml.nodes import Mapping, Node, Scalar, is_empty
from generator.load.yaml.scalars import parse_flag, read_text
from generator.model.bestiary import ANYWHERE, BOTH, HABITATS, Filter, Generation, Search
from generator.rules.game import Game
from generator.text.names import fold, quoted, unknown
from generator.text.numerals import parse_number

_USUAL_MOST_FOES = 12
_USUAL_MOST_KINDS = 3
_CHANCE = re.compile(
    r"(?P<number>\d{0,3}[.,]?\d{1,3})\s*(?:(?P<percent>%|％|per ?cent)|(?:in|/|out of)\s*(?P<out_of>\d{1,3}))?",
    re.IGNORECASE,
)
_LEAST_CHANCE = Fraction(1, 100)


def read_generation(node: Node | None, campaign: Campaign, library: Library) -> Generation | None:
    if node is None or is_empty(node):
        return None
    game = library.game
    form = Form(node, campaign.problems, EncounterKeys.generate.name)
    by_chance = GenerateKeys.wins.is_in(form)
    if complaint := _why_it_cannot(game, by_chance, GenerateKeys.difficulty.is_in(form)):
        form.problems.error(form.where, complaint)
        return None
    levels = game.difficulty.levels if game.difficulty else ()
    difficulty, wins = GenerateKeys.difficulty.among(form, levels), GenerateKeys.wins.parsed(form, _parse_chance, 0.0)
    most_foes = GenerateKeys.max_foes.read(form, _USUAL_MOST_FOES)
    most_kinds = GenerateKeys.max_kinds.read(form, _USUAL_MOST_KINDS)
    search = read_search(form, names_of(GenerateKeys), campaign, library)
    if by_chance or not game.difficulty:
        GenerateKeys.wins.require(form)
    else:
        form.require(GenerateKeys.difficulty.name, game.difficulty.scales[-1].budgets[0][0])
    return Generation(difficulty, search, most_foes, most_kinds, GenerateKeys.max_foes.is_in(form), wins)


def _why_it_cannot(game: Game, by_chance: bool, by_difficulty: bool) -> str:
    if by_chance and by_difficulty:
        return "generate takes a difficulty or wins, and not both; remove one"
    if by_chance and not game.combat:
        return f"{game.name} does not say how a fight is resolved, so it has no wins; give it a combat section"
    if not (by_chance or game.difficulty) and (by_difficulty or not game.combat):
        way_on = "write wins: 70% instead" if game.combat else "draw from a table instead"
        return f"{game.name} defines no difficulty to generate by; {way_on}"
    return ""


def _parse_chance(text: str) -> float:
    """A bare number up to 10 could be tenths or per cent, so it is refused."""
    found = _CHANCE.fullmatch(text.strip())
    if not found:
        raise BadValue(f"{quoted(text)} is not a chance; write it as 70% or 7 in 10")
    number = parse_number(found["number"])
    if found["out_of"]:
        chance = Fraction(number) / (int(found["out_of"]) or -1)
    elif found["percent"] or number > 10:
        chance = Fraction(number) / 100
    elif number < 1:
        chance = Fraction(number)
    else:
        raise BadValue(f"{quoted(text)} could be tenths or per cent; write it as 70% or 7 in 10")
    if not _LEAST_CHANCE <= chance <= 1:
        raise BadValue(f"{quoted(text)} is out of range; the limits are 1% and 100%")
    return float(chance)


def read_off_script(node: Node | None, campaign: Campaign, library: Library) -> Search | None:
    """`yes` takes any creature, and any other lone value is the habitat."""
    if node is None or is_empty(node):
        return None
    if isinstance(node, Scalar):
        with suppress(BadValue):
            if not parse_flag(node.text):
                return None
            node = Mapping(node.where)
    form = Form(expanded(node, SearchKeys.habitat.name), campaign.problems, "off_script")
    return read_search(form, names_of(SearchKeys), campaign, library)


def read_search(form: Form, its_keys: tuple[str, ...], campaign: Campaign, library: Library) -> Search:
    """Every key that is left over is a filter."""
    game, bestiary = library.game, campaign.bestiary(library)
    form.games_keys = game.character_keys
    sources = set(SearchKeys.from_.read(form, ()))
    habitats, takes_the_harmless = SearchKeys.habitat.read(form, ()), SearchKeys.harmless.read(form, False)
    known = (*HABITATS, *(word for foe in bestiary.own for word in foe.habitat), ANYWHERE)
    for word in habitats:
        if fold(word) not in map(fold, known):
            where = (SearchKeys.habitat.node(form) or form).where
            form.problems.error(where, unknown("habitat", word, known, "or give it to some foes"))
    filters = (_filter(key, node, its_keys, game, form.problems) for key, node in form.leftovers())
    return Search(
        where=form.where,
        bestiary=bestiary,
        source=BOTH if len(sources) > 1 else "".join(sources),
        habitats=habitats,
        filters=tuple(each for each in filters if each),
        takes_the_harmless=takes_the_harmless,
    )


def _filter(key: Scalar, node: Node, other_keys: tuple[str, ...], game: Game, problems: Problems) -> Filter | None:
    definitions = {spelling: d for spelling, d in game.schema.by_spelling.items() if not d.takes}
    if fold(key.text) not in (*definitions, "name"):
        known = (*other_keys, "name", *(d.id for d in definitions.values()))
        problems.error(key.where, unknown("filter", key.text, known))
        return None
    name = definitions[fold(key.text)].id if fold(key.text) in definitions else "name"
    if not isinstance(node, Mapping):
        return Filter(name, tuple(read_text(member, problems, name) for member in comma_members(node)))
    form = Form(node, problems, "a filter")
    found = Filter(name, (), form.parsed("min", parse_number, None), form.parsed("max", parse_number, None))
    form.finish()
    return found
