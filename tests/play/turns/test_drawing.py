"""Turns from a deck of cards or a bag of tokens."""

import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.table import Table, pdf_pages

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
BEST_FIRST = ["Joker", *(rank + suit for rank in reversed(RANKS) for suit in "♠♥♦♣")]
KNACKS = {
    "plain": {},
    "quick": {"edges": ["Quick"]},
    "level": {"edges": ["Level Headed"]},
    "both": {"edges": ["Quick", "Level Headed"]},
    "slow": {"hindrances": ["Hesitant"]},
}
CASTS = st.lists(st.sampled_from(list(KNACKS)), min_size=1, max_size=6)
SEEDS = st.integers(0, 10**6)
quick = settings(max_examples=15)


def dealt(factory, cast, seed):
    foes = [{"name": f"{knack} {n}", "wild_card": True, **KNACKS[knack]} for n, knack in enumerate(cast)]
    text = json.dumps({"game": "wild-die", "seed": seed, "rounds": 40, "foes": foes})
    return Table(factory.mktemp("deal")).encounter(text)


def is_low(card):
    return card[:-1] in RANKS[:4]


@quick
@given(CASTS, SEEDS)
def test_no_card_is_dealt_twice_between_shuffles(tmp_path_factory, cast, seed):
    report, seen = dealt(tmp_path_factory, cast, seed), Counter()
    for number, order in enumerate(report["rounds"], 1):
        drawn = Counter(card for slot in order for card in slot["drawn"])
        ran_out = seen.total() + drawn.total() > 54
        held = Counter(slot["card"] for slot in order)
        seen += drawn
        assert all(times <= (2 if card == "Joker" else 1) for card, times in (held if ran_out else seen).items())
        if "Joker" in drawn:
            seen = Counter()
            assert number == 40 or number + 1 in report["shuffles"]
        elif not ran_out:
            assert number + 1 not in report["shuffles"] or seen.total() > 54 - 30


@quick
@given(CASTS, SEEDS)
def test_each_keeps_the_card_that_their_edges_say_and_goes_by_it(tmp_path_factory, cast, seed):
    for order in dealt(tmp_path_factory, cast, seed)["rounds"]:
        assert len(order) == len(cast)
        assert all(BEST_FIRST.index(a["card"]) <= BEST_FIRST.index(b["card"]) for a, b in pairwise(order))
        for slot in order:
            knack, drawn, card = slot["names"][0].split()[0], slot["drawn"], slot["card"]
            best, *_, worst = sorted(drawn * 2, key=BEST_FIRST.index)
            if knack in ("quick", "both"):
                first = 1 if knack == "quick" else 2
                assert (card, is_low(card)) == (best, False)
                assert len(drawn) == first or all(map(is_low, drawn[:-1]))
            else:
                assert len(drawn) == (1 if knack == "plain" else 2)
                assert card == (worst if knack == "slow" and best != "Joker" else best)


def chi_squared(counts, expected):
    return sum((counts[key] - wanted) ** 2 / wanted for key, wanted in expected.items())


def test_every_card_is_as_likely_for_everyone(own):
    table = own("initiative: {deck: playing cards, jokers: 2}")
    orders = table.encounter("orders: 2700\nfoes: [{name: A}, {name: B}, {name: C}]")["orders"]
    expected = dict.fromkeys(BEST_FIRST, 50) | {"Joker": 100}
    for name in "ABC":
        counts = Counter(slot["card"] for order in orders for slot in order if slot["names"] == [name])
        assert chi_squared(counts, expected) < 89.3  # passed by 999 fair decks in 1,000, with 52 degrees of freedom
    turns = Counter("".join(slot["names"][0] for slot in order) for order in orders)
    assert len(turns) == 6
    assert chi_squared(turns, dict.fromkeys(turns, 450)) < 20.5


def test_like_foes_share_a_card_and_wild_cards_have_their_own(wild_die):
    report = wild_die.show("encounters/gulch.yaml")
    assert len(report["rounds"]) == 8
    assert report["orders"] == report["rounds"][:1]
    for order in report["rounds"]:
        assert sorted(len(slot["ids"]) for slot in order) == [1, 1, 4]


def test_a_group_shares_a_card_and_draws_as_its_best_member(wild_die):
    wild_die.edit("encounters/gulch.yaml", "count: 4", "count: 4, group: gang")
    wild_die.edit("encounters/gulch.yaml", "name: Boss", "name: Boss, group: Gang")
    for order in wild_die.show("encounters/gulch.yaml")["rounds"]:
        (gang,) = (slot for slot in order if len(slot["ids"]) == 5)
        assert len(gang["drawn"]) == 2
    assert "Gang" in wild_die.printed("encounters/gulch/gm")


def test_the_rounds_are_one_grid_and_one_card(wild_die):
    rounds = wild_die.show("encounters/gulch.yaml")["rounds"]
    sheet, deck = wild_die.printed("encounters/gulch/gm"), wild_die.printed("encounters/gulch/cards")

    def cell(slot):
        return f"{slot['names'][0].removesuffix(' A')} {slot['card']}"

    for place in range(3):
        assert f"Turn {place + 1} " + " ".join(cell(order[place]) for order in rounds) in sheet
    assert all(f"{number} " + ", ".join(map(cell, order)) in deck for number, order in enumerate(rounds, 1))
    assert deck.count("Turn order by round") == 1
    assert "new combat" not in deck


def test_a_numbered_deck_is_drawn_once_with_low_first_and_more_cards_for_some(own):
    table = own("fields: {fury: {default: 1}}\ninitiative: {deck: 10, lowest_first: yes, turns: fury}")
    report = table.encounter("foes: [{name: Troll, fury: 3}, {name: Imp, count: 7}]")
    assert [slot["card"] for slot in report["orders"][0]] == [str(number) for number in range(1, 11)]
    assert report["rounds"] is None
    assert table.printed("encounters/test/gm").count("Troll again") == 2
    assert table.printed("encounters/test/cards").count("Acts again") == 1
    table.edit("encounters/test.yaml", "count: 7", "count: 8")
    assert "more turns than the deck has cards (10)" in table.problem()


def test_a_deck_that_runs_out_is_shuffled_without_the_cards_that_are_held(own):
    table = own("initiative: {deck: [Sun, Moon, Star, Void, Ash], each_round: yes, shuffle: when empty}")
    rounds = table.encounter("rounds: 50\nfoes: [{name: Imp, count: 3}]")["rounds"]
    hands = [[slot["card"] for slot in order] for order in rounds]
    assert len({*hands[0], *hands[1]}) == 5
    assert all(hand == [card for card in ("Sun", "Moon", "Star", "Void", "Ash") if card in hand] for hand in hands)
    assert {len(hand) for hand in hands} == {3}


def test_a_redraw_that_nothing_satisfies_comes_to_an_end(own):
    table = own("initiative: {deck: 4, redraw: yes}")
    assert len({slot["card"] for slot in table.encounter("foes: [{name: Imp, count: 4}]")["orders"][0]}) == 4


BAG = "fields: {tokens: {default: 2}}\ninitiative: {tokens: tokens, end_of_round: yes, copies_roll_once: yes}"
IN_THE_BAG = "party: [{name: Ada}]\nfoes: [{name: Imp, count: 3, tokens: 1}]\n"


def test_a_bag_gives_each_token_and_each_length_of_round_its_chance(own):
    report = own(BAG).encounter(IN_THE_BAG + "orders: 3000\nrounds: 1")
    turns = [Counter(slot["ids"][0] for slot in order) for order in report["orders"]]
    assert all(each["ada"] <= 2 and each["imp-a"] <= 3 for each in turns)
    # The end of the round is equally likely in each of six places.
    assert chi_squared(Counter(each.total() for each in turns), dict.fromkeys(range(6), 500)) < 20.5
    first = Counter(order[0]["ids"][0] if order else "end" for order in report["orders"])
    assert chi_squared(first, {"ada": 1000, "imp-a": 1500, "end": 500}) < 13.8


@pytest.mark.slow
@pytest.mark.parametrize("players_roll", [False, True])
def test_the_tokens_are_printed_and_join_the_job_of_a_table_that_draws_its_own(own, players_roll):
    table = own(BAG)
    report = table.encounter(IN_THE_BAG + f"players_roll: {players_roll}")
    tokens = table.printed("encounters/test/draw")
    assert [tokens.count(name) for name in ("Ada", "Imp", "End of round")] == [2, 3, 1]
    assert (report["rounds"] is None) == players_roll
    assert ("Draw tokens from the bag" in table.printed("encounters/test/gm")) == players_roll
    table.build("encounters/test.yaml")
    assert ("End of round" in " ".join(pdf_pages(table.out / "encounters/test/packet.pdf"))) == players_roll


@pytest.mark.slow
def test_the_whole_deck_is_one_page(wild_die):
    wild_die.build("encounters/gulch.yaml", only=["draw"], paper="letter")
    (page,) = pdf_pages(wild_die.out / "encounters/gulch/draw.pdf")
    assert all(card in page.replace(" ", "") for card in BEST_FIRST)
    assert page.count("Joker") == 2


def test_ambushers_act_before_the_round_can_end_and_late_tokens_say_so(own):
    table = own(BAG)
    text = "party: [{name: Ada}]\nfoes: [{name: Imp}, {name: Ogre, arrives: 3}]\nambush: Imp\nvariants: 12"
    assert {tuple(slot["ids"][0] for slot in each["rounds"][0][:2]) for each in table.encounter(text)["variants"]} == {
        ("imp", "imp")
    }
    assert table.printed("encounters/test/1/draw").count("Ogre arrives in round 3") == 2
