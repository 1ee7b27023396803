"""The keys of the entries inside a scene."""

from generator.core import limits
from generator.load.keys.key import Key
from generator.load.keys.shapes import Choice, Count, Flag, Name, Nested, Prose, Secret, Text, Whole
from generator.model.text import HANDOUT_STYLES


class ContentsKeys:
    """What a room holds, or a scene outside any room."""

    read_aloud = Key(Prose(), "What the players see.", "Water drips from the roof.")
    text = Key(Prose(), "What the GM should know.", aliases=("notes", "description"))
    secret = Key(Secret(), "Printed for the GM alone.", "Someone is listening.")
    encounter = Key(Nested("bookings"), "The fights that happen here.", aliases=("encounters", "fight", "fights"))
    hazards = Key(Nested("hazards"), "Traps and other dangers.", aliases=("traps",))
    loot = Key(Nested("loot"), "What there is to find.", "\n  - {name: Coins, count: 2d6x10}", aliases=("treasure",))


class RoomKeys(ContentsKeys):
    number = Key(Name(), "Its number on the map, or a label such as B4, in a list of rooms.")
    name = Key(Name(), "What the room is called.")
    at = Key(Text(), "The square for its number, if that is not drawn in the map.")
    people = Key(
        Nested("people"), "Who is here: names from the scene's people, or people written in place.", aliases=("npcs",)
    )


class HazardKeys:
    name = Key(Name(), "What it is.")
    at = Key(Nested("squares"), "Its squares, which the GM's map marks.")
    text = Key(Prose(), "How it is noticed, and what it does.")
    secret = Key(Secret(), "Printed for the GM alone.")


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


class ShopKeys:
    name = Key(Name(), "The title of its price list.")
    stock = Key(Nested("wares"), "What it sells.")
    read_aloud = Key(Prose(), "What the players see.")
    text = Key(Prose(), "What the GM should know.", aliases=("notes", "description"))
    secret = Key(Secret(), "Printed for the GM alone.")
    style = Key(Choice(HANDOUT_STYLES), "How its price list looks.")


class WareKeys:
    name = Key(Name(), "What is for sale.")
    price = Key(Name(), "What it costs, as it is to be printed.", aliases=("cost",))
    count = Key(Count(limits.NUMBER), "How many there are, as a number or dice.")
    text = Key(Prose(), "What the price list says of it.")
    secret = Key(Secret(), "Printed for the GM alone.")
    hidden = Key(Flag(), "Keeps it off the price list.")


class ClockKeys:
    name = Key(Name(), "What happens when it is full.")
    size = Key(Whole(2, limits.CLOCK), "How many slices it has.", aliases=("segments",))
    filled = Key(Whole(0, limits.CLOCK), "How many are filled already.")
    text = Key(Prose(), "What fills a slice.")


class RollTableKeys:
    name = Key(Name(), "The title.")
    text = Key(Prose(), "When to roll on it.")
    roll = Key(Count(limits.TABLE_WEIGHT), "Dice such as 2d6, whose totals the rows are numbered by.")
    rows = Key(
        Nested("roll-rows"), "Foes, finds or plain text, or the name of a table in the library.", aliases=("table",)
    )
