"""The keys of a scene, and of the entries inside one."""

from generator.core import limits
from generator.load.keys.characters import LOOT, CharacterKeys, LootKeys
from generator.load.keys.encounters import MAP, MAP_HELP, ROSTER, EncounterKeys, RosterKeys
from generator.load.keys.files import SettingKeys
from generator.load.keys.json_schema import TEXT, Json, SchemaParts, either, entries, mapping_of, one_or_many
from generator.load.keys.key import Key, declared, mapping
from generator.load.keys.shapes.nested import ONE_OR_MORE, Nested, entries_of
from generator.load.keys.shapes.plain import Choice, Count, Flag, Name, Prose, Secret, Text, Whole
from generator.model.text import HANDOUT_STYLES


def _roll_rows(parts: SchemaParts) -> Json:
    row = declared(parts, RosterKeys, CharacterKeys, LootKeys) | {"table": _ROLL_ROWS.schema(parts)}
    return entries(mapping_of(row), short=TEXT)


_ROLL_ROWS: Nested = Nested(_roll_rows, "roll-rows")
_PEOPLE = Nested(lambda parts: entries(mapping(parts, CharacterKeys, PersonKeys)), "people")
BOOKINGS = Nested(lambda parts: one_or_many(either(mapping(parts, BookingKeys), TEXT)), "bookings")


class BookingKeys:
    """One of a night's scenes or fights, or a room's fight."""

    use = Key(Name(), "The encounter's id or name.", aliases=("name",))
    variant = Key(Whole(1, limits.VARIANTS), "Which of its variants to play.")


class HazardKeys:
    name = Key(Name(), "What it is.")
    at = Key(ONE_OR_MORE, "Its squares, which the GM's map marks.")
    text = Key(Prose(), "How it is noticed, and what it does.")
    secret = Key(Secret(), "Printed for the GM alone.")


class ContentsKeys:
    """What a room holds, or a scene outside any room."""

    read_aloud = Key(Prose(), "What the players see.", "Water drips from the roof.")
    text = Key(Prose(), "What the GM should know.", aliases=("notes", "description"))
    secret = Key(Secret(), "Printed for the GM alone.", "Someone is listening.")
    encounter = Key(BOOKINGS, "The fights that happen here.", aliases=("encounters", "fight", "fights"))
    hazards = Key(entries_of(HazardKeys), "Traps and other dangers.", aliases=("traps",))
    loot = Key(LOOT, "What there is to find.", "\n  - {name: Coins, count: 2d6x10}", aliases=("treasure",))


class RoomKeys(ContentsKeys):
    number = Key(Name(), "Its number on the map, or a label such as B4, in a list of rooms.")
    name = Key(Name(), "What the room is called.")
    cleared = Key(Flag(), "The party is done with it, so it gets one line and its fights are not printed.")
    at = Key(Text(), "The square for its number, if that is not drawn in the map.")
    people = Key(_PEOPLE, "Who is here: names from the scene's people, or people written in place.", aliases=("npcs",))


class PersonKeys:
    """With `use`, a person takes a character's keys too."""

    name = Key(Name(), "Who they are.")
    public_name = Key(Name(), "The name on their card.")
    use = Key(Name(), "A character or foe whose figures they have.")
    role = Key(Text(), "What they are known as. It goes on their card.")
    look = Key(Prose(), "What the players see. It goes on their card.", aliases=("looks", "appearance"))
    portrait = Key(Text(), "A picture, beside this file.", aliases=("picture",))
    card = Key(Flag(), "Whether the players get a card of them.")
    manner = Key(Prose(), "How to play them.", aliases=("voice",))
    wants = Key(Prose(), "What they are after.")
    knows = Key(Prose(), "What they can tell.")
    secret = Key(Secret(), "Printed for the GM alone.")
    text = Key(Prose(), "Anything else for the GM.", aliases=("notes",))


class WareKeys:
    name = Key(Name(), "What is for sale.")
    price = Key(Name(), "What it costs, as it is to be printed.", aliases=("cost",))
    count = Key(Count(limits.NUMBER), "How many there are, as a number or dice.")
    text = Key(Prose(), "What the price list says of it.")
    secret = Key(Secret(), "Printed for the GM alone.")
    hidden = Key(Flag(), "Keeps it off the price list.")


_WARES = entries_of(WareKeys)


class ShopKeys:
    name = Key(Name(), "The title of its price list.")
    stock = Key(_WARES, "What it sells.")
    read_aloud = Key(Prose(), "What the players see.")
    text = Key(Prose(), "What the GM should know.", aliases=("notes", "description"))
    secret = Key(Secret(), "Printed for the GM alone.")
    style = Key(Choice(HANDOUT_STYLES), "How its price list looks.")


class ClockKeys:
    name = Key(Name(), "What happens when it is full.")
    size = Key(Whole(2, limits.CLOCK), "How many slices it has.", aliases=("segments",))
    filled = Key(Whole(0, limits.CLOCK), "How many are filled already.")
    text = Key(Prose(), "What fills a slice.")


class RollTableKeys:
    name = Key(Name(), "The title.")
    text = Key(Prose(), "When to roll on it.")
    roll = Key(Count(limits.TABLE_WEIGHT), "Dice such as 2d6, whose totals the rows are numbered by.")
    rows = Key(_ROLL_ROWS, "Foes, finds or plain text, or the name of a table in the library.", aliases=("table",))


ROLL_TABLES = entries_of(RollTableKeys, short=_ROLL_ROWS)


class SceneKeys(ContentsKeys, SettingKeys):
    name = Key(Name(), "The title of the GM's key.")
    public_name = Key(Name(), "The name on the players' pages.")
    subtitle = Key(Text(), "Replaces the count of rooms and fights under the title.")
    party = Key(ROSTER, "Who plays, if the night does not say.")
    map = Key(MAP, f"{MAP_HELP}   1 to 9 a room")
    scale = Key(Name(), "What one square stands for, such as 10 ft.")
    entrance = Key(Name(), "The room that the party enters first.")
    rooms = Key(entries_of(RoomKeys), "Each room, under its number on the map.")
    people = Key(
        _PEOPLE,
        "Who there is to meet.",
        "\n  - {name: Old Tam, role: Ferryman, wants: A quiet life, card: yes}",
        aliases=("npcs",),
    )
    shops = Key(
        entries_of(ShopKeys, short=_WARES),
        "Each gets a price list.",
        "\n  - {name: The store, stock: [{name: Rope, price: 1 coin, count: 1d4}]}",
    )
    tables = Key(ROLL_TABLES, "Tables to roll on.", "\n  Weather: [{text: Rain, weight: 3}, Fog]")
    clocks = Key(
        entries_of(ClockKeys), "Circles to fill as time runs out.", "\n  - {name: The alarm is raised, size: 6}"
    )
    handouts = EncounterKeys.handouts
