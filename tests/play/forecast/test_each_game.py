"""A duel in each game, against its exact answer."""

from functools import cache

import pytest
import yaml
from icepool import Die, d, d4, d6, d8, d10, d20, d100, highest

from tests.duels import agrees, attack, duel, forecast, forecast_report, odds_of, solved, standing, stars, why_not
from tests.table import CASES, EXAMPLES, GAMES

EXPECTED = yaml.safe_load((CASES / "expected.yaml").read_text(encoding="utf-8"))["forecasts"]


@pytest.mark.parametrize("case", ["forecast/duel.yaml", "forecast/firefight.yaml"])
def test_the_shared_cases(case):
    assert agrees(forecast_report(CASES / case)["forecast"], (EXPECTED[case]["wins"], EXPECTED[case]["rounds"]))


def test_the_solver_gives_the_shared_cases_answers():
    blade = attack(7, d6, 4)
    assert duel(blade + blade, attack(7, d8, 5), (30, 30)) == pytest.approx((0.8991, 3.204), abs=5e-4)
    assert duel(stars(4) - 1, stars(3), (4, 3)) == pytest.approx((0.3947, 3.724), abs=5e-4)


def test_dropships_counts_pierce_armour_and_cover_from_distance(table):
    # At 8 squares, a free range of 4 gives 2 cover and one of 6 gives 1.
    found = forecast(
        table,
        """
        game: dropships
        distance: 8
        party: [{name: Bo, stats: {Might: 1, Agility: 6, Wisdom: 2}, life: 4, initiative: 3,
           weapons: [{name: Rifle, kind: ranged, pierce: 2}]}]
        foes: [{name: Grey, stats: {Might: 1, Agility: 5, Wisdom: 3}, life: 5, initiative: 2, armour: 1,
           weapons: [{name: Ray, kind: ranged}]}]
        """,
    )
    assert agrees(found, duel(stars(6) - (1 + 2 - 2), stars(5) - 1, (4, 5)))


def test_dropships_teammates_declare_their_targets_together(table):
    # Free stars make each shot a kill. Tied, both shoot the weaker foe, and the other lives to shoot back.
    fight = """
        game: dropships
        house_rules: {bonuses_are_dice: no}
        party:
          - &ann {name: Ann, stats: {Might: 1, Agility: 1, Wisdom: 1}, life: 9, initiative: 5,
             weapons: [{name: Gun, kind: ranged, attack: 20}]}
          - {<<: *ann, name: Bea, initiative: %d}
        foes: [{<<: *ann, name: Grey, count: 2, initiative: 1}]
        """
    assert forecast(table, fight % 5, 50)["rounds"] == 2
    assert forecast(table, fight % 4, 50)["rounds"] == 1


def test_space_madness_buys_hits_and_counts_wounds_and_sagans(table):
    found = forecast(
        table,
        """
        game: space-madness
        initiative: foes
        party:
          - name: Vega
            stats: {Courage: 5}
            health: 2
            wands: [{name: Wand, rating: 3, sagans: 200}]
            functions: [{name: Bolt, skill: Combatives, hits: 1, sagans: 1, harm: 1}]
        foes:
          - name: Red
            fanatical: yes
            stats: {Courage: 4}
            health: 2
            wands: [{name: Wand, rating: 3, sagans: 200}]
            functions: [{name: Bolt, skill: Combatives, hits: 1, sagans: 1, harm: 1}]
        """,
    )

    def shot(dice, shooter):
        def turn(state, number):
            # Of four points, the third is the first wound. Four dice buy the hit.
            pool = dice - (state[shooter] == 1)
            chance = 1 if pool >= 4 else 1 - (2 / 3) ** pool
            return [(state, 1 - chance), (tuple(left - (at != shooter) for at, left in enumerate(state)), chance)]

        return turn

    assert agrees(found, solved((4, 4), [shot(4, 1), shot(5, 0)], standing))


@pytest.mark.parametrize(
    ("wand", "wins"),
    [
        ("rating: 3, sagans: 12, boxes: 2", 1),
        ("rating: 3, sagans: 11, boxes: 2", 0),  # two shots' worth
        ("rating: 2, sagans: 12, boxes: 2", 0),  # the second overheating destroys it
        ("rating: 2, sagans: 12, boxes: 4", 1),
        ("rating: 3, sagans: 12, shielded: no", 0),  # its user has taken 3 by then, and the fourth shot 4
    ],
)
def test_a_wand_runs_dry_overheats_and_burns_its_user(table, wand, wins):
    found = forecast(
        table,
        f"""
        game: space-madness
        initiative: party
        party:
          - {{name: Vega, stats: {{Courage: 40}}, health: 3, wands: [{{name: Wand, {wand}}}],
             functions: [{{name: Bolt, skill: Combatives, hits: 1, sagans: 3, harm: 3}}]}}
        foes:
          - {{name: Red, fanatical: yes, stats: {{Courage: 40}}, health: 6, wands: [{{name: Wand, sagans: 99}}],
             functions: [{{name: Sting, skill: Combatives, hits: 1, sagans: 1, harm: 1}}]}}
        """,
        20,
    )
    assert found["wins"] == wins


WASTES = """
    game: far-wastes
    party:
      - {name: Luci, stats: {FIN: 0, OBS: 30, MGT: 2}, health: 20, armour: K-Insert,
         weapons: [{name: Bar, damage: 2d6, range: 2m, cost: 10m}]}
    foes:
      - {name: Hound, stats: {FIN: 0, OBS: 0, MGT: 0}, health: 20, evasion: 14,
         weapons: [{name: Bite, damage: 1d10+4, range: 2m, cost: 10m}]}
    """


def test_the_far_wastes_says_what_to_enter_until_it_has_an_attack_roll(table):
    assert "attack_roll: d20" in why_not(table, WASTES)
    assert "No forecast. Enter your attack roll" in table.printed("encounters/test/gm")
    assert "usual_evasion: 10" in why_not(table, WASTES + "house_rules: {attack_roll: d20}")


def test_the_far_wastes_by_its_house_rule(table):
    found = forecast(table, WASTES + "house_rules: {attack_roll: d20, usual_evasion: 10, strike_stat: MGT}")
    bar, bite = (d20 + 2 >= 14).if_else(2 @ d6, 0), (d20 >= 10).if_else(d10 + 4 - 4, 0)
    assert agrees(found, duel(bar + bar, bite + bite, (20, 20)))
    assert "Bite at Luci 10+ stops 4" in table.printed("encounters/test/gm")


def test_old_school_rolls_each_round_and_a_tie_lets_both_strike(table):
    found = forecast(
        table,
        """
        game: old-school
        players_roll: yes
        party: [{name: Hild, class: Fighter, level: 1, stats: {STR: 16, DEX: 10}, hp: 9, armour: Chain, speed: 60,
           weapons: [Sword]}]
        foes: [{name: Orc, hit_dice: 2, hp: 9, ac: 6, speed: 120, weapons: {Claw: {damage: 1d4, times: 2}}}]
        """,
        24_000,
    )
    # She needs 19 − 6 − 2, and it needs 18 − 5.
    sword, claw = odds_of((d20 >= 11).if_else(d8 + 2, 0)), odds_of(2 @ (d20 >= 13).if_else(d4, 0))

    def a_round(state, number):
        hers, its = state
        for dealt, one in sword:
            for taken, other in claw:
                yield (hers if dealt >= its else hers - taken, its - dealt), one * other * 15 / 36
                yield (hers - taken, its if taken >= hers else its - dealt), one * other * 15 / 36
                yield (hers - taken, its - dealt), one * other * 6 / 36

    wins, rounds = solved((9, 9), [a_round], standing)
    # So many fights share 600 deals, whose luck adds to theirs.
    assert (found["wins"], found["rounds"]) == (pytest.approx(wins, abs=0.02), pytest.approx(rounds, rel=0.03))


def test_d100_counts_dodging_extreme_successes_armour_and_major_wounds(table):
    found = forecast(
        table,
        """
        game: d100
        party:
          - {name: Tom, stats: {STR: 50, CON: 60, SIZ: 60, DEX: 70}, skills: {Dodge: 40},
             weapons: [{name: Gun, score: 40, damage: 1d10, range: 15}]}
        foes:
          - {name: Thing, stats: {STR: 50, CON: 70, SIZ: 70, DEX: 40}, armour: 1,
             weapons: [{name: Hook, score: 70, damage: 1d8}]}
        """,
    )

    def level(score):
        return d100.map(lambda roll: sum(roll <= each for each in (score, score // 2, score // 5)))

    def damage(success, die, armour, health, con):
        rolled = success.map(lambda result: 0 if not result else die.max_outcome() if result == 3 else die) - armour
        return rolled.map(lambda dealt: (d100 <= con).if_else(dealt, 99) if 2 * dealt >= health else dealt)

    past_the_dodge = Die([level(70)]).map(lambda hers: level(40).map(lambda his: hers if hers > his else 0))
    assert agrees(found, duel(damage(level(40), d10, 1, 14, 70), damage(past_the_dodge, d8, 0, 12, 60), (12, 14)))


def test_wild_die_counts_raises_shaken_and_wounds(table):
    found = forecast(
        table,
        """
        game: wild-die
        players_roll: yes
        party:
          - {name: Juno, stats: {Strength: d6, Spirit: d6, Vigor: d6}, skills: {Shooting: d4},
             weapons: [{name: Gun, damage: 2d6, range: 12/24/48}]}
        foes:
          - {name: Bear, stats: {Strength: d12, Spirit: d8, Vigor: d12}, armour: 2, skills: {Fighting: d8},
             weapons: [{name: Claw, damage: 2d8}]}
        """,
        24_000,
    )

    def ace(sides):
        return d(sides).explode(depth=5)

    @cache
    def margins(roll, needed, dice, toughness):
        """None for no effect, 0 for Shaken alone, and then the wounds."""
        damage = roll.map(lambda total: -9 if total < needed else dice + ace(6) if total >= needed + 4 else dice)
        return odds_of(damage.map(lambda total: -1 if total < toughness else min(4, (total - toughness) // 4)))

    @cache
    def wild(sides, wounds):
        return highest(ace(sides), ace(6)) - wounds

    def turn_of(who, recovers, strikes):
        def turn(state):
            (wounds, is_shaken), (others_wounds, other_is_shaken) = state[who], state[1 - who]
            acts = float(recovers(wounds).probability(">=", 4)) if is_shaken else 1
            yield state, 1 - acts
            for margin, odds in strikes(wounds):
                dealt = 0 if margin < 0 else max(margin, other_is_shaken)
                after = (wounds, False), (others_wounds + dealt, other_is_shaken or margin >= 0)
                yield after[:: -1 if who else 1], acts * odds

        return turn

    def winner(state):
        return False if state[0][0] >= 4 else True if state[1][0] >= 1 else None

    gun, claw, bears_die = 2 @ ace(6), 2 @ ace(8), ace(8)
    juno = turn_of(0, lambda wounds: wild(6, wounds), lambda wounds: margins(wild(4, wounds), 4, gun, 10))
    bear = turn_of(1, lambda wounds: bears_die, lambda wounds: margins(bears_die, 2, claw, 5))

    def a_round(state, number):
        for first, second in ((juno, bear), (bear, juno)):
            for between, one in first(state):
                for after, other in second(between) if winner(between) is None else [(between, 1)]:
                    yield after, one * other / 2

    wins, rounds = solved(((0, False), (0, False)), [a_round], winner)
    assert (found["wins"], found["rounds"]) == (pytest.approx(wins, abs=0.02), pytest.approx(rounds, rel=0.03))


@pytest.mark.parametrize("game", GAMES)
def test_every_example_fight_has_a_forecast_or_says_why_not(game):
    reports = forecast_report(EXAMPLES / game, 100)
    fights = [fight for each in reports for fight in each.get("encounters", [each]) if fight["kind"] == "encounter"]
    assert fights
    assert all(bool(fight["forecast"]) != bool(fight["no_forecast"]) for fight in fights)
    assert any(fight["forecast"] for fight in fights) == (game != "far-wastes")


@pytest.mark.parametrize("weapons", ["{Claw 1: 1d4, Claw 2: 1d4, Bite: 1d4}", "{2 x claw: 1d4, Bite: 1d4}"])
def test_an_old_school_monster_has_claw_claw_and_bite(table, weapons):
    found = forecast(
        table,
        f"""
        game: old-school
        ambush: foes
        house_rules: {{ambush_round: alone}}
        party: [{{name: Hild, level: 1, stats: {{STR: 10, DEX: 10}}, hp: 4, ac: 5, weapons: {{Axe: 1d6}}}}]
        foes: [{{name: Cat, hit_dice: 1, hp: 1, ac: 9, weapons: {weapons}}}]
        """,
    )
    assert found["down"]["hild"] > (3 @ (d20 >= 14).if_else(d4, 0)).probability(">=", 4)
