"""The keys at the top of a game's file, and those of its procedures."""

from generator.load.keys.files import FileKeys
from generator.load.keys.game import between_nights, figures
from generator.load.keys.game.combat import CombatKeys
from generator.load.keys.game.initiative import InitiativeKeys
from generator.load.keys.game.layout import LayoutKeys
from generator.load.keys.json_schema import TEXT, either, one_or_many
from generator.load.keys.key import Key
from generator.load.keys.shapes.nested import ANY_MAPPING, ANY_VALUE, Nested, each_by_id, keys_in, list_of
from generator.load.keys.shapes.plain import Flag, FormulaText, IconName, Name, Names, Text, Whole

MOST_STAT_ROLLS = 1_000


class DistanceKeys:
    unit = Key(Text(), "m, ft, squares, or a word of the game's own.")
    square = Key(FormulaText(), "The side of a map square, in that unit.")
    annotate = Key(Flag(), "Adds the squares after each distance in running text.")
    squares = Key(Text(), "A value that takes a distance and gives its squares.")
    bands = Key(Text(), "The band table that names distances.")


class IconKeys:
    player = Key(IconName(), "For a player whom no word fits.")
    foe = Key(IconName(), "For anyone else whom no word fits.")
    words = Key(ANY_MAPPING, "The icon for each word of a name. The last that fits wins.")
    players_by = Key(FormulaText(), "The figure of a player that is searched for those words.")


class ReachKeys:
    squares = Key(FormulaText(), "How many squares one can move.", "pace")
    within = Key(FormulaText(), "How many squares away is near enough.")
    when = Key(FormulaText(), "Who can do it.")
    swims = Key(FormulaText(), "How many squares one can swim.")
    flies = Key(FormulaText(), "How many squares one can fly.")


class ScaleKeys:
    budgets = Key(ANY_MAPPING, "For one player, easiest first.", "{easy: level, hard: 3 * level}")
    thresholds = Key(Flag(), "Each budget is where its level begins, and not where it ends.")
    multiplier = Key(FormulaText(), "Of the cost. It sees foe_count and player_count.")
    source = Key(Text(), "Whose budgets these are.")


class OtherScaleKeys(ScaleKeys):
    when = Key(FormulaText(), "A condition of the game's options.", "gritty")


class DifficultyKeys(ScaleKeys):
    cost = Key(FormulaText(), "What a foe adds to a fight.", "threat")
    unit = Key(Text(), "What that is counted in.")
    rank = Key(Text(), "The figure that tells how strong a foe is, to search the bestiary by.")
    award = Key(Flag(), "Prints each player's share of the cost.")
    instead = Key(list_of(OtherScaleKeys), "Other budgets, each for when something holds.")


class SwimmingKeys:
    can = Key(FormulaText(), "Who can fight under water.")
    must = Key(FormulaText(), "Who is placed in water.")


class LootResultKeys:
    label = Key(Name(), "Its name in print.")
    text = Key(Text(), "What such a search finds.")


class TickPhraseKeys:
    each = Key(Names(), "Words after which every name in the line gets boxes.")
    once = Key(Names(), "Words that get boxes. # is how many.")


class CreationKeys:
    asks = Key(ANY_MAPPING, "The fields and lists to fill in first, each with an example.")
    draw = Key(ANY_MAPPING, "The entries of each list, of which one is drawn.")
    stats = Key(ANY_VALUE, "The dice for every stat, or for each.")
    foe = Key(Name(), "The creature that a new foe is a copy of.")
    rolls = Key(Whole(0, MOST_STAT_ROLLS), "How many rolls to keep the best of.")


class ExampleKeys:
    name = Key(Name(), "What it shows.")
    house_rules = Key(ANY_MAPPING, "The options that it changes.")
    character = Key(ANY_MAPPING, "Written as in a character's file.")
    expect = Key(ANY_MAPPING, "Formulas, and what they must come to.", "{speed: 6}")


class GameKeys(figures.DefiningKeys):
    format = FileKeys.format
    extends = Key(Text(), "A game to start from.")
    aliases = Key(Names(), "Other names for it.")
    name = Key(Name(), "Its title.")
    about = Key(Text(), "A line for gmfolio games.")
    credit = Key(Text(), "A line for the GM screen.")
    attribution = Key(Text(), "What its licence requires to be printed.")
    accent = Key(Text(), 'The colour of headings, such as "#166534".')
    theme = Key(Name(), "The id of its theme.")
    distance = Key(keys_in(DistanceKeys), "Its units and squares.")
    stats = Key(
        Nested(lambda parts: one_or_many(either(each_by_id(figures.StatKeys).schema(parts), TEXT))), "Its stats."
    )
    stat_rules = Key(keys_in(figures.StatRuleKeys), "What holds for every stat.")
    charts = Key(each_by_id(figures.ChartKeys), "Formulas that print as tables.")
    options = Key(each_by_id(figures.OptionKeys), "What it assumes, and a table may change.")
    bands = Key(each_by_id(figures.BandKeys), "Tables to look a figure up in.")
    dice = Key(ANY_MAPPING, "The faces of its symbol dice.")
    tracks = Key(each_by_id(figures.TrackKeys), "Rows to tick. The first is health.")
    lists = Key(each_by_id(figures.ListKeys), "Weapons, skills and the like.")
    library = Key(ANY_MAPPING, "Each list's entries, by name.")
    grants = Key(ANY_VALUE, "Entries that everyone gets.")
    initiative = Key(keys_in(InitiativeKeys), "How it orders turns.")
    reach = Key(each_by_id(ReachKeys), "Who gets to whom in the first turn.")
    footprint = Key(FormulaText(), "How many squares across a creature is.")
    icons = Key(keys_in(IconKeys), "The icons of those who name none.")
    boss = Key(FormulaText(), "Which foes make a fight worth a full sheet.")
    difficulty = Key(keys_in(DifficultyKeys), "How a fight is rated.")
    combat = Key(keys_in(CombatKeys), "How a fight is resolved, for its forecast.")
    rests = Key(each_by_id(between_nights.RestKeys), "What each kind of rest gives back.")
    experience = Key(keys_in(between_nights.ExperienceKeys), "How players earn experience.")
    levels = Key(keys_in(between_nights.LevelKeys), "How players gain levels.")
    money = Key(keys_in(between_nights.MoneyKeys), "Where coins that are found go.")
    swimming = Key(keys_in(SwimmingKeys), "Who can swim, and who must.")
    books = Key(ANY_MAPPING, "The bundled books that it uses, each with the house rules that put it first.")
    spare_names = Key(Names(), "Names for the page for going off script.")
    loot_results = Key(each_by_id(LootResultKeys), "What a search may come to.")
    tick_phrases = Key(keys_in(TickPhraseKeys), "Words that get boxes in any text.")
    creation = Key(keys_in(CreationKeys), "How gmfolio new makes a character.")
    cards = Key(Names(), "The lists whose items get cards.")
    layout = Key(keys_in(LayoutKeys), "What goes on its pages.")
    examples = Key(list_of(ExampleKeys), "Worked examples, which gmfolio check runs.")
