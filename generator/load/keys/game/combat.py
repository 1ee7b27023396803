"""The keys by which a game says how a fight is resolved."""

from generator.load.keys.game.layout import RepeatKeys
from generator.load.keys.json_schema import TEXT, either, one_or_many
from generator.load.keys.key import Key, mapping
from generator.load.keys.shapes.nested import ANY_MAPPING, Nested, each_by_id, keys_in, list_of
from generator.load.keys.shapes.plain import Flag, FormulaText, Name, Text


class SupplyKeys:
    boxes = Key(Text(), "The figure whose boxes are marked. It may hold {formulas}.", "ammo")
    of = Key(FormulaText(), "Whose boxes they are, if not the item's own.")
    size = Key(FormulaText(), "How many there are, if the sheet has no boxes for them.")
    amount = Key(FormulaText(), "How many one use marks; 1 if left out.")
    comes_back = Key(FormulaText(), "The chance that all come back as a turn starts.")
    when = Key(FormulaText(), "They are spent only if this holds.")


_SUPPLIES = Nested(lambda parts: one_or_many(either(mapping(parts, SupplyKeys), TEXT)), "supplies")


class ChoosingKeys(RepeatKeys):
    when = Key(FormulaText(), "Who has it.")


class UseKeys(ChoosingKeys):
    name = Key(Text(), "What it is called, if not after its item. It may hold {formulas}.")
    figures = Key(Nested(lambda parts: one_or_many(ANY_MAPPING.schema(parts))), "Names for parts of its sums.")
    costs = Key(ANY_MAPPING, "What it takes of the turn.")
    gives = Key(ANY_MAPPING, "What it adds to the turn.")
    spends = Key(_SUPPLIES, "The boxes that it uses up.")


class OutcomeKeys:
    chance = Key(FormulaText(), "From 0 to 1; certain if left out.")
    damage = Key(FormulaText(), "A number, dice or a pool.")
    inflicts = Key(FormulaText(), "The state that it puts the target in.")
    sticks = Key(FormulaText(), "The chance that it does; certain if left out.")
    ends = Key(FormulaText(), "The chance that this ends as each of the target's turns does.")


class AttackKeys(UseKeys):
    range = Key(FormulaText(), "How far it reaches; one square if left out.")
    targets = Key(FormulaText(), "How many enemies it catches.")
    times = Key(FormulaText(), "How many times it is rolled.")
    counts_as = Key(FormulaText(), "The words by which extras know it.")
    backlash = Key(FormulaText(), "Damage to whoever uses it.")
    outcomes = Key(each_by_id(OutcomeKeys), "What may come of it.", "{hit: {chance: 1/2, damage: damage}}")


class RoutineKeys(UseKeys):
    makes = Key(FormulaText(), "The names of the attacks that it makes.")
    any_of = Key(FormulaText(), "The names of attacks to choose among.")
    times = Key(FormulaText(), "How many of those it makes.")


class BoostKeys(UseKeys):
    becomes = Key(Text(), "The state that it puts its user in.")


class ExtraKeys(UseKeys):
    adds_to = Key(Name(), "A word of the attacks that it is added to.", "melee")
    damage = Key(FormulaText(), "What it adds. It sees outcome and counts_as.", "1d6")


class HealingKeys(UseKeys):
    amount = Key(FormulaText(), "What it heals.", "1d8")
    targets = Key(FormulaText(), "How many friends it heals.")
    only_itself = Key(Flag(), "It heals nobody else.")


class MoveKeys:
    distance = Key(FormulaText(), "How far it goes.", "pace")
    costs = Key(ANY_MAPPING, "What it takes of the turn.")


class StateKeys:
    loses_turn = Key(Flag(), "Whoever is in it does nothing.")
    starts = Key(FormulaText(), "Who is in it for the whole fight.")
    recovers = Key(FormulaText(), "The chance that it ends as a turn starts.")
    ends_when_hurt = Key(Flag(), "Damage ends it.")


class KnockoutKeys:
    damage = Key(FormulaText(), "The least damage in one blow that may put one out.", "health / 2")
    chance = Key(FormulaText(), "The chance that it does.", "1/2")


class OmissionKeys(ChoosingKeys):
    say = Key(Text(), "Its name in print, if not its item's. It may hold {formulas}.")
    weight = Key(FormulaText(), "How much it matters, where one attack is 1.")


class RemarkKeys:
    when = Key(FormulaText(), "It applies if this holds for anyone in the fight.", "not known(attack_roll)")
    say = Key(Text(), "What the GM is told.", "Set attack_roll under house_rules.")


class CombatKeys:
    no_forecast = Key(list_of(RemarkKeys), "When there is none, and why.")
    assumed = Key(list_of(RemarkKeys), "Footnotes to a forecast, and when each applies.")
    out_at = Key(FormulaText(), "The damage at which one is out.", "health")
    taken = Key(FormulaText(), "The damage that one starts with, if not the field damage.")
    knockout = Key(keys_in(KnockoutKeys), "How one blow may put one out sooner.")
    can_rise = Key(FormulaText(), "Who can be healed once out.")
    regains = Key(FormulaText(), "The health that comes back as each turn starts.")
    turn = Key(ANY_MAPPING, "What a turn allows; one action if left out.")
    between_turns = Key(ANY_MAPPING, "What may be spent after each enemy's turn.")
    moves = Key(list_of(MoveKeys), "The ways to close the distance, cheapest first.")
    states = Key(each_by_id(StateKeys), "What attacks may inflict.")
    attacks = Key(list_of(AttackKeys), "Whatever harms an enemy.", "{each: weapons, outcomes: {hit: damage}}")
    routines = Key(list_of(RoutineKeys), "Several attacks for one price.")
    boosts = Key(list_of(BoostKeys), "What is done before attacking.")
    extras = Key(list_of(ExtraKeys), "Damage that is added once an attack lands.")
    healing = Key(list_of(HealingKeys), "The ways to heal, in the order that they are tried.")
    left_out = Key(list_of(OmissionKeys), "What a forecast must say that it has not counted.")
