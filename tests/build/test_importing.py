import json
import re

import pytest

from tests.table import CASES, SHARED, item, page_text, run, snapshot, values

DATA = SHARED / "data/5e-database"


def imported(table, text, name, *options):
    path = table.root.parent / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return run("import", path, "--into", table.root, *options)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_spreadsheet(far_wastes, separator, encoding):
    text = (CASES / "import/spreadsheet.csv").read_text().replace(";", separator).replace("Salt stalker", "Zoë")
    assert imported(far_wastes, text.encode(encoding), "sheet.csv").stdout.startswith("2 imported, 0 skipped")
    warden = far_wastes.show("foes/warden-retired.yaml")
    assert (warden["name"], values(warden)["movement"], warden["charts"]["protection"]["Heat"]) == (
        "Warden, retired",
        18,
        13,
    )
    assert far_wastes.encounter("foes: [Zoë]")["combatants"][0]["values"]["reaction"]["value"] == 4


@pytest.mark.parametrize(("encoding", "name"), [("windows-1250", "Łowca"), ("shift_jis", "忍者"), ("cp437", "Zoë")])
def test_a_file_in_any_encoding_that_is_named(far_wastes, encoding, name):
    result = imported(far_wastes, f"Name,Health\n{name},9".encode(encoding), "sheet.csv", "--encoding", encoding)
    assert result.exit_code == 0
    assert far_wastes.show(f"foes/{name.lower()}.yaml")["name"] == name


@pytest.mark.parametrize(("encoding", "exit_code"), [("klingon", 2), ("base64", 2), ("utf-8", 1)])
def test_a_wrong_encoding_is_refused_by_name(far_wastes, encoding, exit_code):
    result = imported(far_wastes, "Name\nZoë".encode("cp1252"), "sheet.csv", "--encoding", encoding)
    assert (result.exit_code, encoding in result.stderr) == (exit_code, True)


def test_good_rows_are_imported_and_the_rest_reported(far_wastes):
    rows = (
        "Name,Finesse,Force,Weapon,Damage,Range (ft),Colour\nGood,2,3,Bow,1d6,100,red\nBad,lots\n,1\nRaider,1\nGood,1"
    )
    result = imported(far_wastes, rows, "sheet.csv")
    assert result.stdout.startswith("1 imported, 4 skipped")
    for words in (
        "without Colour",
        ':3:1: warning: skipped "Bad"',
        "it has no name",
        "--force replaces it",
        "the same name",
    ):
        assert words in result.stderr
    good = far_wastes.show("foes/good.yaml")
    assert (item(good, "weapons", "Bow")["squares"], item(good, "skills", "Force")["points"]) == (15, 3)


def test_nothing_is_replaced_without_force(far_wastes):
    before = snapshot(far_wastes.root)
    assert imported(far_wastes, "Name,Health\nRaider,99", "sheet.csv").exit_code == 1
    assert snapshot(far_wastes.root) == before
    assert imported(far_wastes, "Name,Health\nRaider,99", "sheet.csv", "--force").exit_code == 0
    assert values(far_wastes.show("foes/raider.yaml"))["health"] == 99


def test_an_obsidian_note(fifth):
    result = run("import", CASES / "import/obsidian-note.md", "--into", fifth.root)
    assert "without layout and image" in result.stderr
    assert fifth.problems() == []
    uncle, nephew = (fifth.show(f"foes/{name}-oss.yaml") for name in ("ferryman", "little"))
    assert [values(uncle)[key] for key in ("ac", "hp", "xp", "squares", "passive_perception", "swim")] == [
        16,
        27,
        100,
        6,
        14,
        20,
    ]
    assert (values(nephew)["hp"], values(nephew)["ac"], len(nephew["items"]["actions"])) == (9, 16, 2)


UNTIDY = """> [!note]
> > ~~~statblock
> > Name: [[Bestiary/Moth|Moth Queen]]
> > AC: 13
> > hp: 22 (4d8 + 4)
> > speed: fly 40 ft. (hover)
> > stats: 8, 16, 12, 10, 10, 14
> > saves: Dex +5
> > senses: darkvision 60 ft., passive Perception 10
> > cr: 1 (200 XP)
> > spells:
> >   - She casts with Charisma: DC 12
> >   - 1st level (2 slots): sleep
> > actions:
> > \t- name: Bite
> > \t  desc: *Melee Weapon Attack:* +5 to hit. Hit: 6 damage,
> > \t    and then: more
> > \t- [Dust, Each creature within 5 ft. sneezes, twice.]
> > ~~~
"""


def test_an_untidy_vault(fifth):
    imported(fifth, UNTIDY, "vault/deep/moth.md".replace("/deep", ""))
    vault = fifth.root.parent / "vault"
    (vault / "moth.md").unlink()
    (vault / "diary.md").write_text("No creatures here.")
    (vault / "a.md").write_text(
        "```statblock\ncreature: Drone\nname: Runt\ncr: 0\n```\n```statblock\nmonster: Unheard\nname: X\n```"
    )
    (vault / "b.md").write_text(
        "```statblock\nmonster: Moth Queen\nname: Drone\nactions-: [{name: Dust}]\nactions+:\n - Sting: Ow\n```"
    )
    (vault / "c.md").write_text(
        "---\nstatblock: true\nname: Fronted\nhp: 3\n---\n```statblock\nname: [unclosed\n  - x: : {\n```"
    )
    result = run("import", vault, "--into", fifth.root)
    assert 'based on "Unheard"' in result.stderr
    queen, runt = fifth.show("foes/moth-queen.yaml"), fifth.show("foes/runt.yaml")
    assert [values(queen)[key] for key in ("ac", "hp", "squares", "fly", "hover", "initiative")] == [
        13,
        22,
        0,
        40,
        True,
        3,
    ]
    assert item(queen, "actions", "Bite")["text"].endswith("Hit: 6 damage, and then: more")
    assert item(queen, "actions", "Dust")["text"] == "Each creature within 5 ft. sneezes, twice."
    assert "1st level (2 slots): sleep" in item(queen, "features", "Spellcasting")["text"]
    assert ([each["name"] for each in runt["items"]["actions"]], values(runt)["xp"]) == (["Bite", "Sting"], 10)
    assert values(fifth.show("foes/fronted.yaml"))["hp"] == 3


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        ("[{", "a.json", "not valid JSON"),
        ("a,b\n1,2", "a.csv", 'headed "Name"'),
        ("Hello", "a.md", "nothing to import"),
    ],
)
def test_a_file_with_nothing_to_import_says_why(fifth, text, name, words):
    result = imported(fifth, text, name)
    assert (result.exit_code, words in result.stderr) == (1, True)


def test_malformed_json_entries_are_skipped_alone(fifth):
    entries = [
        3,
        {"name": "Odd", "hit_points": {"a": 1}},
        {"name": "../Fine", "hit_points": 5, "colour": "red"},
        {"name": "What"},
    ]
    result = imported(fifth, json.dumps(entries), "monsters.json")
    assert result.stdout.startswith("1 imported, 3 skipped")
    assert values(fifth.show("foes/fine.yaml"))["hp"] == 5


@pytest.mark.skipif(not DATA.exists(), reason="needs the shared data")
def test_the_whole_srd_imports_agrees_and_prints(fifth):
    files = [DATA / f"5e-SRD-{name}.json" for name in ("Monsters", "Spells", "Equipment", "Conditions")]
    assert run("import", *files, "--into", fifth.root).stdout.startswith("905 imported, 0 skipped")
    monsters = json.loads((DATA / "5e-SRD-Monsters.json").read_text())
    reports = {report["name"]: report for report in fifth.show("foes")}
    assert len(reports) == len(monsters) == 334
    result = fifth.build("foes", format="html", only=["sheets"])
    assert (
        sorted(re.match(r"\w+", warning.message)[0] for warning in result.warnings)
        == ["passive_perception"] * 5 + ["xp"] * 4
    )
    for monster in monsters:
        report = reports[monster["name"]]
        assert [
            values(report)[key] for key in ("ac", "hp", "xp", "proficiency_bonus", "passive_perception", "squares")
        ] == [
            monster["armor_class"][0]["value"],
            monster["hit_points"],
            monster["xp"],
            monster["proficiency_bonus"],
            monster["senses"]["passive_perception"],
            int(monster["speed"].get("walk", "0").split()[0]) // 5,
        ]
        printed = iter(re.findall(r"\w+", page_text(fifth.out / f"foes/{report['id']}.html")))
        for kind in ("special_abilities", "actions", "reactions", "legendary_actions"):
            for ability in monster.get(kind, []):
                assert all(word in printed for word in re.findall(r"[^\W_]+", ability["desc"])), (
                    monster["name"],
                    ability["name"],
                )
    fifth.character("class: Wizard\nlevel: 5\nstats: {INT: 18}\nspells: [Fire Bolt, Fireball]")
    assert "+7 to hit · 2d10 fire" in fifth.printed("cards/test")
