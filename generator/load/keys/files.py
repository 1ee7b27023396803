"""The keys at the top of each kind of file. A game adds its own stats, fields and lists to a character's."""

from generator.core import limits
from generator.load.keys.key import Key
from generator.load.keys.scenes import ContentsKeys
from generator.load.keys.shapes import Choice, Choices, Flag, Name, Nested, Prose, Secret, Text, Whole
from generator.load.yaml.form import Form
from generator.model.settings import CHOICES, LEAVE_OUT

KIND_FOLDERS = {
    "characters": "character",
    "foes": "foe",
    "encounters": "encounter",
    "scenes": "scene",
    "sessions": "session",
}
_MAP_HELP = ". floor   # wall   o cover   ~ rough   w water   + door   S secret door   > stairs   ^ trap"
_NONE = {"no": "none"}
_OTHER_NAMES_FOR_PIECES = {
    "gm": "fight_sheets",
    "keys": "scene_keys",
    "gm screen": "screen",
    "character sheets": "sheets",
    "tiles": "maps",
    "map tiles": "maps",
    "grid": "blank_tiles",
    "blank grid": "blank_tiles",
    "deck": "initiative_cards",
    "items": "item_cards",
    "spares": "spare_cards",
    "standees": "tokens",
}


class FileKeys:
    format = Key(Whole(1), "The version of the file format.")
    kind = Key(Choice(KIND_FOLDERS.values()), "What this file is, if its folder does not say.")
    game = Key(Name(), "The game's id; see gmfolio games.")


def pass_over_file_keys(form: Form) -> None:
    """These were read to decide which reader gets the file."""
    for key in (FileKeys.format, FileKeys.kind, FileKeys.game):
        key.node(form)


class SettingKeys(FileKeys):
    """Each is named after the field of `Settings` that it sets."""

    seed = Key(Whole(-limits.NUMBER), "The same seed gives the same rolls.", "2")
    paper = Key(Choice(CHOICES["paper"], {"us letter": "letter"}), "The paper's size.")
    ink = Key(Choice(CHOICES["ink"]), "low drops colour and fills.")
    duplex = Key(
        Choice(CHOICES["duplex"], {"long edge": "long", "short edge": "short", **_NONE}),
        "The edge that your printer flips on.",
        "long",
    )
    card_backs = Key(Choice(CHOICES["card_backs"], _NONE), "fold puts each card's back beside its front.")
    square_size = Key(
        Choice(CHOICES["square_size"], {"1 in": "inch", "1 inch": "inch", "25 mm": "25mm"}),
        "The side of a square on the play-size map.",
    )
    tokens = Key(Choice(CHOICES["tokens"], _NONE), "What to cut out for each combatant.")
    health_style = Key(
        Choice(CHOICES["health_style"], {"write in": "box", "ticks": "circles"}),
        "Whether health is a box to write in or circles to tick. auto leaves it to the game.",
    )
    units = Key(
        Choice(CHOICES["units"], {"imperial": "game", "feet": "game", "metres": "metric", "meters": "metric"}),
        "metric reads and prints a game in feet as 1.5 m to the square.",
        "metric",
    )
    leave_out = Key(
        Choices(LEAVE_OUT, _OTHER_NAMES_FOR_PIECES),
        "Kinds of piece that print jobs drop, because you have your own.",
        "[tents, ruler]",
    )
    unmapped = Key(Flag(), "Lead with range bands instead of squares.")
    players_roll = Key(Flag(), "Leave the players' totals blank, or leave a deck or bag for the table to draw from.")
    cards = Key(Nested("cards"), "The lists whose items get cards.")
    house_rules = Key(Nested("house-rules"), "Changes what the game assumes.")
    theme = Key(Nested("theme-setting"), "The look of the pages, and the size of their type.", "{text_size: 13pt}")


class ScreenKeys(SettingKeys):
    """Those of campaign.yaml, which a session has too."""

    name = Key(Name(), "The title.")
    notes = Key(Prose(), "Notes for the GM screen.")
    secret = Key(Secret(), "Printed for the GM alone.")
    panels = Key(Nested("passages"), "More panels for the GM screen.", "\n  - {name: Rumours, text: Your own notes.}")
    tables = Key(Nested("roll-tables"), "Tables to roll on, for the GM screen.")


class SessionKeys(ScreenKeys):
    party = Key(Nested("roster"), "Tonight's party, which replaces those of its encounters.")
    encounters = Key(Nested("bookings"), "Tonight's scenes and fights, in order.")
    variants = Key(Whole(1, limits.TABLES), "How many tables play this night. Each gets its own rolls and print job.")


class CharacterKeys:
    """For a character in a file of its own, or written in place in a roster."""

    name = Key(Name(), "The name in print.")
    use = Key(Name(), "Another character to start from.")
    player = Key(Text(), "Who plays them.", "Sam")
    portrait = Key(Text(), "A picture, beside this file.", "picture.png")
    stats = Key(Nested("stats"), "The game's stats.")
    overrides = Key(Nested("overrides"), "Replaces figures that the rules work out.")
    notes = Key(Prose(), "Printed on the sheet.")
    secret = Key(Secret(), "Printed for the GM alone.", "Owes the wrong people.")
    tactics = Key(Prose(), "How it fights.", "Goes for the weakest.")
    morale = Key(Prose(), "When it gives up.", "Flees when hurt.")
    loot = Key(Nested("loot"), "What it carries to be found.")
    footprint = Key(Whole(1, limits.FOOTPRINT), "How many squares across it is, in place of what the game says.")
    spent = Key(Nested("anything"), "Boxes that print already marked, by name.")
    forms = Key(Nested("followers"), "Shapes that it can take. They print with it.")
    companions = Key(Nested("followers"), "Creatures that print with it, and join its fights.")


class EncounterKeys(SettingKeys):
    name = Key(Name(), "The title of the fight sheet.")
    public_name = Key(Name(), "The name on the players' pages.")
    subtitle = Key(Text(), "Replaces the head count under the title.")
    party = Key(Nested("roster"), "Who plays. Use a file's name without .yaml, or write a whole character in place.")
    allies = Key(Nested("roster"), "Who fights beside the party.")
    foes = Key(Nested("roster"), "Who fights against the party.")
    generate = Key(Nested("generate"), "Draws foes to fill a difficulty's budget.")
    read_aloud = Key(Prose(), "What the players see.", "The road narrows.")
    tactics = Key(Prose(), "How the foes fight.", "They rush in.")
    morale = Key(Prose(), "When the foes give up.", "They flee at half.")
    secret = Key(Secret(), "Printed for the GM alone.", "They were paid.")
    notes = Key(Prose(), "Printed at the end of the fight sheet.")
    orders = Key(Whole(1, limits.ORDERS), "How many turn orders to pre-roll.", "2")
    rounds = Key(Whole(1, limits.ROUNDS), "How many rounds the fight sheet provides for.")
    events = Key(Nested("events"), "Turns that are nobody's.", "\n  - {name: The roof falls, round: 3}")
    variants = Key(Whole(1, limits.VARIANTS), "How many versions to build, each with its own rolls.")
    ambush = Key(Name(), "The side or combatant who goes first in round one.", "foes")
    initiative = Key(Name(), "Who starts with it, in a game that awards it.")
    distance = Key(Nested("distance"), "The opening distance, for a fight with no map. It may be dice.")
    loot = Key(Nested("loot"), "What there is to find.", "\n  - {name: Coins, count: 2d6}")
    handouts = Key(Nested("passages"), "Pages to hand over.", "\n  - {name: A note, text: Meet at dusk., copies: each}")
    at = Key(Choice(["auto"]), "auto finds a square for everyone who has none.")
    map = Key(
        Nested("map"),
        _MAP_HELP,
        "|\n  ........\n  ..##+#..\n  ..o..~~.",
    )


class SceneKeys(ContentsKeys, SettingKeys):
    name = Key(Name(), "The title of the GM's key.")
    public_name = Key(Name(), "The name on the players' pages.")
    subtitle = Key(Text(), "Replaces the count of rooms and fights under the title.")
    party = Key(Nested("roster"), "Who plays, if the night does not say.")
    map = Key(Nested("map"), f"{_MAP_HELP}   1 to 9 a room")
    scale = Key(Name(), "What one square stands for, such as 10 ft.")
    entrance = Key(Name(), "The room that the party enters first.")
    rooms = Key(Nested("rooms"), "Each room, under its number on the map.")
    people = Key(
        Nested("people"),
        "Who there is to meet.",
        "\n  - {name: Old Tam, role: Ferryman, wants: A quiet life, card: yes}",
        aliases=("npcs",),
    )
    shops = Key(
        Nested("shops"),
        "Each gets a price list.",
        "\n  - {name: The store, stock: [{name: Rope, price: 1 coin, count: 1d4}]}",
    )
    tables = Key(Nested("roll-tables"), "Tables to roll on.", "\n  Weather: [{text: Rain, weight: 3}, Fog]")
    clocks = Key(Nested("clocks"), "Circles to fill as time runs out.", "\n  - {name: The alarm is raised, size: 6}")
    handouts = EncounterKeys.handouts


class ThemeKeys:
    """A theme also has a key for each field of `Theme`."""

    format = FileKeys.format
    kind = Key(Choice(["theme"]), "What this file is.")
    name = Key(Name(), "For your own reference.")
    extends = Key(Name(), "The theme to start from.", aliases=("use",))


class LibraryKeys(FileKeys):
    """A library file also has a key for each of the game's lists."""

    tables = Key(Nested("tables"), "Weighted tables of foes or loot, by name.")
