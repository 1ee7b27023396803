"""The keys of how a game orders turns."""

from generator.core import limits
from generator.load.keys.key import Key
from generator.load.keys.shapes.nested import ONE_OR_MORE, entries_of
from generator.load.keys.shapes.plain import Choice, Flag, FormulaText, Name, Names, Text, Whole
from generator.rules.initiative import LastResort, Shuffle

PLAYING_CARDS = "playing cards"
_MOST_JOKERS = 10


class GameEventKeys:
    """A turn that is nobody's, in every fight."""

    text = Key(Text(), "What happens. It may hold {formulas}.")
    when = Key(FormulaText(), "A fight has it if this holds for anyone.")
    name = Key(Name(), "What it is called.", "The tide")
    total = Key(Whole(-limits.NUMBER), "Its place in the turn order.")


class InitiativeKeys:
    label = Key(Name(), "Its name in print.")
    together = Key(Text(), "Tied teammates share a turn, and this is printed on it.")
    by_side = Key(Flag(), "Each side takes one turn.")
    copies_roll_once = Key(FormulaText(), "Copies of a foe for whom this holds share a turn.")
    events = Key(entries_of(GameEventKeys), "Turns that are nobody's.")
    last_tie = Key(
        Choice([each.value for each in LastResort], {"at once": LastResort.AT_ONCE.value}),
        "What settles a tie at last.",
    )
    value = Key(FormulaText(), "Added to the roll. With no dice, everyone goes by this alone.", "speed")
    ties = Key(Names(), "Figures that break a tie, higher first.")
    ties_each_round = Key(FormulaText(), "Random ties are drawn again each round.")
    lowest_first = Key(Flag(), "Low is quick.")
    passes = Key(FormulaText(), "How many passes each has in a round.")
    pass_cost = Key(Whole(1), "What comes off every total after each pass.")
    dice = Key(FormulaText(), "Dice, or a formula for each one's own.", "d20")
    tokens = Key(FormulaText(), "How many tokens each puts in the bag.", "2")
    turns = Key(FormulaText(), "How many turns each has in a round.")
    each_round = Key(FormulaText(), "The order is new each round.")
    end_of_round = Key(Flag(), "Adds a token that ends the round.")
    advantage = Key(FormulaText(), "Above 0, the better of two rolls is kept; below 0, the worse.")
    suits = Key(ONE_OR_MORE, "Their order in a tie.")
    jokers = Key(Whole(0, _MOST_JOKERS), "How many Jokers the deck has.")
    deck = Key(ONE_OR_MORE, "playing cards, a number of cards, or a list of them.", PLAYING_CARDS)
    shuffle = Key(
        Choice([each.value for each in Shuffle], {"after joker": "after a joker", "every round": "each round"}),
        "When the cards go back.",
    )
    joker_text = Key(Text(), "What a Joker gives.")
    draws = Key(FormulaText(), "How many cards each chooses among.")
    keeps_worst = Key(FormulaText(), "When this holds, the last card is kept.")
    redraw = Key(FormulaText(), "While this holds of the card, another is drawn.")
    method = Key(Choice(("drawn", "bag", "rolled", "fixed", "awarded")), "How turns are ordered.")
