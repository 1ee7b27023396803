"""What 5e's forecast counts. In most of these, whoever goes second is sure to end the fight, so only one turn tells."""

from fractions import Fraction

import pytest
from icepool import d4, d6, d8, d10, d12, d20

from tests.duels import about, agrees, at_least, attack, duel, forecast, odds_of, solved, standing, why_not

STATS = "stats: {STR: 10, DEX: 10, CON: 10, INT: 10, WIS: 10, CHA: 10}"
FIRST, SECOND = "overrides: {initiative: 50}", "overrides: {initiative: -50}"
DOOM = "{name: Doom, range: 500, save: CHA, dc: 99, damage: 900}"
ADVANTAGE, DISADVANTAGE = d20.highest(2), d20.lowest(2)
# A level 5 character's proficiency is 3, so these hit AC 13 on 7.
STRONG = "stats: {STR: 16, DEX: 16, CON: 10, INT: 16, WIS: 16, CHA: 16}"


def one_turn_of(fifth, player, hp, foe="", others=""):
    """The chance that the player deals so much to a foe of AC 13 with no bonus to its saves."""
    fight = f"""
        party: [{{name: Hero, {STRONG}, hp: 200, speed: 30, {FIRST}, {player}}}]
        foes: [{{name: Foe, {STATS}, ac: 13, hp: {hp}, speed: 30, {SECOND},
           actions: [{DOOM.replace("range", "within")}], {foe}}}]
        {others}
        """
    return forecast(fifth, fight)["wins"]


def foes_turn(fifth, foe, hp, player=""):
    """The chance that the foe deals so much to a player of AC 13, or takes their turn away."""
    fight = f"""
        party: [{{name: Hero, {STATS}, ac: 13, hp: {hp}, speed: 30, {SECOND}, actions: [{DOOM}], {player}}}]
        foes: [{{name: Foe, {STATS}, ac: 13, hp: 50, speed: 30, {FIRST}, {foe}}}]
        """
    return 1 - forecast(fifth, fight)["wins"]


def saved(fails, dice, half=True):
    return (d20 <= fails).if_else(dice, dice // 2 if half else 0)


AXE = attack(7, d12, 3)
PLAYERS = {
    "Extra Attack and Action Surge": ("class: Fighter 5, weapons: [Greataxe]", 4 @ AXE, 28),
    "a spent Action Surge": ("class: Fighter 5, weapons: [Greataxe], spent: {Action Surge: 1}", 2 @ AXE, 14),
    "a Champion's criticals": (
        "class: Fighter 5, subclass: Champion, weapons: [Greataxe], spent: {Action Surge: 1}",
        2 @ attack(7, d12, 3, critical_on=19),
        27,
    ),
    "Rage": ("class: Barbarian 5, weapons: [Greataxe]", 2 @ attack(7, d12, 5), 18),
    "a smite from the highest slot": ("class: Paladin 5, weapons: [Greataxe]", 2 @ attack(7, d12 + 3 @ d8, 3), 36),
    "a paladin with no slots left": ("class: Paladin 5, weapons: [Greataxe], spent: {slots: [4, 2]}", 2 @ AXE, 14),
    "no Sneak Attack alone": ("class: Rogue 5, weapons: [Rapier]", attack(7, d8, 3), 8),
    "Sneak Attack with advantage": (
        "class: Rogue 5, weapons: [Rapier], advantage_on: attacks",
        attack(7, d8 + 3 @ d6, 3, ADVANTAGE),
        18,
    ),
    "a condition's disadvantage": (
        "class: Rogue 5, weapons: [Rapier], conditions: [Poisoned]",
        attack(7, d8, 3, DISADVANTAGE),
        6,
    ),
    "the off hand": (
        "class: Rogue 5, weapons: [Shortsword, {use: Dagger, off_hand: yes}]",
        attack(7, d6, 3) + attack(7, d4),
        8,
    ),
    "a Flurry of Blows": ("class: Monk 5", 4 @ attack(7, d6, 3), 20),
    "a save for half": ("class: Wizard 5, spells: [Fire Bolt, Fireball]", saved(13, 8 @ d6), 26),
    "a cantrip when the slots are gone": (
        "class: Wizard 5, spells: [Fire Bolt, Fireball], spent: {slots: [0, 0, 2]}",
        attack(7, 2 @ d10),
        11,
    ),
    "no spell that is not prepared": (
        "class: Wizard 5, spells: [Fire Bolt, Fireball: {prepared: no}]",
        attack(7, 2 @ d10),
        11,
    ),
    "a higher slot": ("class: Wizard 5, spells: [Magic Missile]", 5 @ (d4 + 1), 18),
    "a warlock's beams": ("class: Warlock 5, spells: [Eldritch Blast]", 2 @ attack(7, d10), 9),
}


@pytest.mark.parametrize("case", PLAYERS)
def test_a_players_turn(fifth, case):
    player, damage, hp = PLAYERS[case]
    assert one_turn_of(fifth, player, hp) == about(at_least(damage, hp))


FIRE, SWORD = "class: Wizard 5, spells: [Fireball]", "class: Rogue 5, weapons: [Rapier%s]"
DEFENCES = {
    "resistance": (FIRE, "resistances: fire", saved(13, 8 @ d6 // 2), 13),
    "vulnerability": (FIRE, "vulnerabilities: fire", saved(13, 8 @ d6 * 2), 55),
    "Magic Resistance": (FIRE, "features: [Magic Resistance]", (ADVANTAGE < 14).if_else(8 @ d6, 8 @ d6 // 2), 26),
    "Evasion": (FIRE, "features: [Evasion]", (d20 < 14).if_else(8 @ d6 // 2, 0), 13),
    "a plain weapon": (SWORD % "", "resistances: nonmagical piercing", attack(7, d8, 3) // 2, 4),
    "shorthand": (SWORD % "", "resistances: nonmagical weapons", attack(7, d8, 3) // 2, 4),
    "a magic weapon": (SWORD % " +1", "resistances: nonmagical piercing", attack(6, d8, 4), 8),
    "temporary hit points": (SWORD % "", "temp_hp: 4", attack(7, d8, 3) - 4, 4),
    "damage already taken": (SWORD % "", "damage: 20", attack(7, d8, 3) + 20, 28),
}


@pytest.mark.parametrize("case", DEFENCES)
def test_a_foes_defences(fifth, case):
    player, foe, damage, hp = DEFENCES[case]
    assert one_turn_of(fifth, player, hp, foe) == about(at_least(damage, hp))


def test_an_ally_allows_sneak_attack_and_an_area_catches_several(fifth):
    ally = f"allies: [{{name: Mule, {STATS}, hp: 1, ac: 10, {SECOND}}}]"
    assert one_turn_of(fifth, SWORD % "", 18, others=ally) == about(at_least(attack(7, d8 + 3 @ d6, 3), 18))
    assert one_turn_of(fifth, FIRE, 15, "count: 4") == about(at_least(saved(13, 8 @ d6), 15) ** 4)
    assert one_turn_of(fifth, FIRE, 1, "count: 5") == 0


BITE = "{name: Bite, attack: 5, damage: 1d8+3}"
CLAW = "{name: Claw, attack: 3, damage: 1d6}"
FOES = {
    "a multiattack": (
        f"actions: [{{name: Multiattack, makes: [Bite, Claw, Claw]}}, {BITE}, {CLAW}]",
        attack(8, d8, 3) + 2 @ attack(10, d6),
        10,
    ),
    "the best of any": (
        f"actions: [{{name: Multiattack, any_of: [Claw, Bite], times: 3}}, {BITE}, {CLAW}]",
        3 @ attack(8, d8, 3),
        15,
    ),
    "text alone": (
        (
            'actions: [{name: Multiattack, text: It makes two attacks.}, {name: Bite, text: "+5 to hit, '
            '7 (1d8+3) piercing."}]'
        ),
        2 @ attack(8, d8, 3),
        10,
    ),
    "an itemised multiattack in text": (
        f"actions: [{{name: Multiattack, text: 'It makes three attacks: one with its bite and two with its claws.'}},"
        f"{BITE}, {CLAW}]",
        attack(8, d8, 3) + 2 @ attack(10, d6),
        10,
    ),
    "one of two routines in text": (
        f"actions: [{{name: Multiattack, text: It makes three Claw attacks or two Bite attacks.}}, {BITE}, {CLAW}]",
        3 @ attack(10, d6),
        6,
    ),
    "times on the attack itself": ("actions: [{name: Claw, attack: 3, damage: 1d6, times: 3}]", 3 @ attack(10, d6), 6),
    "times in its name": ("actions: [{name: Claw (x3), text: '+3 to hit, 1d6 slashing'}]", 3 @ attack(10, d6), 6),
    "two damages in text": ("actions: [{name: Claw, text: '+3 to hit, 1d6 cold + 1d8 fire'}]", attack(10, d6 + d8), 8),
    "a second damage in text": (
        (
            'actions: [{name: Bite, text: "Melee Attack Roll: +5. '
            'Hit: 7 (1d8 + 3) Piercing damage plus 3 (1d6) Fire damage."}]'
        ),
        attack(8, d8 + d6, 3),
        11,
    ),
    "a save in text": (
        (
            "actions: [{name: Breath, "
            "text: Each creature in a 15-foot cone makes a DC 12 DEX save or takes 4d6 fire; half on a success.}]"
        ),
        saved(11, 4 @ d6),
        12,
    ),
    "venom after a hit": (
        (
            "actions: [{name: Sting, attack: 5, damage: 1d4, save: CON, dc: 11, save_damage: 3d6, "
            "save_type: poison, half: yes}]"
        ),
        d20.map(lambda face: 0 if face < 8 else (2 @ d4 if face == 20 else d4) + saved(10, 3 @ d6)),
        10,
    ),
}


@pytest.mark.parametrize("case", FOES)
def test_a_foes_turn(fifth, case):
    foe, damage, hp = FOES[case]
    assert foes_turn(fifth, foe, hp) == about(at_least(damage, hp))


def fight_between(player, foe, health):
    return f"""
        party: [{{name: Hero, {STATS}, ac: 13, hp: {health[0]}, speed: 30, {FIRST}, {player}}}]
        foes: [{{name: Foe, {STATS}, ac: 13, hp: {health[1]}, speed: 30, {SECOND}, {foe}}}]
        """


BLADE, BLOW = "weapons: [{name: Blade, attack: 5, damage: 1d8+3, type: %s}]", attack(8, d8, 3)


def hits(damage, target):
    def turn(state, number):
        return [
            ((*state[:target], state[target] - dealt, *state[target + 1 :]), odds) for dealt, odds in odds_of(damage)
        ]

    return turn


def test_rage_halves_a_weapons_damage(fifth):
    player = f"{BLADE % 'slashing'}, features: [{{name: Rage, uses: 2}}]"
    foe = "actions: [{name: Bite, attack: 5, damage: 1d8+3, type: piercing}]"
    assert agrees(forecast(fifth, fight_between(player, foe, (12, 30))), duel(attack(8, d8, 5), BLOW // 2, (12, 30)))


def test_a_breath_comes_back_on_its_recharge(fifth):
    foe = f"actions: [{CLAW}, {{name: Breath, recharge: 5, cone: 15, save: DEX, dc: 99, damage: 10}}]"

    def foes(state, number):
        hers, its, is_charged = state
        breathes = 1 if is_charged else 1 / 3
        yield (hers - 10, its, False), breathes
        yield from (((hers - dealt, its, False), odds * (1 - breathes)) for dealt, odds in odds_of(attack(10, d6)))

    # It keeps its Breath from a target whom a Claw's average hit would finish.
    def sparing(state, number):
        return hits(attack(10, d6), 0)(state, number) if state[0] <= 3 else foes(state, number)

    exact = solved((25, 22, True), [hits(BLOW, 1), sparing], standing)
    assert agrees(forecast(fifth, fight_between(BLADE % "slashing", foe, (25, 22))), exact)


def test_legendary_actions_follow_each_enemys_turn(fifth):
    foe = f"actions: [{BITE}], legendary_actions: [{{name: Snap, makes: [Bite]}}]"
    exact = solved((40, 22), [hits(BLOW, 1), hits(BLOW, 0), hits(BLOW, 0)], standing)
    assert agrees(forecast(fifth, fight_between(BLADE % "slashing", foe, (40, 22))), exact)


@pytest.mark.parametrize("harm", ["slashing", "fire"])
def test_regeneration_and_what_stops_it(fifth, harm):
    foe = f"actions: [{BITE}], features: [{{name: Regeneration, regains: 3, effect: Fire stops it for a turn.}}]"

    def strikes_and_it_heals(state, number):
        for dealt, odds in odds_of(BLOW):
            left = state[1] - dealt
            yield (state[0], left if left <= 0 or (dealt and harm == "fire") else min(20, left + 3)), odds

    exact = solved((25, 20), [strikes_and_it_heals, hits(BLOW, 0)], standing)
    assert agrees(forecast(fifth, fight_between(BLADE % harm, foe, (25, 20))), exact)


STARE = "{name: Stare, range: 30, save: WIS, dc: 11, damage: 1, on_fail: %s}"


@pytest.mark.parametrize(
    ("on_fail", "player", "loses"),
    [
        ("paralyzed until their next turn ends", "", Fraction(1, 2) ** 2),
        ("stunned for 1 minute", "", Fraction(1, 2)),
        ("stunned for 1 minute", "condition_immunities: stunned", 0),
        ("stunned for 1 minute", "features: [Legendary Resistance]", 0),
        ("frightened for 1 minute", "", 0),
    ],
)
def test_a_condition_that_takes_the_turn_away(fifth, on_fail, player, loses):
    # The player has 2 hit points, so is lost at the second failed save unless a turn of theirs comes first.
    assert foes_turn(fifth, f"actions: [{STARE % on_fail}]", 2, player) == about(loses)


def test_healing_gets_a_friend_up_who_then_fights_on(fifth):
    fight = f"""
        party:
          - {{name: Cleric, class: Cleric 1, {STRONG}, speed: 30, {FIRST},
             weapons: [{{name: Twig, attack: 0, damage: 1}}], spells: [%s]}}
          - {{name: Hero, {STATS}, ac: 10, hp: 9, damage: 9, speed: 30, actions: [{DOOM}]}}
        foes: [{{name: Foe, {STATS}, ac: 10, hp: 50, speed: 30, {SECOND},
           actions: [{DOOM.replace("range", "within")}]}}]
        """
    assert forecast(fifth, fight % "", 50)["wins"] == 0
    for spell in ("Healing Word", "Cure Wounds"):
        found = forecast(fifth, fight % spell, 50)
        assert (found["wins"], found["down"]) == (1, {"cleric": 0, "hero": 1})


def test_what_is_not_counted_is_named_and_what_is_counted_is_not(fifth):
    found = forecast(
        fifth,
        f"""
        party: [{{name: Hero, class: Wizard 5, {STRONG}, speed: 30,
           spells: [Fire Bolt, Fireball, Sleep, Bless, Light]}}]
        foes: [Giant Spider, Wolf, Zombie]
        """,
        50,
    )
    assert {"Web", "Sleep", "Bless", "Undead Fortitude"} <= set(found["left_out"])
    assert not {"Fireball", "Fire Bolt", "Bite", "Pack Tactics", "Spider Climb", "Light"} & set(found["left_out"])


@pytest.mark.parametrize(
    ("foe", "why"),
    [
        ("ac: 12, hp: 9", "No attack with figures is entered for Foe."),
        (
            f"ac: 12, hp: 9, actions: [{CLAW}], spells: [Doomwhisper, Bonecage, Nightfall]",
            "Most of what the foes can do has no figures to count, such as Doomwhisper, Bonecage and Nightfall.",
        ),
        (
            f"ac: 12, hp: 9, actions: [{CLAW}, {{name: Multiattack, text: As many claws as it has arms left.}}]",
            "such as Multiattack.",
        ),
        (f"ac: 12, actions: [{CLAW}]", "such as health, is not entered for Foe."),
    ],
)
def test_there_is_none_if_too_little_can_be_counted(fifth, foe, why):
    party = f"party: [{{name: Hero, {STATS}, hp: 9, weapons: [Club]}}]"
    assert why in why_not(fifth, f"{party}\nfoes: [{{name: Foe, {STATS}, {foe}}}]")


def test_nothing_that_may_matter_goes_unnamed(fifth):
    hero = (
        "class: Fighter 5, subclass: Duellist, features: [Great Weapon Master], conditions: [Frightened], "
        "weapons: [Club], gear: [Cloak of Displacement, Rope]"
    )
    sting = "{name: Sting, text: '+3 to hit, 1d6 piercing, and 4d6 poison if it is asleep'}"
    foes = f"[Troll, {{name: Wasp, {STATS}, hp: 9, actions: [{sting}]}}]"
    found = forecast(fifth, f"party: [{{name: Hero, {STRONG}, {hero}}}]\nfoes: {foes}", 20)["left_out"]
    assert {"Duellist", "Great Weapon Master", "Frightened", "Cloak of Displacement"} <= set(found)
    assert {"Troll rising again", "the effect of Sting"} <= set(found)
    assert "Rope" not in found


def test_a_character_with_too_many_things_has_none_and_stops_no_build(fifth):
    things = ", ".join(f"Knack {number}x: Odd." for number in range(600))
    assert "too many things" in why_not(fifth, fight_between(BLADE % "fire", f"features: [{things}]", (9, 9)))


def test_dice_too_many_for_exact_odds_are_left_out_and_stop_no_build(fifth):
    fight = fight_between(BLADE % "fire", "actions: [{name: Moon, attack: 9, damage: 600d100}]", (9, 9))
    assert "Moon" in why_not(fifth, fight)
    assert fifth.problems() == []
