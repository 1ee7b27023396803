"""Reading how a game orders turns."""

import re
from dataclasses import replace
from typing import TypedDict

from generator.core import limits
from generator.core.problems import BadValue
from generator.dice.notation import parse_dice
from generator.dice.rolls import Dice
from generator.formula.syntax import Formula, parse_formula
from generator.formula.template import parse_template
from generator.load.game.naming import Naming
from generator.load.game.procedures import checked
from generator.load.keys.shapes import Choice
from generator.load.yaml.form import (
    Form,
    comma_members,
    named_forms,
    parse_choice,
    read_scalar,
    read_text,
    whole_between,
)
from generator.load.yaml.nodes import Scalar, is_empty
from generator.rules.initiative import (
    AwardedInitiative,
    BagInitiative,
    DeckFace,
    DrawnInitiative,
    FixedInitiative,
    GameEvent,
    Initiative,
    LastResort,
    Ranking,
    RolledInitiative,
    Sharing,
    Shuffle,
)
from generator.text.names import fold, unknown
from generator.text.numerals import plain_signs
from generator.text.words import say

# With no `method`, the first of these keys that is given chooses it.
_METHOD_BY_KEY = {"deck": "drawn", "tokens": "bag", "dice": "rolled", "value": "fixed"}
_METHODS = (*_METHOD_BY_KEY.values(), "awarded")
_LAST_TIE = Choice([each.value for each in LastResort], {"at once": LastResort.AT_ONCE.value})
_SHUFFLE = Choice([each.value for each in Shuffle], {"after joker": "after a joker", "every round": "each round"})
_PLAYING_CARDS = "playing cards"
_SUITS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}
_COURT_CARDS = {11: "jack", 12: "queen", 13: "king", 14: "ace"}
_MOST_JOKERS = 10
_WHOLE = whole_between(-limits.NUMBER, limits.NUMBER)


class _OfEveryMethod(TypedDict):
    label: str
    sharing: Sharing
    events: tuple[GameEvent, ...]


def read_initiative(form: Form, naming: Naming) -> Initiative:
    """Every key is read for every method, since a game that extends another may change the method alone."""

    def formula(key: str) -> Formula | None:
        return checked(form, form.node(key), naming)

    common = _OfEveryMethod(
        label=form.name("label", say("game.initiative")),
        sharing=Sharing(form.text("together"), form.flag("by_side"), formula("copies_roll_once")),
        events=_events(form, naming),
    )
    ranking, dice, tokens = _ranking(form, naming), _dice(form, naming), formula("tokens")
    turns, each_round, end_of_round = formula("turns"), formula("each_round"), form.flag("end_of_round")
    advantage = formula("advantage")
    drawn = DrawnInitiative(
        ranking=replace(ranking, value=None, ties=("suit",), ties_each_round=None),
        deck=_deck(form, ranking),
        shuffle=_shuffle(form),
        joker_text=form.text("joker_text"),
        draws=formula("draws"),
        keeps_worst=formula("keeps_worst"),
        redraw=checked(form, form.node("redraw"), naming, naming.scope.having({"card": None})),
        turns=turns,
        each_round=each_round,
        **common,
    )
    method = form.choice("method", _METHODS, _usual_method(form, dice))
    form.finish()
    if method == "drawn":
        form.require("deck", _PLAYING_CARDS)
        if all(card.is_joker for card in drawn.deck) and not form.failed:
            form.problems.error(form.where, f"this deck has no cards; write deck: {_PLAYING_CARDS}, or list them")
        return drawn
    if method == "bag":
        form.require("tokens", "2")
        return BagInitiative(tokens or parse_formula("1", form.where), end_of_round, **common)
    if method == "rolled":
        form.require("dice", "d20")
        return RolledInitiative(ranking, dice, turns, each_round, advantage, **common)
    if method == "fixed":
        form.require("value", "speed")
        # With nothing to roll, a further turn is a further pass.
        return FixedInitiative(replace(ranking, passes=ranking.passes or turns), **common)
    return AwardedInitiative(**common)


def _usual_method(form: Form, dice: Dice | Formula) -> str:
    given = [key for key in _METHOD_BY_KEY if not is_empty(form.node(key))]
    if isinstance(dice, Dice) and not dice.handfuls and "dice" in given:
        given.remove("dice")
    return _METHOD_BY_KEY[given[0]] if given else "awarded"


def _ranking(form: Form, naming: Naming) -> Ranking:
    last_tie = _LAST_TIE.read(node, form.problems, "last_tie") if (node := form.node("last_tie")) else None
    return Ranking(
        value=checked(form, form.node("value"), naming),
        ties=_tie_breakers(form, naming),
        last_tie=LastResort(last_tie or "gm"),
        ties_each_round=checked(form, form.node("ties_each_round"), naming),
        lowest_first=form.flag("lowest_first"),
        passes=checked(form, form.node("passes"), naming),
        pass_cost=form.whole("pass_cost", 0, 1),
    )


def _tie_breakers(form: Form, naming: Naming) -> tuple[str, ...]:
    names = form.names("ties")
    for name in names:
        if not naming.scope.find(name) and (node := form.node("ties")):
            form.problems.error(node.where, unknown("name", name, naming.scope.spellings()))
    return names


def _dice(form: Form, naming: Naming) -> Dice | Formula:
    """The same for everyone, or a formula for each one's own."""
    node = form.node("dice")
    if isinstance(node, Scalar) and re.search(r"[^\W\d]{2}|^[^\W\d]$", node.text):
        try:
            return parse_dice(node.text)
        except BadValue:
            return checked(form, node, naming) or Dice()
    return form.parsed("dice", parse_dice, Dice())


def _shuffle(form: Form) -> Shuffle:
    when = _SHUFFLE.read(node, form.problems, "time to shuffle") if (node := form.node("shuffle")) else None
    return Shuffle(when) if when else Shuffle.EACH_ROUND


def _deck(form: Form, ranking: Ranking) -> tuple[DeckFace, ...]:
    suits, jokers, node = _suits(form), form.whole("jokers", 0, 0, _MOST_JOKERS), form.node("deck")
    listed = comma_members(node)
    if len(listed) > limits.DECK and node:
        form.problems.error(node.where, f"this deck has too many cards; the limit is {limits.DECK}")
        return ()
    if len(listed) > 1:
        cards = _listed_cards([read_text(each, form.problems, "a card") for each in listed], ranking)
    else:
        cards = (
            read_scalar(next(iter(listed), None), lambda text: _named_deck(text, suits), form.problems, "deck") or []
        )
    first = ranking.sign * (max((ranking.sign * card.number for card in cards), default=0) + 1)
    return (*cards, *[DeckFace(say("cards.joker"), first, is_joker=True)] * jokers)


def _suits(form: Form) -> list[str]:
    """The first wins a tie."""
    signs = {sign: name for name, sign in _SUITS.items()}
    suits = [
        read_scalar(each, lambda text: parse_choice(signs.get(text, text), _SUITS, "suit"), form.problems, "suits")
        for each in comma_members(form.node("suits"))
    ]
    return [_SUITS[name] for name in dict.fromkeys(suits or _SUITS) if name]


def _named_deck(text: str, suits: list[str]) -> list[DeckFace]:
    if fold(text) == fold(_PLAYING_CARDS):
        ranks = {number: str(number) for number in range(2, 11)}
        ranks |= {number: say(f"cards.{name}") for number, name in _COURT_CARDS.items()}
        return [DeckFace(ranks[n] + sign, n, -place) for place, sign in enumerate(suits) for n in ranks]
    text = re.sub(r"^1 ?(-|to) ?", "", plain_signs(text))
    if not text.isdecimal():
        raise BadValue(f"write {_PLAYING_CARDS}, a number of cards such as 10, or a list of the cards")
    return [DeckFace(str(number), number) for number in range(1, whole_between(2, limits.DECK)(text) + 1)]


def _listed_cards(names: list[str], ranking: Ranking) -> list[DeckFace]:
    """Numbers go by their value. Of cards with names, the first that is listed goes first."""
    try:
        return [DeckFace(name, _WHOLE(name)) for name in names]
    except BadValue:
        kinds = list(dict.fromkeys(names if ranking.lowest_first else reversed(names)))
        return [DeckFace(name, kinds.index(name) + 1) for name in names]


def _events(initiative: Form, naming: Naming) -> tuple[GameEvent, ...]:
    events, node = [], initiative.node("events")
    for name, form in named_forms(node, initiative.problems, ("total", "text", "when"), "total", "an event"):
        text = form.parsed("text", lambda words: parse_template(words, initiative.where), None)
        if text and (written := form.node("text")):
            text = replace(text, where=written.where)
        naming.check(text)
        when = checked(form, form.node("when"), naming)
        events.append(GameEvent(form.name("name", name), form.parsed("total", _WHOLE, None), text, when))
        form.finish()
        if not events[-1].name:
            form.require("name", "The tide")
    if node and len(events) > limits.EVENTS:
        initiative.problems.error(node.where, f"there are too many events; the limit is {limits.EVENTS}")
    return tuple(events)
