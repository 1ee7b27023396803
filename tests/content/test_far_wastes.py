import pytest

from tests.table import item, values


def weapon(table, fields, rest="stats: {FIN: 0}"):
    return item(table.character(f"{rest}\nweapons: [{{name: W, {fields}}}]"), "weapons", "W")


@pytest.mark.parametrize(("finesse", "metres", "squares"), [(2, 24, 12), (-3, 14, 7), (-12, 0, 0)])
def test_movement_is_20_plus_twice_finesse(far_wastes, finesse, metres, squares):
    found = values(far_wastes.character(f"stats: {{FIN: {finesse}}}"))
    assert (found["movement"], found["squares"]) == (metres, squares)


@pytest.mark.parametrize(
    ("metres", "band", "squares"),
    [
        (1, "Contact", 1),
        (2, "Contact", 1),
        (2.5, "Close", 1),
        (25, "Close", 12),
        (26, "Mid", 13),
        (150, "Mid", 75),
        (151, "Long", 75),
        (300, "Long", 150),
        (301, "Beyond Long", 150),
    ],
)
def test_range_bands(far_wastes, metres, band, squares):
    found = weapon(far_wastes, f"range: {metres}")
    assert (found["band"], found["squares"]) == (band, squares)


def test_a_weapon_may_state_its_own_band(far_wastes):
    assert weapon(far_wastes, "range: 30m, band: close")["band"] == "Close"


def test_what_is_left_after_one_use(far_wastes):
    found = weapon(far_wastes, "cost: 7m, damage: 2d6+1")
    assert (found["per_turn"], found["left"], found["squares_left"], found["average"]) == (2, 13, 6, 8)


def test_a_free_action_divides_by_nothing(far_wastes):
    assert weapon(far_wastes, "cost: 0")["squares_left"] == 10


@pytest.mark.parametrize(("health", "healed"), [(28, 2), (30, 3), (4, 1)])
def test_an_hour_heals_a_tenth(far_wastes, health, healed):
    assert values(far_wastes.character(f"health: {health}"))["healing"] == healed


def test_house_rules_change_what_was_assumed(far_wastes):
    rules = "house_rules: {heal_rounding: up, ex_stacks: yes, range_rounding: up}"
    report = far_wastes.character(f"{rules}\nhealth: 28\narmour: Turnout Gear\nweapons: [{{name: W, range: 25}}]")
    assert (values(report)["healing"], report["charts"]["protection"]["Chill"]) == (3, 23)
    assert item(report, "weapons", "W")["squares"] == 13
    assert "; healing rounds: up. Assumed:" in far_wastes.printed("characters/test")


def test_an_override_says_why_and_carries_through(far_wastes):
    report = far_wastes.character("use: luci\noverrides: {movement: {value: 30, why: Jet boots}}")
    assert report["values"]["movement"]["working"] == "Jet boots, instead of 24"
    assert (values(report)["squares"], item(report, "weapons", "Rail carbine")["per_turn"]) == (15, 2)


def test_a_missing_stat_is_an_empty_box_and_no_armour_is_none(far_wastes):
    report = far_wastes.character("name: Nobody")
    assert (values(report)["movement"], report["charts"]["protection"]["Heat"]) == (None, 0)
    assert "Movement [ ] m · [ ] sq" in far_wastes.printed("characters/test")


def test_the_sheet_holds_all_that_a_turn_needs(far_wastes):
    sheet = far_wastes.printed("characters/luci")
    for words in (
        "24 m · 12 sq 20 + 2 × FIN 2",
        "d20 + 3 FIN 2 + OBS 1",
        "Health 28 [28 circles]",
        "11 22 m 12 24 m",
        "Pipe pistol 1d8+2 avg 6.5 25 m · 12 sq† · Close 8 m ×3 16 m · 8 sq (4, 0 after more uses) [6 circles]",
        "Work Attire",
        "Corrosion, Heat, Shock 10",
        "Spare barrel. [2 boxes]",
        "Scrap [8 boxes]",
        "heals 2† Health",
        "† Assumed: ranges round down",
    ):
        assert words in sheet


def test_the_fight_sheet_gives_each_foe_a_row_and_each_kind_a_block(far_wastes):
    sheet = far_wastes.printed("encounters/overpass/gm")
    assert sheet.count("Sawn-off ammo [2 circles]") == 3
    assert sheet.count("Machete 1d8+1") == 1
    for words in (
        "K-Insert Soft stops 4",
        "34 [34 circles]",
        "Round [10 boxes]",
        "Pennywhistle",
        "offer terms",
        "toll ledger",
    ):
        assert words in sheet


def test_unmapped_play_leads_with_bands(far_wastes):
    far_wastes.append("campaign.yaml", "unmapped: true\n")
    assert "Close · 25 m" in far_wastes.printed("characters/luci")
    assert "Sawn-off 2d4 Close 10 m" in far_wastes.printed("encounters/overpass/cards")
    assert "Sawn-off 2d4 · range Close 10 m" in far_wastes.printed("encounters/overpass/gm")


def test_a_foes_attack_gives_the_squares_left_after_each_use(far_wastes):
    """A Raider has 22 m. A Machete's 6 m leave 16, 10 and 4."""
    assert "costs 6 m 3 sq, up to 3 a turn, leaving 8 sq, then 5, 2" in far_wastes.printed("encounters/overpass/gm")
    assert "Machete 1d8+1 1 sq 6 m 8 sq" in far_wastes.printed("encounters/overpass/cards")


@pytest.mark.parametrize(("damage", "cell"), [("1d4", "stops all"), ("1d4+1", "stops 4")])
def test_armour_that_stops_the_best_roll_stops_all(far_wastes, damage, cell):
    """A K-Insert stops 4."""
    far_wastes.write("characters/ada.yaml", "stats: {FIN: 0, OBS: 0}\narmour: K-Insert")
    far_wastes.write(
        "foes/rat.yaml", f"stats: {{FIN: 0, OBS: 0}}\nweapons: [{{name: Bite, damage: {damage}, range: 2 m}}]"
    )
    far_wastes.encounter("party: [ada]\nfoes: [rat]")
    assert f"Rat Bite at Ada {cell}" in far_wastes.printed("encounters/test/gm")


@pytest.mark.slow
def test_a_brief_fight_gives_the_partys_armour_once(far_wastes):
    far_wastes.write("characters/ada.yaml", "stats: {FIN: 0, OBS: 0}\narmour: Work Attire")
    far_wastes.write("characters/bo.yaml", "stats: {FIN: 0, OBS: 0}")
    boxes = far_wastes.in_boxes("party: [ada, bo]\nfoes: [raider]").replace("†", "")
    assert boxes.count("Ada stops 1, or 10 of Corrosion, Heat, Shock · Bo stops 0") == 2


@pytest.mark.parametrize(
    ("setting", "typed", "printed"),
    [
        ("", "moves 6 m.", "moves 6 m (3 sq)."),
        ("", "a 10m pit, 4 to 8 metres off", "a 10m (5 sq) pit, 4 to 8 metres (2 to 4 sq) off"),
        ("", "slides 5 m", "slides 5 m (2 sq)†"),
        ("house_rules: {range_rounding: up}", "slides 5 m", "slides 5 m (3 sq)†"),
        ("unmapped: yes", "moves 6 m, or 20–40 m", "moves 6 m (Close), or 20–40 m (Close–Mid)"),
        ("", "is thrown 1d6+2 m at 5 m/s for 6 min, 4 m (2 sq)", "is thrown 1d6+2 m at 5 m/s for 6 min, 4 m (2 sq)"),
    ],
)
def test_distances_in_prose_gain_their_squares_or_band(far_wastes, setting, typed, printed):
    far_wastes.append("campaign.yaml", f"{setting}\n")
    words = f'"It {typed} Z"'
    foe = f"{{use: raider, notes: {words}, morale: {words}, features: [{{name: Knack, text: {words}}}]}}"
    far_wastes.encounter(f"foes: [{foe}]\ntactics: {words}\nsecret: {words}\nnotes: {words}\nread_aloud: {words}")
    assert far_wastes.printed("encounters/test/gm").count(f"It {printed} Z") == 7


def range_lines(table, encounter):
    table.write("characters/ada.yaml", "stats: {FIN: 0, OBS: 0}\nweapons: [{name: Gun, range: 6m, cost: 12m}]")
    table.encounter(encounter)
    return table.printed("encounters/test/gm").partition("The party's first shots")[2]


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("....", "Ada Gun: Raider now."),
        (".....", "Ada Gun: Raider after 1 sq."),
        ("........", "Ada Gun: Raider after 4 sq."),
        (".........", "Party: nobody."),
        (".~~...", "Ada Gun: Raider after 4 sq."),
        (".#...", "Party: nobody."),
    ],
)
def test_who_is_in_range_now_or_after_moving(far_wastes, row, said):
    """Ada's gun reaches 3 squares, and firing it leaves her 4 of her 10. The Raider is at the end of the row."""
    places = f"party: [{{use: ada, at: A1}}]\nfoes: [{{use: raider, at: {'ABCDEFGHI'[len(row) - 1]}1}}]"
    assert said in range_lines(far_wastes, f"{places}\nmap: '{row}'")


@pytest.mark.parametrize(("metres", "said"), [(6, "Raider now"), (14, "Raider after 8 m"), (15, "Party: nobody")])
def test_who_is_in_range_with_no_map(far_wastes, metres, said):
    assert said in range_lines(far_wastes, f"party: [ada]\nfoes: [raider]\ndistance: {metres}")


def test_morale_with_no_tactics_is_labelled_once(far_wastes):
    far_wastes.encounter("foes: [raider]\nmorale: They flee")
    sheet = far_wastes.printed("encounters/test/gm")
    assert "Morale. They flee" in sheet
    assert sheet.count("Morale") == 1


@pytest.mark.parametrize("key", ["evasion", "base_evasion"])
def test_armour_comes_off_the_evasion_that_is_entered(far_wastes, key):
    assert values(far_wastes.character(f"{key}: 10\narmour: Tier 1 Steel"))["evasion"] == 9


@pytest.mark.parametrize(
    ("kind", "stopped"),
    [
        ("Radiation", "Zap Radiation: at anyone, stops 0."),
        ("heat", "Zap Heat: Ana stops 13; Bo stops 20†; Cy stops 0."),
        ("Ballistic", "Zap Ballistic: Ana stops 13; Bo stops 3; Cy stops 0."),
        ("", "Zap: Ana stops 13; Bo stops 3; Cy stops 0."),
        ("Chill and Nerve", "Zap Chill: Ana stops 13; Bo stops 20†; Cy stops 0. Slug Zap Nerve: at anyone, stops 0."),
    ],
)
def test_the_fight_sheet_says_what_each_target_stops_of_each_attack(far_wastes, kind, stopped):
    far_wastes.encounter(f"""
        party:
          - {{name: Ana, stats: &even {{FIN: 0, OBS: 0}}, armour: Tier 1 Steel}}
          - {{name: Bo, stats: *even, armour: Turnout Gear}}
          - {{name: Cy, stats: *even}}
        foes: [{{name: Slug, stats: *even, weapons: [{{name: Zap, damage: 1d10, type: "{kind}"}}]}}]
        """)
    page = far_wastes.printed("encounters/test/gm")
    assert f"What armour stops of each attack Slug {stopped}" in page
    assert "Uni 13" not in page
    assert "too costly" not in page


@pytest.mark.parametrize(
    ("metres", "printed"),
    [
        (3, "3 m · Close; on a map 1 sq† · Contact†"),
        (4, "4 m · 2 sq · Close"),
        (151, "151 m · Long†; on a map 75 sq† · Mid†"),
    ],
)
def test_squares_are_printed_with_their_own_band(far_wastes, metres, printed):
    weapon(far_wastes, f"range: {metres}m")
    assert printed in far_wastes.printed("characters/test")


def test_an_opening_distance_gives_both_bands_where_they_differ(far_wastes):
    far_wastes.encounter("distance: 3m\nparty: [teo]\nfoes: [{name: Slug, stats: {FIN: 0, OBS: 0}}]")
    assert "Opening distance. 1 sq Contact† 3 m Close" in far_wastes.printed("encounters/test/gm")


@pytest.mark.parametrize("others", ["", ", {name: Knife, range: 1m}"])
def test_the_longest_range_has_its_unit_once(table, others):
    table.write("campaign.yaml", "game: far-wastes")
    table.character(f"weapons: [{{name: Pistol, range: 26m}}{others}]")
    page = table.printed("screen")
    assert "Mid 26 m" in page
    assert "26 m m" not in page
