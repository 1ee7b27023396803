"""Both editions of 5e, against 5e-database's own files."""

import json
import re

import pytest

from tests.content.fifth_edition.test_5e_classes import CLASSES, STATS, features, in_edition
from tests.table import SHARED, item, run, values

DATA = {2014: SHARED / "data/5e-database", 2024: SHARED / "data/5e-database-2024"}
pytestmark = pytest.mark.skipif(not SHARED.exists(), reason="needs the shared data")


def at_every_level(table, text):
    """The figures of a character at levels 1 to 20, from one reading of the game."""
    forms = "".join(f"  - {{name: L{n}, level: {n}, {text}, {STATS.strip()}}}\n" for n in range(1, 21))
    return table.character(f"companions:\n{forms}")["companions"]


# Each column of the Levels files, with the feature that shows it: as its uses, or as this wording in its line.
COLUMNS = {
    "rage_count": ("Rage", None),
    "rage_damage_bonus": ("Rage", "**+{}**"),
    "brutal_critical_dice": ("Brutal Critical", ": {}."),
    "weapon_mastery": ("Weapon Mastery", "the {} kinds"),
    "bardic_inspiration_die": ("Bardic Inspiration", "**d{}**"),
    "song_of_rest_die": ("Song of Rest", "**d{}**"),
    "channel_divinity_charges": ("Channel Divinity", None),
    "wild_shape_uses": ("Wild Shape", None),
    "action_surges": ("Action Surge", None),
    "indomitable_uses": ("Indomitable", None),
    "second_wind_uses": ("Second Wind", None),
    "martial_arts": ("Martial Arts", "{0[dice_count]}d{0[dice_value]}"),
    "martial_arts_die": ("Martial Arts", "1d{}"),
    "ki_points": ("Ki", None),
    "focus_points": ("Monk's Focus", None),
    "unarmored_movement": ("Unarmored Movement", "{} feet"),
    "unarmored_movement_bonus": ("Unarmored Movement", "{} feet"),
    "aura_range": ("Aura of Protection", "within {} feet"),
    "sneak_attack": ("Sneak Attack", "**{0[dice_count]}d{0[dice_value]}**"),
    "sorcery_points": ("Sorcery Points", None),
    "eldritch_invocations": ("Eldritch Invocations", "{} of your"),
    "arcane_recovery_levels": ("Arcane Recovery", "**{}**"),
}
UNLIMITED = 9999
# These only raise scores, name a choice or a subclass's feature, or are printed as part of another.
NOT_LISTED = re.compile(
    r"Ability Score|Epic Boon|Spellcasting|feature|Subclass|Path$|College$|Domain|Circle$|Archetype|Tradition|Oath"
    r"|Origin|Patron$|Improvement|improvements|Flexible Casting|Extra Attacks$"
)


def plain(name):
    return re.sub(r"\W|s$", "", re.sub(r" \(.*|^Channel Divinity: ", "", name).lower())


@pytest.mark.slow
@pytest.mark.parametrize("edition", DATA)
@pytest.mark.parametrize("name", CLASSES)
def test_each_level_agrees_with_the_levels_file(fifth, edition, name):
    rows = json.loads((DATA[edition] / "5e-SRD-Levels.json").read_text(encoding="utf-8"))
    rows = sorted((r for r in rows if r["class"]["name"] == name and not r.get("subclass")), key=lambda r: r["level"])
    assert len(rows) == 20
    reports = at_every_level(in_edition(fifth, edition), f"class: {name}")
    for row, report in zip(rows, reports, strict=True):
        figures, has, casting = values(report), features(report), row.get("spellcasting") or {}
        own = item(report, "class_levels", name)
        assert figures["proficiency_bonus"] == row["prof_bonus"]
        slots = [*(figures["slots"] or []), *[0] * 9][:9]
        assert slots == [casting.get(f"spell_slots_level_{n}", 0) for n in range(1, 10)]
        # The 2024 file gives the druid a cantrip too many at levels 7 and 16.
        if (name, edition, row["level"]) not in (("Druid", 2024, 7), ("Druid", 2024, 16)):
            assert (own["cantrips"] or 0) == casting.get("cantrips_known", 0)
        count = casting.get("spells_known") or casting.get("prepared_spells")
        if (name, edition) == ("Wizard", 2024) and row["level"] >= 14:
            # The file has the cleric's column here. These are SRD 5.2.1's.
            count = [18, 19, 21, 22, 23, 24, 25][row["level"] - 14]
        if count:
            assert (own["knows"] or own["prepares"]) == count
        gained = {plain(each["name"]) for each in row["features"] if not NOT_LISTED.search(each["name"])}
        assert gained <= set(map(plain, has)), row["level"]
        for column, value in (row.get("class_specific") or {}).items():
            feature, wording = COLUMNS.get(column, ("", None))
            if feature and not value:
                assert feature not in has
            elif wording:
                assert wording.format(value) in has[feature]["text"]
            elif feature:
                assert has[feature]["uses"] == (0 if value == UNLIMITED else value)


@pytest.mark.slow
@pytest.mark.parametrize("edition", DATA)
def test_no_feature_comes_early_or_late(fifth, edition):
    first_levels = {}
    for each in json.loads((DATA[edition] / "5e-SRD-Features.json").read_text(encoding="utf-8")):
        level = each["level"] if edition == 2014 else int(each["level"]["name"].split()[-1])
        levels = first_levels.setdefault(each["class"]["name"], {})
        levels[plain(each["name"])] = min(level, levels.get(plain(each["name"]), 20))
    subclasses = json.loads((DATA[edition] / "5e-SRD-Subclasses.json").read_text(encoding="utf-8"))
    assert len(subclasses) == 12
    for subclass in subclasses:
        name = subclass["class"]["name"]
        reports = at_every_level(in_edition(fifth, edition), f"class: {name}, subclass: {subclass['name']}")
        ours = {}
        for level, report in enumerate(reports, 1):
            ours = dict.fromkeys(map(plain, features(report)), level) | ours
        assert values(reports[0]["items"]["subclass_options"][0])["class"] == name
        shared = ours.keys() & first_levels[name].keys()
        assert {key: ours[key] for key in shared} == {key: first_levels[name][key] for key in shared}


def test_every_srd_weapon_and_condition_is_in_the_library(fifth):
    equipment = json.loads((DATA[2014] / "5e-SRD-Equipment.json").read_text(encoding="utf-8"))
    weapons = [each for each in equipment if "weapon_category" in each]
    conditions = json.loads((DATA[2014] / "5e-SRD-Conditions.json").read_text(encoding="utf-8"))
    names = [json.dumps([each["name"] for each in group]) for group in (weapons, conditions)]
    report = fifth.character(f"weapons: {names[0]}\nconditions: {names[1]}")
    assert (len(weapons), len(conditions)) == (37, 15)
    assert all(values(each)["text"] for each in report["items"]["conditions"])
    for theirs, ours in zip(weapons, map(values, report["items"]["weapons"]), strict=True):
        damage, reach = theirs.get("damage", {}), theirs.get("throw_range") or theirs["range"]
        assert str(ours["damage"]) == damage.get("damage_dice", "None")
        assert ours["type"] == damage.get("damage_type", {}).get("index")
        assert ours["versatile"] == theirs.get("two_handed_damage", {}).get("damage_dice")
        assert (ours["kind"], ours["long_range"]) == (theirs["weapon_range"].lower(), reach.get("long"))


@pytest.mark.parametrize(("edition", "trident", "lance"), [(2014, "1d6", "1d12"), (2024, "1d8", "1d10")])
def test_imported_equipment_keeps_each_editions_weapons(fifth, edition, trident, lance):
    run("import", DATA[2014] / "5e-SRD-Equipment.json", "--into", in_edition(fifth, edition).root)
    report = fifth.character(f"{STATS}class: Fighter 1\nweapons: [Trident, Lance, Maul]")
    assert [item(report, "weapons", name)["damage"] for name in ("Trident", "Lance")] == [trident, lance]
    assert fifth.printed("characters/test").count("Topple") == (3 if edition == 2024 else 0)
