import pytest

from tests.importers.files import beyond_character, figures, imported, names, needs_data, sample
from tests.importers.files import beyond_modifier as modifier
from tests.table import item, snapshot

FIGHTER_HP = 10 + 2 * 6 + 3 * 2


def tam(table, **more):
    table.write("campaign.yaml", "game: 5e")
    assert imported(table, beyond_character(**more)).exit_code == 0 and table.problems() == []
    return table.show("characters/tam.yaml")


def thing(name, *granted, equipped=True, attuned=True, **definition):
    definition |= {"id": name, "name": name, "grantedModifiers": list(granted)}
    return {"id": name, "equipped": equipped, "isAttuned": attuned, "quantity": 1, "definition": definition}


PLUS_ONE = modifier("bonus", "armor-class", 1)
HALF_PLATE = thing("Half Plate", armorClass=15, armorTypeId=2)


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({}, [12, FIGHTER_HP, 2]),
        (
            {"inventory": [HALF_PLATE, thing("Odd Shield", PLUS_ONE, armorClass=2, armorTypeId=4, magic=True)]},
            [20, FIGHTER_HP, 2],
        ),
        ({"inventory": [HALF_PLATE], "modifiers": [modifier("bonus", "armored-armor-class", 1)]}, [18, FIGHTER_HP, 2]),
        ({"inventory": [thing("Odd Ring", PLUS_ONE, canAttune=True, attuned=False, magic=True)]}, [12, FIGHTER_HP, 2]),
        ({"inventory": [thing("Ring of Protection", PLUS_ONE, equipped=False, magic=True)]}, [12, FIGHTER_HP, 2]),
        ({"inventory": [thing("Odd Amulet", modifier("set", "constitution-score", 19))]}, [12, FIGHTER_HP + 6, 2]),
        (
            {"modifiers": [modifier("bonus", "hit-points-per-level", 2), modifier("bonus", "initiative", 5)]},
            [12, FIGHTER_HP + 6, 7],
        ),
        ({"modifiers": [modifier("bonus", "dexterity-score", 8)]}, [15, FIGHTER_HP, 5]),
        ({"modifiers": [modifier("bonus", "armor-class", 4, restriction="against arrows")]}, [12, FIGHTER_HP, 2]),
        ({"overrideHitPoints": 50, "characterValues": [{"typeId": 1, "value": 21}]}, [21, 50, 2]),
    ],
)
def test_armour_class_hit_points_and_initiative(table, more, expected):
    assert figures(tam(table, **more), "ac", "hp", "initiative") == expected


def test_a_later_class_gives_no_saves_and_a_higher_level_nothing(table):
    def its_class(name, starts, feature_id, level):
        features = [{"definition": {"id": feature_id, "name": f"Knack {feature_id}", "requiredLevel": level}}]
        return {
            "level": 2,
            "isStartingClass": starts,
            "definition": {"name": name, "hitDice": 8},
            "classFeatures": features,
        }

    character = beyond_character(classes=[its_class("Rogue", False, 1, 1), its_class("Monk", True, 2, 4)])
    character["modifiers"]["class"] = [
        modifier("proficiency", "intelligence-saving-throws", componentId=1, availableToMulticlass=False),
        modifier("bonus", "strength-score", 2, componentId=2),
    ]
    table.write("campaign.yaml", "game: 5e")
    imported(table, character)
    report = table.show("characters/tam.yaml")
    assert (
        figures(report, "class"),
        item(report, "saves", "INT")["bonus"],
        item(report, "skills", "Athletics")["bonus"],
    ) == (
        ["Monk 2 / Rogue 2"],
        3,
        3,
    )
    assert "Knack 1" in names(report, "features") and "Knack 2" not in names(report, "features")


def test_an_unknown_weapon_has_its_figures_and_its_text(table):
    flame = modifier("damage", "fire", dice={"diceString": "1d6"})
    blade = thing(
        "Ember",
        modifier("bonus", "magic", 1),
        flame,
        magic=True,
        attackType=1,
        categoryId=2,
        type="Rapier",
        damage={"diceString": "1d8"},
        damageType="Piercing",
        description="<p>Knocks [condition]prone[/condition].</p>",
    )
    ember = item(tam(table, inventory=[blade]), "weapons", "Ember")
    assert [ember[key] for key in ("attack", "hit", "second_damage", "text")] == [
        3 + 2 + 1,
        "1d8+4",
        "1d6",
        "Knocks prone.",
    ]


def test_account_details_stay_behind(table):
    table.write("campaign.yaml", "game: 5e")
    account = {"username": "sam-1987", "userId": 424242, "campaign": {"dmUsername": "sam-1987", "link": "/join/424242"}}
    imported(table, {"success": True, "data": beyond_character(**account)})
    written = b"".join(snapshot(table.root).values())
    assert b"Tam" in written and b"sam-1987" not in written and b"424242" not in written


@needs_data
@pytest.mark.parametrize("is_wrapped", [True, False])
def test_the_sample(table, is_wrapped):
    table.write("campaign.yaml", "game: 5e")
    whole = sample("dndbeyond/monk.json")
    assert imported(table, whole if is_wrapped else whole["data"]).stderr == ""
    monk = table.show("characters/sample-monk.yaml")
    # DEX 18 + 1 + 1, CON 13 + 2 + 1 and WIS 12 + 3, at level 8.
    assert figures(monk, "hp", "ac", "initiative", "speed") == [43 + 8 * 3, 10 + 5 + 2, 5, 30 + 15]
    assert [item(monk, "weapons", "Quarterstaff, +2")[key] for key in ("attack", "hit")] == [5 + 3 + 2, "1d6+7"]
    assert (item(monk, "skills", "Religion")["bonus"], item(monk, "saves", "CON")["bonus"]) == (3, 3 + 3)
    assert "Poisoner's Kit" in names(monk, "tool_kits") and table.problems() == []


def test_fixed_hit_points_come_from_the_class(table):
    assert figures(tam(table, baseHitPoints=10, preferences={"hitPointType": 1}), "hp") == [FIGHTER_HP]


def test_a_weapon_with_another_ability_and_a_bonus_typed_in(table):
    dagger = thing("Pin", magic=True, attackType=1, categoryId=2, type="Dagger", damage={"diceString": "1d4"})
    by_hand = [{"typeId": 10, "value": 1, "valueId": "Pin"}]
    smith = [modifier("bonus", "magic-item-attack-with-intelligence"), modifier("bonus", "intelligence-score", 2)]
    pin = item(tam(table, inventory=[dagger], characterValues=by_hand, modifiers=smith), "weapons", "Pin")
    assert (pin["attack"], pin["hit"]) == (4 + 2, "1d4+5")


@pytest.mark.parametrize(("attuned", "ac"), [(True, 13), (False, 12)])
@pytest.mark.parametrize("name", ["Odd Tattoo", "Ring of Protection"])
def test_an_item_that_cannot_be_equipped_works_once_attuned(table, name, attuned, ac):
    charm = thing(name, PLUS_ONE, equipped=False, attuned=attuned, canEquip=False, canAttune=True, magic=True)
    assert figures(tam(table, inventory=[charm]), "ac") == [ac]


def test_devils_sight_stands_beside_darkvision(table):
    words = "You can see normally in darkness, both magical and nonmagical"
    tam(
        table,
        modifiers=[modifier("set-base", "darkvision", 60), modifier("set-base", "darkvision", 120, restriction=words)],
    )
    senses = "darkvision 60 ft. (12 sq), darkvision 120 ft. (24 sq) even in magical darkness"
    assert senses in table.printed("characters/tam")


def test_what_the_player_added_by_hand(table):
    defences = [{"type": kind, "adjustmentId": number} for kind, number in ((2, 9), (2, 22), (2, 39), (1, 5), (2, 7))]
    picked = [
        {"typeId": 34, "value": 4, "valueId": "126", "valueTypeId": "2103445194"},
        {"typeId": 35, "value": 3, "valueId": "11", "valueTypeId": "906033267"},
        {"typeId": 35, "value": 1, "valueId": "9", "valueTypeId": "906033267"},
    ]
    granted = [
        modifier("resistance", "fire"),
        modifier("language", "common"),
        modifier("language", "choose-a-language"),
    ]
    report = tam(table, customDefenseAdjustments=defences, characterValues=picked, modifiers=granted)
    keys = ("resistances", "immunities", "vulnerabilities", "condition_immunities", "languages")
    assert figures(report, *keys) == ["fire, cold", "poison", "cold", "frightened", "Common, Draconic"]
    assert item(report, "tool_kits", "Thieves' Tools")["training"] == "expertise"


def test_a_number_that_is_on_no_list_is_reported(fifth):
    result = imported(fifth, beyond_character(characterValues=[{"typeId": 35, "value": 3, "valueId": "9999"}]))
    assert result.exit_code == 0 and "a language that the file gives only as number 9999" in result.stderr


def test_an_off_hand_weapon_with_a_bonus_and_a_category_typed_in(table):
    pin = thing("Pin", attackType=1, categoryId=1, type="Dagger", damage={"diceString": "1d4"})
    by_hand = [
        {"typeId": 10, "value": 1, "valueId": "Pin"},
        {"typeId": 18, "value": True, "valueId": "Pin"},
        {"typeId": 33, "value": 3, "valueId": "1", "valueTypeId": "660121713"},
    ]
    pin = item(tam(table, inventory=[pin], characterValues=by_hand), "weapons", "Pin")
    assert (pin["attack"], pin["hit"]) == (3 + 2, "1d4+1")


@pytest.mark.parametrize(("subclass", "is_remarked_on"), [("Tide Domain", True), ("Life Domain", False)])
def test_a_subclass_whose_spells_are_not_in_the_file(fifth, subclass, is_remarked_on):
    cleric = {"level": 3, "definition": {"name": "Cleric", "hitDice": 8}, "subclassDefinition": {"name": subclass}}
    result = imported(fifth, beyond_character(classes=[cleric]))
    assert result.exit_code == 0 and ("always has prepared" in result.stderr) == is_remarked_on


def test_an_action_that_the_player_made_up_keeps_its_words(table):
    action = {"name": "Pistol", "diceCount": 2, "diceType": 6, "description": "Takes a .45 round."}
    assert item(tam(table, customActions=[action]), "features", "Pistol")["text"] == "2d6. Takes a .45 round."
