import pytest

from tests.importers.files import figures, imported, names, png, saved
from tests.table import CASES, item, run, values


def block(*lines):
    return "\n".join(["```statblock", *lines, "```", ""])


MULE = block(
    "name: Mule", "hp: 11", "ac: 10", "traits: [{name: Sure, desc: Stays up.}]", "actions: [Kick. Ow, Bray. Loud]"
)


def test_an_obsidian_note(fifth):
    result = run("import", CASES / "import/obsidian-note.md", "--into", fifth.root)
    assert "layout" not in result.stderr and '"ferryman.png" was not copied' in result.stderr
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
    imported(fifth, UNTIDY, "vault/moth.md")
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


def test_inheritance_follows_the_plugin(fifth):
    result = run("import", CASES / "import/inherits.md", "--into", fifth.root)
    assert result.stdout.startswith("6 imported, 0 skipped") and len(result.stderr.splitlines()) == 1
    assert names(fifth.show("foes/sapper-chief.yaml"), "actions") == ["Pick", "Sling", "Whistle"]
    assert names(fifth.show("foes/sapper-seer.yaml"), "features") == ["Dig In", "Spellcasting"]
    hit_points = [values(fifth.show(f"foes/{name}.yaml"))["hp"] for name in ("half-breed", "old-sapper", "sapper")]
    assert hit_points == [9, 12, 9]
    fifth.encounter("foes: [Sapper]")
    assert "Percepción +3" in fifth.printed("encounters/test/gm")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["extends: Mule", "actions: [Kick. Harder]"], {"Kick": "Harder", "Bray": "Loud"}),
        (["extends: Mule", "actions~: [Bray. Soft, Fly. No]"], {"Kick": "Ow", "Bray": "Soft"}),
        (["monster: Mule", "actions~: [Bray. Soft]"], {"Kick": "Ow", "Bray": "Soft"}),
        (["monster: Mule", "actions: [Bite. Nip]"], {"Bite": "Nip"}),
        (["monster: Mule", "spells: [At will: light]"], {"Kick": "Ow", "Bray": "Loud"}),
        (["extends: Mule", "actions-: [Kick]", "actions+: [Bite. Nip]"], {"Bray": "Loud", "Bite": "Nip"}),
    ],
)
@pytest.mark.parametrize("is_in_the_campaign", [False, True])
def test_changes_to_an_inherited_list(fifth, lines, expected, is_in_the_campaign):
    if is_in_the_campaign:
        imported(fifth, MULE, "mule.md")
    imported(fifth, block("name: Hinny", *lines) + ("" if is_in_the_campaign else MULE), "hinny.md")
    hinny = fifth.show("foes/hinny.yaml")
    assert {name: item(hinny, "actions", name)["text"] for name in names(hinny, "actions")} == expected
    assert names(hinny, "features")[0] == "Sure"


def test_blocks_that_only_display_make_no_warning(fifth):
    note = block("name: Mule", "monster: Old Mule") + block("monster: Mule") + block() + MULE
    result = imported(fifth, note + block("name: Old Mule", "extends: Mule", "columns: 2", "dice: false"), "a.md")
    assert (result.stdout[:21], result.stderr) == ("2 imported, 0 skipped", "")


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("hp: as many as it likes", "as many as it likes"),
        ("cr: Unbekannt", "Unbekannt"),
        ("saves: [Sabiduría: +3, dex: 2]", "Sabiduría +3"),
        ("hit_dice: 2W6", "2W6"),
        ("stats: [10, 10, 10, 10, 10, many]", "CHA many"),
        ("habitat: The deep marsh", "Habitat: The deep marsh"),
    ],
)
def test_one_odd_field_is_kept_as_text(fifth, line, kept):
    result = imported(fifth, block("name: Odd", "ac: 12", line), "odd.md")
    assert "kept in the notes" in result.stderr
    assert figures(fifth.show("foes/odd.yaml"), "ac") == [12]
    fifth.encounter("foes: [{use: Odd, initiative: 0}]")
    assert kept in fifth.printed("encounters/test/gm")


@pytest.mark.parametrize("link", ["[[Mule.png]]", "![[mule.png|200]]", "art/Mule.png", "![](../art/Mule.png)"])
def test_a_picture_in_the_vault_becomes_the_portrait(fifth, link):
    saved(fifth, "{}", "vault/.obsidian/app.json")
    saved(fifth, png(), "vault/art/Mule.png")
    result = imported(fifth, block("name: Mule", "hp: 11", f"image: {link}"), "vault/beasts/mule.md")
    assert (result.stderr, fifth.problems()) == ("", [])
    assert [path.read_bytes() for path in (fifth.root / "foes/pictures").iterdir()] == [png()]
    assert "portrait: pictures/mule-" in (fifth.root / "foes/mule.yaml").read_text()


@pytest.mark.parametrize("link", ["../private.png", "link.png", "https://example.invalid/a.png", "broken.png"])
def test_any_other_picture_is_left(fifth, link):
    vault = saved(fifth, "not a picture", "vault/broken.png").parent
    (vault / "link.png").symlink_to(saved(fifth, png(), "private.png"))
    result = imported(fifth, block("name: Mule", "hp: 11", f"image: {link}"), "vault/mule.md")
    assert result.exit_code == 0 and "was not copied" in result.stderr
    assert not (fifth.root / "foes/pictures").exists()


def test_a_note_that_a_program_wrote(fifth):
    note = block(
        '"name": "Ox"',
        '"ac": !!int "8"',
        '"stats":',
        *(f'- !!int "{score}"' for score in (19, 6, 18, 3, 6, 5)),
        '"speed": "7,5 m"',
        '"senses": "darkvision 60 ft., passive\\',
        '  \\ Perception 8"',
        '"legendary_description": "Legendary Action Uses: 2."',
        '"legendary_actions":',
        '- "desc": "`dice: d20+6` (+6) to hit, `dice:2d8 + 4|text(13)` (2d8 + 4) damage."',
        '  "name": "Gore"',
    )
    assert imported(fifth, note, "ox.md").stderr == ""
    ox = fifth.show("foes/ox.yaml")
    assert figures(ox, "ac", "initiative", "squares", "senses", "legendary_uses") == [8, -2, 5, "darkvision 60 ft.", 2]
    assert item(ox, "legendary_actions", "Gore")["text"] == "+6 to hit, 13 (2d8 + 4) damage."
