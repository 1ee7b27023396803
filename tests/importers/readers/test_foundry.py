import json

import pytest

from tests.importers.files import (
    DATA,
    MARKUP,
    effect,
    figures,
    foundry_actor,
    foundry_class,
    foundry_item,
    imported,
    names,
    needs_data,
)
from tests.table import CASES, item, page_text, run

ADD, UPGRADE, OVERRIDE = 2, 4, 5
FIGHTER_HP = 10 + 2 * 6 + 3 * 2


def tam(table, *items, **more):
    table.write("campaign.yaml", "game: 5e")
    result = imported(table, foundry_actor(*items, **more))
    assert result.exit_code == 0 and table.problems() == []
    return table.show("characters/tam.yaml")


def worn(name, kind, base, **more):
    return foundry_item("equipment", name, type={"value": kind}, armor={"value": base, **more}, equipped=True)


def ring(*changes, **system):
    return foundry_item("equipment", "Odd Ring", [effect(*changes)], **{"equipped": True} | system)


@pytest.mark.parametrize(
    ("items", "ac"),
    [
        ([], 12),
        ([worn("Odd Mail", "medium", 14, dex=1, magicalBonus=1), worn("Shield", "shield", 2)], 14 + 1 + 1 + 2),
        ([worn("Plate Armor", "heavy", 18), ring(("attributes.ac.bonus", ADD, "+1"))], 19),
        ([ring(("attributes.ac.bonus", ADD, "1"), equipped=False)], 12),
        ([ring(("attributes.ac.bonus", ADD, "1"), attunement="required", attuned=False)], 12),
        ([ring(("attributes.ac.bonus", ADD, "@abilities.int.mod"), attunement="required", attuned=True)], 15),
        ([ring(("attributes.ac.calc", OVERRIDE, "custom"), ("attributes.ac.formula", OVERRIDE, "12 + @prof"))], 14),
        ([ring(("abilities.dex.value", UPGRADE, "19"))], 14),
    ],
)
def test_armour_class(table, items, ac):
    assert figures(tam(table, foundry_class(), *items), "ac") == [ac]


def test_the_best_of_several_ways_counts_in_the_newest_version(table):
    ways = {"calcs": ["unarmored", "armored", "unarmoredBarb"], "formulas": [{"formula": "30", "armored": True}]}
    assert figures(tam(table, foundry_class(), attributes={"ac": ways}), "ac") == [10 + 2 + 2]


@pytest.mark.parametrize(
    ("items", "hp", "expected"),
    [
        ([foundry_class()], {}, FIGHTER_HP),
        ([foundry_class(rolls={"1": "max", "2": 1, "3": 9})], {}, 10 + 1 + 9 + 3 * 2),
        ([foundry_class()], {"max": 40}, 40),
        ([foundry_class()], {"bonuses": {"level": "2", "overall": "@prof"}}, FIGHTER_HP + 6 + 2),
        ([foundry_class(), ring(("abilities.con.value", UPGRADE, "19"))], {}, FIGHTER_HP + 3 * 2),
        ([foundry_class(), foundry_class("Wizard", 1, "d6", {"1": "avg"})], {}, FIGHTER_HP + 4 + 2),
    ],
)
def test_hit_points(table, items, hp, expected):
    assert figures(tam(table, *items, attributes={"hp": hp}), "hp") == [expected]


@pytest.mark.parametrize(("edition", "initiative"), [("2014", 2 + 5), ("2024", 2 + 2)])
def test_alert_follows_the_characters_edition(table, edition, initiative):
    alert = foundry_item(
        "feat", "Alert", [effect() | {"changes": [{"key": "flags.dnd5e.initiativeAlert", "mode": 5, "value": "true"}]}]
    )
    assert figures(tam(table, foundry_class(source={"rules": edition}), alert), "initiative") == [initiative]
    assert figures(
        table.encounter("party: [Tam]\nfoes: [{name: Rat, stats: {DEX: 10}}]")["combatants"][0], "initiative"
    ) == [initiative]


def test_a_brief_effect_is_left_out_with_a_word(table):
    table.write("campaign.yaml", "game: 5e")
    shielded = effect(("attributes.ac.bonus", ADD, "5"), name="Shield", duration={"rounds": 1})
    assert (
        '"Shield" lasts an hour at most' in imported(table, foundry_actor(foundry_class(), effects=[shielded])).stderr
    )
    assert figures(table.show("characters/tam.yaml"), "ac") == [12]


def test_a_bonus_to_every_save_is_one_line(table):
    report = tam(table, foundry_class(), ring(("bonuses.abilities.save", ADD, "1")))
    assert [item(report, "saves", name)["bonus"] for name in ("STR", "CHA")] == [3 + 2 + 1, -1 + 1]
    assert "overrides" not in (table.root / "characters/tam.yaml").read_text(encoding="utf-8")


def test_a_bonus_that_both_know_counts_once(table):
    changes = effect(("attributes.ac.bonus", ADD, "1"), ("bonuses.abilities.save", ADD, "1"))
    report = tam(table, foundry_class(), foundry_item("equipment", "Cloak of Protection", [changes], equipped=True))
    assert (figures(report, "ac"), item(report, "saves", "WIS")["bonus"]) == ([13], 1)


def test_an_old_export(table):
    table.write("campaign.yaml", "game: 5e")
    cloak = foundry_item(
        "equipment", "Odd Cloak", [effect(("attributes.ac.bonus", ADD, "1"))], equipped=True, attunement=2
    )
    sword = foundry_item(
        "weapon",
        "Old Sword",
        weaponType="martialM",
        baseItem="longsword",
        actionType="mwak",
        attackBonus=1,
        proficient=True,
        properties={"ver": True, "fin": False},
        damage={"parts": [["1d8 + @mod + 1", "slashing"]], "versatile": "1d10 + @mod + 1"},
    )
    fighter = foundry_item("class", "Fighter", levels=3, hitDice="d10", subclass="Champion")
    mail = foundry_item("equipment", "Chain Mail", armor={"type": "heavy", "value": 16, "dex": 0}, equipped=True)
    copied = effect(("attributes.ac.bonus", ADD, "1"), origin="Actor.a.Item.OddCloak", transfer=False)
    attributes = {"hp": {"value": 20, "max": 31}, "init": {"value": 1}, "prof": 9}
    actor = foundry_actor(
        fighter, mail, cloak, sword, effects=[copied], attributes=attributes, details={"race": "Hill Dwarf"}
    )
    imported(table, json.dumps(actor).replace('"system"', '"data"').replace('"system.', '"data.'))
    report = table.show("characters/tam.yaml")
    assert figures(report, "ac", "hp", "initiative", "species", "subclass") == [17, 31, 3, "Hill Dwarf", "Champion"]
    assert [item(report, "weapons", "Old Sword")[key] for key in ("attack", "hit", "two_handed_hit")] == [
        6,
        "1d8+4",
        "1d10+4",
    ]


def test_an_unknown_class_species_and_feature(table):
    scale = {
        "type": "ScaleValue",
        "title": "Sparks",
        "configuration": {"scale": {"1": {"value": 2}, "5": {"value": 3}, "9": {"value": 4}}},
    }
    tinker = foundry_class(
        "Tinker", 5, "d8", spellcasting={"progression": "artificer", "ability": "int"}, advancement=[scale]
    )
    otter = foundry_item(
        "race", "Otterfolk", movement={"walk": 25, "swim": 35}, description={"value": "<p>They hold hands asleep.</p>"}
    )
    long_text = (
        "<p>You throw [[lookup @scale.tinker.sparks]] sparks.</p>"
        + "<p>It goes on and on.</p>" * 30
        + "<p>The end.</p>"
    )
    spark = foundry_item("feat", "Spark", uses={"max": "@scale.tinker.sparks"}, description={"value": long_text})
    report = tam(table, tinker, otter, spark, foundry_item("spell", "Zap", level=1), attributes={"movement": {}})
    assert figures(report, "hp", "hit_dice", "speed", "swim", "slots", "spell_dc") == [
        8 + 4 * 5 + 10,
        "5d8",
        25,
        35,
        [4, 2],
        14,
    ]
    sheet = table.printed("characters/tam")
    assert (
        "Spark [3 boxes] You throw 3 sparks." in sheet
        and "They hold hands asleep." in sheet
        and "The end." not in sheet
    )
    assert "The end." in page_text(table.out / "cards/tam.html")


def test_secrets_reach_no_players_page(table):
    secret = '<p>Plain.</p><section class="secret"><p>{}</p></section>'
    idol = foundry_item(
        "equipment",
        "Idol of Doom",
        identified=False,
        unidentified={"name": "Clay figure", "description": "<p>Warm.</p>"},
        description={"value": "<p>Cursed.</p>"},
    )
    gift = foundry_item(
        "feat", "Gift", description={"value": secret.format("Borrowed.") + secret.format("Foundry Note: click.")}
    )
    tam(
        table,
        foundry_class(),
        idol,
        gift,
        details={"biography": {"value": secret.format("Heir.") + "@UUID[.Item.IdolofDoom]"}},
    )
    table.append("characters/tam.yaml", "cards: [features, gear]\n")
    screen = table.printed("screen")
    for_the_player = page_text(table.out / "characters/tam.html") + page_text(table.out / "cards/tam.html")
    assert "Clay figure" in for_the_player and "click" not in screen
    for words in ("Doom", "Cursed", "Borrowed", "Heir"):
        assert words in screen and words not in for_the_player


def test_an_imported_spell_takes_nothing_from_the_librarys(table):
    table.write("library/spells.yaml", "Cure Wounds: {level: 1, healing: 1d8, summary: Old words., damage: 9d9}")
    text = "<p>A creature regains a number of Hit Points equal to 2d8 plus your spellcasting ability modifier.</p>"
    cure = foundry_item("spell", "Cure Wounds", level=1, description={"value": text})
    cleric = foundry_class(
        "Cleric", 3, "d8", source={"rules": "2024"}, spellcasting={"progression": "full", "ability": "wis"}
    )
    report = tam(table, cleric, foundry_item("subclass", "Life Domain", classIdentifier="cleric"), cure)
    assert [item(report, "spells", "Cure Wounds")[key] for key in ("healing", "summary", "damage")] == [
        "2d8",
        None,
        None,
    ]


def test_an_npc_of_the_later_edition(fifth):
    breath = {
        "_id": "b",
        "type": "save",
        "activation": {"type": "action"},
        "target": {"template": {"size": "15", "type": "cone"}},
        "save": {"ability": ["dex"], "dc": {"calculation": "con"}},
        "damage": {"parts": [{"number": 4, "denomination": 6, "types": ["fire"]}]},
    }
    text = (
        "<p>The [[lookup @name lowercase]]: DC [[lookup @save.dc.value activity=b]], "
        "[[lookup @labels.description.template activity=b]]. [[/damage average]] damage and "
        "&amp;Reference[Prone apply=false]; [[/check ability=str skill=ath dc=12]].</p>"
    )
    uses = {"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]}
    attack = {"type": "attack", "activation": {"type": "bonus"}, "damage": {"includeBase": True}}
    claw = {"base": {"number": 1, "denomination": 8, "types": ["slashing"]}}
    items = [
        foundry_item("feat", "Breath", activities={"b": breath}, uses=uses, description={"value": text}),
        foundry_item(
            "weapon", "Claw", activities={"a": attack}, damage=claw, type={"value": "natural"}, range={"reach": 10}
        ),
    ]
    attributes = {"ac": {"calc": "natural", "flat": 15}, "hp": {"max": 30}, "init": {"bonus": "@prof"}}
    npc = foundry_actor(*items, kind="npc", details={"cr": 5}, source={"rules": "2024"}, attributes=attributes)
    assert imported(fifth, npc).stderr == ""
    report = fifth.show("foes/tam.yaml")
    assert figures(report, "ac", "hp", "initiative") == [15, 30, 2 + 3]
    assert item(report, "actions", "Breath (Recharge 5–6)")["text"] == (
        "The tam: DC 13, 15-foot Cone. 14 (4d6) fire damage and Prone; DC 12 Strength (Athletics)."
    )
    assert (
        item(report, "bonus_actions", "Claw")["text"]
        == "Melee Attack Roll: +6, reach 10 ft. Hit: 7 (1d8 + 3) slashing damage."
    )


@pytest.mark.parametrize(("miles", "words"), [(1, "1 mile"), (11, "11 miles")])
def test_a_spells_range_in_miles(table, miles, words):
    spell = foundry_item("spell", "Far Cry", level=0, range={"value": miles, "units": "mi"})
    assert item(tam(table, spell), "spells", "Far Cry")["range"] == words


@pytest.mark.slow
@needs_data
def test_the_samples(table):
    table.write("campaign.yaml", "game: 5e")
    assert run("import", DATA / "foundry", "--into", table.root).output.startswith("9 imported, 0 skipped")
    expected = {
        "characters/akra-dragonborn-cleric": [9, 14 + 2, 0],
        "characters/merric-halfling-barbarian": [14, 10 + 2 + 2, 2],
        "characters/zanna-gnome-wizard": [8, 11, 1],
        "characters/krusk": [44, 17 + 3 + 1, -1 + 3],
        "characters/perrin": [38, 10 + 4 + 2, 4],
        "characters/sefris": [43, 13 + 2, 2 + 3],
        "foes/goblin": [7, 15, 2],
        "foes/mage": [40, 12, 2],
        "foes/adult-red-dragon": [256, 19, 0],
    }
    assert {path: figures(table.show(f"{path}.yaml"), "hp", "ac", "initiative") for path in expected} == expected
    assert "Fireball" in names(table.show("foes/mage.yaml"), "spells") and table.problems() == []
    table.append("campaign.yaml", "\ncards: [spells, features, gear, weapons]")
    table.build(format="html")
    pages = [page_text(path) for path in table.out.glob("*/*.html")]
    assert len(pages) > 10 and not any(MARKUP.search(page) or "Foundry Note" in page for page in pages)


@pytest.mark.parametrize(
    ("base", "more", "expected"),
    [
        ({}, [], ["1d8+3", "1d10+3"]),
        ({"bonus": "1"}, [], ["1d8+4", "1d10+4"]),
        ({}, [ring(("bonuses.mwak.damage", ADD, "+2"))], ["1d8+5", "1d10+5"]),
        ({"custom": {"enabled": True, "formula": "1d8r<3 + @mod"}}, [], ["1d8+3", "1d10+3"]),
    ],
)
def test_a_weapons_damage(table, base, more, expected):
    damage = {"base": {"number": 1, "denomination": 8, "types": ["slashing"]} | base, "versatile": {"denomination": 0}}
    attack = {"a": {"type": "attack", "damage": {"includeBase": True}}}
    sword = foundry_item(
        "weapon", "Sword", damage=damage, properties=["ver"], type={"value": "martialM"}, activities=attack
    )
    written = item(tam(table, foundry_class(), sword, *more), "weapons", "Sword")
    assert [written["hit"], written["two_handed_hit"]] == expected


def test_pact_slots_beside_those_of_an_unknown_class(table):
    tinker = foundry_class("Tinker", 5, "d8", spellcasting={"progression": "artificer", "ability": "int"})
    warlock = foundry_class("Warlock", 2, "d8", spellcasting={"progression": "pact", "ability": "cha"})
    report = tam(table, tinker, warlock, spells={"spell3": {"override": 1}})
    assert figures(report, "slots", "pact_slots") == [[4, 2, 1], 2]


def test_an_entry_that_cannot_be_read_keeps_its_secret(table):
    text = '<section class="secret">Cursed.</section>'
    tam(table, foundry_class(), foundry_item("spell", "Odd", level=12, description={"value": text}))
    assert "Cursed." in table.printed("screen") and "Cursed" not in page_text(table.out / "characters/tam.html")


def test_a_feat_and_a_trait_of_one_name(table):
    feat = foundry_item(
        "feat", "Lucky", type={"value": "feat"}, uses={"max": 3}, description={"value": "Three points."}
    )
    tam(table, foundry_class(), feat, foundry_item("race", "Halfling"), foundry_item("feat", "Lucky"))
    sheet = table.printed("characters/tam")
    assert "Lucky feat [3 boxes] Three points." in sheet and "Reroll a 1" in sheet


def case(table, name):
    table.write("campaign.yaml", "game: 5e")
    assert run("import", CASES / f"import/foundry-{name}.json", "--into", table.root).exit_code == 0


def test_an_aura_counts_once(table):
    case(table, "aura-copy-twice")
    assert item(table.show("characters/aura.yaml"), "saves", "STR")["bonus"] == 3 + 3


@pytest.mark.parametrize(
    "copy",
    [
        {"name": "Warded", "origin": "Actor.a.Item.OddRing.ActiveEffect.e"},
        {"origin": "Actor.a.Item.OddRing.ActiveEffect.e"},
        {"name": "A friend's", "flags": {"auraeffects": {"fromAura": "Actor.b"}}},
    ],
)
def test_a_copy_of_an_effect_adds_nothing(table, copy):
    change = ("attributes.ac.bonus", ADD, "1")
    assert figures(tam(table, foundry_class(), ring(change), effects=[effect(change, **copy)]), "ac") == [12 + 1]


def test_a_grapple_is_over_by_game_night(table):
    case(table, "grappled-speed")
    assert figures(table.show("characters/grip.yaml"), "speed") == [40]


def test_so_is_an_older_versions_condition_but_not_a_curse(table):
    held = effect(("attributes.ac.bonus", ADD, "-5"), flags={"core": {"statusId": "Convenient Effect: Restrained"}})
    cursed = effect(("attributes.ac.bonus", ADD, "-1"), name="Curse", statuses=["cursed"])
    assert figures(tam(table, foundry_class(), effects=[held, cursed]), "ac") == [12 - 1]


def test_exhaustion_is_not_undone_by_an_override(table):
    tam(table, foundry_class(source={"rules": "2024"}), attributes={"exhaustion": 2})
    written = (table.root / "characters/tam.yaml").read_text(encoding="utf-8")
    assert "exhaustion: 2" in written and "overrides" not in written and "initiative" not in written


def test_radiant_strikes_count_once(table):
    case(table, "radiant-strikes-twice")
    assert "1d6+3 bludgeoning + 1d8 radiant" in table.printed("characters/pell")
    assert "extra_damage" not in (table.root / "characters/pell.yaml").read_text(encoding="utf-8")


def old_weapon(name, formula, **more):
    damage = {"parts": [[formula, "piercing"]]}
    return foundry_item("weapon", name, actionType="mwak", weaponType="simpleM", damage=damage, **more)


@pytest.mark.parametrize(
    ("formula", "bonus", "expected"),
    [
        ("1d6 + @mod", "1d4[fire] + 1", ["1d6+4", "1d4", "fire"]),
        ("1d6 + @mod", "+1d4", ["1d6+3", "1d4", "piercing"]),
        ("1d6[piercing] + 2d6[cold] + @mod", "", ["1d6+3", "2d6", "cold"]),
    ],
)
def test_added_dice_keep_their_type(table, formula, bonus, expected):
    report = tam(table, foundry_class(), old_weapon("Pick", formula), bonuses={"mwak": {"damage": bonus}})
    assert [item(report, "weapons", "Pick")[key] for key in ("hit", "second_damage", "second_type")] == expected


@pytest.mark.parametrize(
    ("formula", "bonus", "printed"),
    [
        ("1d6 + @mod + 1d8[radiant]", "", "1d6+3 piercing + 1d8 radiant avg"),
        ("1d6 + @mod + 2d6[cold]", "1d8[radiant]", "1d6+3 piercing + 2d6 cold + 1d8 radiant avg"),
    ],
)
def test_a_paladins_radiance_counts_once_wherever_it_is_typed(table, formula, bonus, printed):
    tam(table, foundry_class("Paladin", 11), old_weapon("Pick", formula), bonuses={"mwak": {"damage": bonus}})
    assert printed in table.printed("characters/tam")


@pytest.mark.parametrize(
    ("dice", "hit"),
    [
        ("1@scale.monk.die", "1d6+3"),
        ("2@scale.monk.die.die", "2d6+3"),
        ("1d@scale.monk.die.faces", "1d6+3"),
        ("(@prof)@scale.monk.die", "3d6+3"),
        ("(ceil(@classes.monk.levels / 2))d4", "3d4+3"),
    ],
)
def test_a_count_before_a_scales_die(table, dice, hit):
    steps = {"1": {"n": None, "die": 4}, "5": {"n": None, "die": 6}}
    scale = {"type": "ScaleValue", "configuration": {"identifier": "die", "scale": steps}}
    monk = foundry_class("Monk", 5, "d8", advancement=[scale])
    assert item(tam(table, monk, old_weapon("Claw", f"{dice} + @mod")), "weapons", "Claw")["hit"] == hit


NEW_KNIFE = {
    "damage": {"base": {"number": 1, "denomination": 4}},
    "activities": {"a": {"type": "attack", "damage": {"includeBase": True}}},
}


@pytest.mark.parametrize(
    ("weapon", "hit"),
    [
        (old_weapon("Knife (Offhand)", "1d4"), "1d4"),
        (old_weapon("Off-hand knife", "1d4 + @mod"), "1d4+3"),
        (old_weapon("Knife", "1d4", properties={"lgt": True}, activation={"type": "bonus"}), "1d4"),
        (foundry_item("weapon", "Knife, off hand", **NEW_KNIFE), "1d4"),
    ],
)
def test_an_off_hand_weapon(table, weapon, hit):
    knife = item(tam(table, foundry_class(), weapon), "weapons", weapon["name"])
    assert (knife["hit"], knife["off_hand"]) == (hit, True)


def test_an_inline_roll_keeps_its_sign_and_brackets(table):
    case(table, "inline-roll-sign")
    assert item(table.show("foes/thug.yaml"), "actions", "Cudgel")["text"] == (
        "+5 to hit, reach 5 ft. Hit: 6 (1d6 + 3) bludgeoning damage."
    )
