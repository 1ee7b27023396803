"""The keys of the entries inside a file."""

from generator.core import limits
from generator.load.keys.key import Key
from generator.load.keys.shapes import (
    Choice,
    Count,
    Flag,
    Name,
    Nested,
    Prose,
    ProseWithPictures,
    Round,
    Secret,
    Text,
    Whole,
)
from generator.model.maps.battlemap import GENERATED_STYLES
from generator.model.text import HANDOUT_STYLES


class FollowerKeys:
    count = Key(Whole(1, limits.FOLLOWERS), "How many of this companion there are.")


class RosterKeys:
    """One line of a party, or of foes. It takes a character's keys too."""

    id = Key(Name(), "What its rolls are seeded from.")
    count = Key(Count(limits.COUNT), "How many, as a number or dice.", "1d4")
    at = Key(Nested("squares"), "A square for each copy, or auto.", "[C2, D2, E2, F2]")
    side = Key(Name(), "A side of its own.")
    hidden = Key(Flag(), "Keeps it off the players' pages.", "yes")
    arrives = Key(Round(limits.LAST_ROUND), "The round in which it joins, as a number or dice.", "2")
    group = Key(Name(), "Entries of the same group share one turn.")
    weight = Key(Whole(1), "How likely this row of a table is.")
    table = Key(Nested("roster"), "A table to draw from, or its name.")


class EventKeys:
    """A turn that is nobody's."""

    name = Key(Name(), "What happens, in a few words.")
    text = Key(Prose(), "The rest of it.")
    round = Key(Nested("rows"), "The round in which it happens: a number, dice, or a list.", aliases=("rounds",))
    every = Key(Whole(1, limits.LAST_ROUND), "It happens again after this many rounds.")
    total = Key(Whole(-limits.NUMBER), "Its place in the turn order.", aliases=("initiative", "count"))


class ItemKeys:
    """An item in one of a character's lists. It takes the list's own fields too."""

    name = Key(Name(), "The name in print.")
    use = Key(Name(), "An entry of the library to start from.")
    secret = Key(Secret(), "Printed for the GM alone.")
    card = Key(Flag(), "Whether it gets a card.")
    modifiers = Key(Nested("modifiers"), "What it adds to other figures.")
    overrides = Key(Nested("overrides"), "Replaces figures that the rules work out.")
    grants = Key(Nested("anything"), "Entries of other lists that come with it.")
    replaces = Key(Nested("rows"), "A granted entry of another name that this one stands in for.")


class LibraryEntryKeys:
    """What an item takes besides, when it stands in a library."""

    aliases = Key(Nested("rows"), "Its other names.")


class OverrideKeys:
    value = Key(Nested("anything"), "The figure to use instead.")
    why = Key(Text(), "The reason, for the footnote.")


class LootKeys:
    name = Key(Name(), "What is found.")
    count = Key(Count(limits.NUMBER), "How many, as a number or dice. Beside a table, the number of draws.")
    text = Key(Prose(), "What it looks like.")
    secret = Key(Secret(), "Printed for the GM alone.")
    result = Key(Text(), "The result of a search that finds it.")
    card = Key(Flag(), "Whether it gets a card to hand over.")
    weight = Key(Whole(1), "How likely this row of a table is.")
    table = Key(Nested("loot"), "A table to draw from, or its name.")


class PassageKeys:
    """A handout, or one of the GM's own screen panels."""

    name = Key(Name(), "The title.")
    text = Key(ProseWithPictures(), "The words, in Markdown.")
    picture = Key(Text(), "A picture, beside this file.", aliases=("image",))
    table = Key(Nested("rows"), "Rows of cells, headings first.")
    style = Key(Choice(HANDOUT_STYLES), "How a handout looks.")
    copies = Key(Text(), "A number, or each for one a player.")
    secret = Key(Secret(), "Printed for the GM alone.")


class BookingKeys:
    """One of a night's scenes or fights, or a room's fight."""

    use = Key(Name(), "The encounter's id or name.", aliases=("name",))
    variant = Key(Whole(1, limits.VARIANTS), "Which of its variants to play.")


class MapKeys:
    size = Key(Text(), "Columns and then rows, as in 16x9. Alone, it is a blank grid.")
    picture = Key(Text(), "A picture of the map, beside this file.", aliases=("image",))
    file = Key(Text(), "A Universal VTT file, beside this file.")
    terrain = Key(Nested("anything"), "Rows of map symbols, to say what is in a picture.")
    grid = Key(Flag(), "Whether squares are drawn over a picture at play size.")
    generate = Key(Choice(GENERATED_STYLES, {"dungeon": "rooms", "caves": "cave"}), "Draws the map from the seed.")


class GenerateKeys:
    """Any other key filters on a figure of the foes."""

    difficulty = Key(Nested("difficulty"), "The budget to fill.")
    max_foes = Key(Whole(1, limits.COUNT), "The most foes to draw.")
    max_kinds = Key(Whole(1, limits.COUNT), "The most kinds of foe to draw.")
