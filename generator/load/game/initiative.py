"""Reading how a game orders turns."""

import re
from dataclasses import replace
from typing import Any, TypedDict

from generator.core import limits
from generator.core.problems import BadValue
from generator.dice.notation import parse_dice
from generator.dice.rolls import Dice
from generator.formula.syntax import Formula, parse_formula
from generator.formula.template import parse_template
from generator.load.game.naming import Naming
from generator.load.game.procedures import checked
from generator.load.keys.game.initiative import PLAYING_CARDS, GameEventKeys, InitiativeKeys
from generator.load.keys.key import Key, names_of
from generator.load.yaml.form import Form, comma_members, named_forms
from generator.load.yaml.nodes import Scalar, is_empty
from generator.load.yaml.scalars import parse_choice, read_scalar, read_text, whole_between
from generator.rules import initiative as ordering
from generator.text.names import fold, unknown
from generator.text.numerals import plain_signs
from generator.text.words import say

# With no `method`, the first of these keys that is given chooses it.
_METHOD_BY_KEY: dict[Key[Any], str] = {
    InitiativeKeys.deck: "drawn",
    InitiativeKeys.tokens: "bag",
    InitiativeKeys.dice: "rolled",
    InitiativeKeys.value: "fixed",
}
_SUITS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}
_COURT_CARDS = {11: "jack", 12: "queen", 13: "king", 14: "ace"}
_WHOLE = whole_between(-limits.NUMBER, limits.NUMBER)


class _OfEveryMethod(TypedDict):
    label: str
    sharing: ordering.Sharing
    events: tuple[ordering.GameEvent, ...]


def read_initiative(form: Form, naming: Naming) -> ordering.Initiative:
    """Every key is read for every method, since a game that extends another may change the method alone."""
    keys = InitiativeKeys
    common = _OfEveryMethod(
        label=keys.label.read(form, say("game.initiative")),
        sharing=ordering.Sharing(
            keys.together.read(form, ""), keys.by_side.read(form, False), checked(keys.copies_roll_once, form, naming)
        ),
        events=_events(form, naming),
    )
    ranking, dice, tokens = _ranking(form, naming), _dice(form, naming), checked(keys.tokens, form, naming)
    turns, each_round = checked(keys.turns, form, naming), checked(keys.each_round, form, naming)
    end_of_round = keys.end_of_round.read(form, False)
    advantage = checked(keys.advantage, form, naming)
    drawn = ordering.DrawnInitiative(
        ranking=replace(ranking, value=None, ties=("suit",), ties_each_round=None),
        deck=_deck(form, ranking),
        shuffle=ordering.Shuffle(keys.shuffle.read(form, ordering.Shuffle.EACH_ROUND.value)),
        joker_text=keys.joker_text.read(form, ""),
        draws=checked(keys.draws, form, naming),
        keeps_worst=checked(keys.keeps_worst, form, naming),
        redraw=checked(InitiativeKeys.redraw, form, naming, naming.scope.having({"card": None})),
        turns=turns,
        each_round=each_round,
        **common,
    )
    method = keys.method.read(form, _usual_method(form, dice))
    form.finish()
    if method == "drawn":
        keys.deck.require(form)
        if all(card.is_joker for card in drawn.deck) and not form.failed:
            form.problems.error(form.where, f"this deck has no cards; write deck: {PLAYING_CARDS}, or list them")
        return drawn
    if method == "bag":
        keys.tokens.require(form)
        return ordering.BagInitiative(tokens or parse_formula("1", form.where), end_of_round, **common)
    if method == "rolled":
        keys.dice.require(form)
        return ordering.RolledInitiative(ranking, dice, turns, each_round, advantage, **common)
    if method == "fixed":
        keys.value.require(form)
        # With nothing to roll, a further turn is a further pass.
        return ordering.FixedInitiative(replace(ranking, passes=ranking.passes or turns), **common)
    return ordering.AwardedInitiative(**common)


def _usual_method(form: Form, dice: Dice | Formula) -> str:
    given = [key for key in _METHOD_BY_KEY if not is_empty(key.node(form))]
    if isinstance(dice, Dice) and not dice.handfuls and InitiativeKeys.dice in given:
        given.remove(InitiativeKeys.dice)
    return _METHOD_BY_KEY[given[0]] if given else "awarded"


def _ranking(form: Form, naming: Naming) -> ordering.Ranking:
    return ordering.Ranking(
        value=checked(InitiativeKeys.value, form, naming),
        ties=_tie_breakers(form, naming),
        last_tie=ordering.LastResort(InitiativeKeys.last_tie.read(form, "gm")),
        ties_each_round=checked(InitiativeKeys.ties_each_round, form, naming),
        lowest_first=InitiativeKeys.lowest_first.read(form, False),
        passes=checked(InitiativeKeys.passes, form, naming),
        pass_cost=InitiativeKeys.pass_cost.read(form, 0),
    )


def _tie_breakers(form: Form, naming: Naming) -> tuple[str, ...]:
    names = InitiativeKeys.ties.read(form, ())
    for name in names:
        if not naming.scope.find(name) and (node := InitiativeKeys.ties.node(form)):
            form.problems.error(node.where, unknown("name", name, naming.scope.spellings()))
    return names


def _dice(form: Form, naming: Naming) -> Dice | Formula:
    """The same for everyone, or a formula for each one's own."""
    node = InitiativeKeys.dice.node(form)
    if isinstance(node, Scalar) and re.search(r"[^\W\d]{2}|^[^\W\d]$", node.text):
        try:
            return parse_dice(node.text)
        except BadValue:
            return checked(InitiativeKeys.dice, form, naming) or Dice()
    return InitiativeKeys.dice.parsed(form, parse_dice, Dice())


def _deck(form: Form, ranking: ordering.Ranking) -> tuple[ordering.DeckFace, ...]:
    suits, jokers, node = _suits(form), InitiativeKeys.jokers.read(form, 0), InitiativeKeys.deck.node(form)
    listed = comma_members(node)
    if len(listed) > limits.DECK and node:
        form.problems.error(node.where, f"this deck has too many cards; the limit is {limits.DECK}")
        return ()
    if len(listed) > 1:
        cards = _listed_cards([read_text(each, form.problems, "a card") for each in listed], ranking)
    else:
        name = listed[0] if listed else None
        cards = read_scalar(name, lambda text: _named_deck(text, suits), form.problems, InitiativeKeys.deck.name) or []
    first = ranking.sign * (max((ranking.sign * card.number for card in cards), default=0) + 1)
    return (*cards, *[ordering.DeckFace(say("cards.joker"), first, is_joker=True)] * jokers)


def _suits(form: Form) -> list[str]:
    """The first wins a tie."""
    signs = {sign: name for name, sign in _SUITS.items()}
    suits = [
        read_scalar(each, lambda text: parse_choice(signs.get(text, text), _SUITS, "suit"), form.problems, "suits")
        for each in comma_members(InitiativeKeys.suits.node(form))
    ]
    return [_SUITS[name] for name in dict.fromkeys(suits or _SUITS) if name]


def _named_deck(text: str, suits: list[str]) -> list[ordering.DeckFace]:
    if fold(text) == fold(PLAYING_CARDS):
        ranks = {number: str(number) for number in range(2, 11)}
        ranks |= {number: say(f"cards.{name}") for number, name in _COURT_CARDS.items()}
        return [ordering.DeckFace(ranks[n] + sign, n, -place) for place, sign in enumerate(suits) for n in ranks]
    text = re.sub(r"^1 ?(-|to) ?", "", plain_signs(text))
    if not text.isdecimal():
        raise BadValue(f"write {PLAYING_CARDS}, a number of cards such as 10, or a list of the cards")
    return [ordering.DeckFace(str(number), number) for number in range(1, whole_between(2, limits.DECK)(text) + 1)]


def _listed_cards(names: list[str], ranking: ordering.Ranking) -> list[ordering.DeckFace]:
    """Numbers go by their value. Of cards with names, the first that is listed goes first."""
    try:
        return [ordering.DeckFace(name, _WHOLE(name)) for name in names]
    except BadValue:
        kinds = list(dict.fromkeys(names if ranking.lowest_first else reversed(names)))
        return [ordering.DeckFace(name, kinds.index(name) + 1) for name in names]


def _events(initiative: Form, naming: Naming) -> tuple[ordering.GameEvent, ...]:
    events, node, problems = [], InitiativeKeys.events.node(initiative), initiative.problems
    for name, form in named_forms(node, problems, names_of(GameEventKeys), GameEventKeys.total.name, "an event"):
        text = GameEventKeys.text.parsed(form, lambda words: parse_template(words, initiative.where), None)
        if text and (written := GameEventKeys.text.node(form)):
            text = replace(text, where=written.where)
        naming.check(text)
        when = checked(GameEventKeys.when, form, naming)
        events.append(
            ordering.GameEvent(GameEventKeys.name.read(form, name), GameEventKeys.total.read(form, None), text, when)
        )
        form.finish()
        if not events[-1].name:
            GameEventKeys.name.require(form)
    if node and len(events) > limits.EVENTS:
        problems.error(node.where, f"there are too many events; the limit is {limits.EVENTS}")
    return tuple(events)
