import pytest

from tests.importers.files import figures, foundry_actor, foundry_class, foundry_item, imported, names, png
from tests.table import snapshot

FILE = "characters/tam.yaml"


def tam_at(level, *things, biography="Born at sea."):
    gear = (foundry_item("loot", name, quantity=count) for name, count in things)
    return foundry_actor(foundry_class(levels=level), *gear, details={"biography": {"value": biography}})


@pytest.fixture
def played(table):
    table.write("campaign.yaml", "game: 5e")
    imported(table, tam_at(4, ("Torch", 5), ("Map", 1), ("Locket", 1)))
    table.write("characters/tam.png", png())
    table.edit(
        FILE,
        "name: Tam",
        "# Ask about the ship.\nname: Tam\nsecret: Owes the guild. # since night 2\nportrait: tam.png",
    )
    table.edit(FILE, "class: Fighter 4", "class: Fighter 4 # for now")
    table.edit(FILE, "  - Locket", "  - {name: Locket, secret: Stolen.}\n  - Key to the crypt")
    table.edit(FILE, "Born at sea.", "Born at sea. Hates gulls.")
    return table


def test_a_level_up_keeps_what_the_gm_added_and_says_what_changed(played):
    result = imported(
        played, tam_at(5, ("Torch", 2), ("Locket", 1), biography="Born ashore."), "import.json", "--force"
    )
    assert all(
        words in result.stdout for words in ("Level 4 → 5", "HP 36 → 44", "gained Extra Attack", "lost Map", "secret")
    )
    text, report = (played.root / FILE).read_text(encoding="utf-8"), played.show(FILE)
    for kept in (
        "Owes the guild. # since night 2",
        "portrait: tam.png",
        "# Ask about the ship.",
        "# for now",
        "Stolen.",
    ):
        assert kept in text
    assert "Born ashore. Hates gulls." in text and "count: 2" in text
    assert (figures(report, "hp"), names(report, "gear"), played.problems()) == (
        [44],
        ["Torch", "Locket", "Key to the crypt"],
        [],
    )


def test_the_same_file_again_changes_nothing(played):
    before = snapshot(played.root)
    result = imported(played, tam_at(4, ("Torch", 5), ("Map", 1), ("Locket", 1)), "import.json", "--force")
    assert "nothing has changed" in result.stdout and snapshot(played.root) == before


def test_nothing_changes_without_force(played):
    before = snapshot(played.root)
    assert imported(played, tam_at(5)).exit_code == 1 and snapshot(played.root) == before


def test_secrets_are_kept_without_the_record_and_under_another_file_name(played):
    (played.root / "gmfolio-imported.json").unlink()
    (played.root / FILE).rename(played.root / "characters/sailor.yaml")
    imported(played, tam_at(5), "import.json", "--force")
    text = (played.root / "characters/sailor.yaml").read_text(encoding="utf-8")
    assert all(kept in text for kept in ("Fighter 5", "Owes the guild", "tam.png", "Stolen.", "Hates gulls"))
    assert not (played.root / FILE).exists() and played.problems() == []


def test_a_file_with_a_mistake_is_left_alone(played):
    played.append(FILE, "tactics: [unclosed\n")
    before = snapshot(played.root)
    assert "has a mistake" in imported(played, tam_at(5), "import.json", "--force").stderr
    assert snapshot(played.root) == before


def test_a_foe_keeps_its_tactics(table):
    table.write("campaign.yaml", "game: 5e\nformat: 2")
    imported(table, [{"name": "Rat", "hit_points": 1, "armor_class": 10}])
    table.append("foes/rat.yaml", "tactics: Runs.\n")
    assert "HP 1 → 2" in imported(table, [{"name": "Rat", "hit_points": 2}], "import.json", "--force").stdout
    assert (table.root / "foes/rat.yaml").read_text(encoding="utf-8") == "name: Rat\nhp: 2\nspeed: 0\ntactics: Runs.\n"


def test_as_puts_a_players_character_among_the_foes(table):
    table.write("campaign.yaml", "game: 5e")
    imported(table, tam_at(1), "import.json", "--as", "foe")
    assert figures(table.show("foes/tam.yaml"), "hp") == [12]


def test_a_key_that_was_left_empty_stays_empty(table):
    def mailed(level):
        mail = foundry_item("equipment", "Chain Mail", type={"value": "heavy"}, armor={"value": 16}, equipped=True)
        return foundry_actor(foundry_class(levels=level), mail)

    table.write("campaign.yaml", "game: 5e")
    imported(table, mailed(1))
    table.edit(FILE, "  strength:", "  secret: Stolen.\n  strength:")
    assert "Level 1 → 2" in imported(table, mailed(2), "import.json", "--force").stdout
