"""The keys of an encounter, and of the entries inside one."""

from generator.core import limits
from generator.load.keys.characters import LOOT, CharacterKeys
from generator.load.keys.files import SettingKeys
from generator.load.keys.json_schema import (
    A_ROLLED_DISTANCE,
    TEXT,
    Json,
    SchemaParts,
    either,
    named_list,
    needs,
    numeric,
)
from generator.load.keys.key import Key, mapping, names_of
from generator.load.keys.shapes import plain
from generator.load.keys.shapes.nested import ANY_VALUE, ONE_OR_MORE, Nested, entries_of, keys_in
from generator.load.keys.shapes.of_the_game import difficulty_schema, filters
from generator.model.bestiary import BOOK, BOTH, HABITATS, OWN_FOES
from generator.model.maps.battlemap import GENERATED_STYLES
from generator.model.text import HANDOUT_STYLES

MAP_HELP = ". floor   # wall   o cover   ~ rough   w water   + door   S secret door   > stairs   ^ trap"
_ROWS = {"type": ["string", "null"]}
ROSTER: Nested = Nested(lambda parts: named_list(mapping(parts, RosterKeys, CharacterKeys)), "roster")
PASSAGES = Nested(lambda parts: named_list(mapping(parts, PassageKeys)), "passages")
MAP = Nested(lambda parts: either(mapping(parts, MapKeys) | needs("size", "file", "terrain", "from"), _ROWS), "map")
_DISTANCE = Nested(lambda parts: {"anyOf": [numeric("distance"), A_ROLLED_DISTANCE]})


class RosterKeys:
    """One line of a party, or of foes. It takes a character's keys too."""

    id = Key(plain.Name(), "What its rolls are seeded from.")
    count = Key(plain.Count(limits.COUNT), "How many, as a number or dice.", "1d4")
    at = Key(ONE_OR_MORE, "A square for each copy, or auto.", "[C2, D2, E2, F2]")
    side = Key(plain.Name(), "A side of its own.")
    hidden = Key(plain.Flag(), "Keeps it off the players' pages.", "yes")
    arrives = Key(plain.Round(limits.LAST_ROUND), "The round in which it joins, as a number or dice.", "2")
    group = Key(plain.Name(), "Entries of the same group share one turn.")
    weight = Key(plain.Whole(1), "How likely this row of a table is.")
    table = Key(ROSTER, "A table to draw from, or its name.")


class EventKeys:
    """A turn that is nobody's."""

    name = Key(plain.Name(), "What happens, in a few words.")
    text = Key(plain.Prose(), "The rest of it.")
    round = Key(ONE_OR_MORE, "The round in which it happens: a number, dice, or a list.", aliases=("rounds",))
    every = Key(plain.Whole(1, limits.LAST_ROUND), "It happens again after this many rounds.")
    total = Key(plain.Whole(-limits.NUMBER), "Its place in the turn order.", aliases=("initiative", "count"))


class PassageKeys:
    """A handout, or one of the GM's own screen panels."""

    name = Key(plain.Name(), "The title.")
    text = Key(plain.ProseWithPictures(), "The words, in Markdown.")
    picture = Key(plain.Text(), "A picture, beside this file.", aliases=("image",))
    table = Key(ONE_OR_MORE, "Rows of cells, headings first.")
    style = Key(plain.Choice(HANDOUT_STYLES), "How a handout looks.")
    copies = Key(plain.Text(), "A number, or each for one a player.")
    secret = Key(plain.Secret(), "Printed for the GM alone.")


class CropKeys:
    """Pixels to take off a picture's edges."""

    left = Key(plain.Whole(0), "From its left edge.")
    top = Key(plain.Whole(0), "From its top.")
    right = Key(plain.Whole(0), "From its right edge.")
    bottom = Key(plain.Whole(0), "From its foot.")


class MapKeys:
    from_ = Key(plain.Text(), "room, for that of the scene which names this fight; or a room's number.")
    size = Key(plain.Text(), "Columns and then rows, as in 16x9. Alone, it is a blank grid.")
    picture = Key(plain.Text(), "A picture of the map, beside this file.", aliases=("image",))
    file = Key(plain.Text(), "A Universal VTT file, beside this file.")
    terrain = Key(ANY_VALUE, "Rows of map symbols, to say what is in a picture.")
    grid = Key(plain.Flag(), "Whether squares are drawn over a picture at play size.")
    crop = Key(
        Nested(lambda parts: either(mapping(parts, CropKeys), TEXT)),
        "The squares to keep, as in C3:K9; or the pixels to take off a picture's edges.",
    )
    paint_out = Key(plain.Names(), "Squares of a picture to paint over, as in B4 or F2:G3.")
    generate = Key(
        plain.Choice((*GENERATED_STYLES, *HABITATS), {"dungeon": "rooms", "caves": "cave"}),
        "Draws the map from the seed.",
    )


class SearchKeys:
    """Any other key filters on a figure of the foes."""

    habitat = Key(plain.Names(), "Where they are met, such as forest.")
    from_ = Key(
        plain.Choices({OWN_FOES: (OWN_FOES,), BOOK: (BOOK,), BOTH: (OWN_FOES, BOOK)}, {}),
        "Your own foes, the game's bestiary, or both.",
    )
    harmless = Key(plain.Flag(), "yes also draws those that start no fight.")

    @staticmethod
    def games_keys(parts: SchemaParts) -> Json:
        return {name: each for name, each in filters(parts).items() if name not in names_of(GenerateKeys)}


class GenerateKeys(SearchKeys):
    difficulty = Key(Nested(difficulty_schema), "The budget to fill.")
    wins = Key(plain.Text(), "The party's chance of winning, in place of a difficulty.", "70%")
    max_foes = Key(plain.Whole(1, limits.COUNT), "The most foes to draw.")
    max_kinds = Key(plain.Whole(1, limits.COUNT), "The most kinds of foe to draw.")


class EncounterKeys(SettingKeys):
    name = Key(plain.Name(), "The title of the fight sheet.")
    public_name = Key(plain.Name(), "The name on the players' pages.")
    subtitle = Key(plain.Text(), "Replaces the head count under the title.")
    party = Key(ROSTER, "Who plays. Use a file's name without .yaml, or write a whole character in place.")
    allies = Key(ROSTER, "Who fights beside the party.")
    foes = Key(ROSTER, "Who fights against the party.")
    generate = Key(keys_in(GenerateKeys), "Draws foes to fill a difficulty's budget, or to give a chance of winning.")
    read_aloud = Key(plain.Prose(), "What the players see.", "The road narrows.")
    tactics = Key(plain.Prose(), "How the foes fight.", "They rush in.")
    morale = Key(plain.Prose(), "When the foes give up.", "They flee at half.")
    secret = Key(plain.Secret(), "Printed for the GM alone.", "They were paid.")
    notes = Key(plain.Prose(), "Printed at the end of the fight sheet.")
    orders = Key(plain.Whole(1, limits.ORDERS), "How many turn orders to pre-roll.", "2")
    rounds = Key(plain.Whole(1, limits.ROUNDS), "How many rounds the fight sheet provides for.")
    events = Key(entries_of(EventKeys), "Turns that are nobody's.", "\n  - {name: The roof falls, round: 3}")
    variants = Key(plain.Whole(1, limits.VARIANTS), "How many versions to build, each with its own rolls.")
    ambush = Key(plain.Name(), "The side or combatant who goes first in round one.", "foes")
    initiative = Key(plain.Name(), "Who starts with it, in a game that awards it.")
    distance = Key(_DISTANCE, "The opening distance, for a fight with no map. It may be dice.")
    loot = Key(LOOT, "What there is to find.", "\n  - {name: Coins, count: 2d6}")
    handouts = Key(PASSAGES, "Pages to hand over.", "\n  - {name: A note, text: Meet at dusk., copies: each}")
    cleared = Key(plain.Flag(), "It is over, so nights give it one line.")
    at = Key(plain.Choice(["auto"]), "auto finds a square for everyone who has none.")
    map = Key(
        MAP,
        MAP_HELP,
        "|\n  ........\n  ..##+#..\n  ..o..~~.",
    )
