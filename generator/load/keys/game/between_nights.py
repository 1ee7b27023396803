"""The keys of what a game says happens between two nights."""

from generator.load.keys.key import Key
from generator.load.keys.shapes.nested import ANY_MAPPING
from generator.load.keys.shapes.plain import FormulaText, Name, Text


class RestKeys:
    label = Key(Name(), "What the slip and the form call it.")
    unless = Key(FormulaText(), "Who gains nothing by it.")
    sets = Key(ANY_MAPPING, "Fields, each with the formula of what it becomes.")
    restores = Key(ANY_MAPPING, "Boxes or lists, each with how many come back. all is as many as are marked.")
    eases = Key(ANY_MAPPING, "Conditions, each with what comes off its number.")
    note = Key(Text(), "What it assumes, or leaves to the table.")


class ExperienceKeys:
    field = Key(Text(), "The field that it is added to.")
    worth = Key(FormulaText(), "What a foe gives, for the players to share.")
    starts_at = Key(FormulaText(), "For a player who has none written.")


class LevelKeys:
    field = Key(Text(), "The field that a new level raises.")
    list_ = Key(Text(), "A list with named_by and number, whose entries have levels of their own.")
    ready = Key(FormulaText(), "The level that a player has earned, if it is above their own.")
    choose = Key(FormulaText(), "What the next level leaves to choose. It sees raised, the entry of that list.")


class MoneyKeys:
    list_ = Key(Text(), "The list that holds coins.")
    field = Key(Text(), "Its field for how many there are.")
    coins = Key(ANY_MAPPING, "Each entry of that list, with what finds call it.")
