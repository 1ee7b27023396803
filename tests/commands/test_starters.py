import json
import re

import jsonschema
import pytest
import yaml

from tests.table import CASES, FIXTURES, GAMES, run, snapshot, values


def validator(table, kind):
    schema = json.loads((table.root / f"schema/{kind}.json").read_text())
    return jsonschema.Draft7Validator(schema)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_new_campaign_and_its_starters_are_clean_and_match_the_schema(table, game):
    assert run("init", table.root, "--game", game).exit_code == 0
    for kind in ("character", "foe", "encounter", "scene", "session"):
        assert run("new", kind, f"No: my {kind}", "--in", table.root).exit_code == 0
    assert table.problems() == []
    files = list(table.root.rglob("*.yaml"))
    assert len(files) > 10
    jsonschema.Draft7Validator.check_schema(validator(table, "encounter").schema)
    for path in files:
        (schema,) = re.findall(r"yaml-language-server: \$schema=(\S+)", path.read_text(encoding="utf-8"))
        assert (path.parent / schema).exists()
        validator(table, (path.parent / schema).stem).validate(yaml.safe_load(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "campaign",
    [*(CASES / game for game in GAMES[:3]), CASES / "scenes", FIXTURES / "homebrew"],
    ids=lambda path: path.name,
)
def test_the_cases_match_the_schema_for_any_file(campaign):
    schema = json.loads(run("schema", campaign).stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    files = list(campaign.rglob("*.yaml"))
    assert files
    for path in files:
        jsonschema.Draft7Validator(schema).validate(yaml.safe_load(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "text", ["helth: 3", "stats: {FNI: 1}", "health: lots", "weapons: [{name: A, rnage: 2}]", "level: 30"]
)
def test_the_schema_marks_mistakes(table, text):
    run("schema", "--game", "far-wastes", "-o", table.root / "schema")
    assert not validator(table, "character").is_valid(yaml.safe_load(text))


@pytest.mark.parametrize("game", GAMES)
def test_starters_work_in_an_empty_campaign(table, game):
    table.write("campaign.yaml", f"game: {game}")
    for kind in ("session", "encounter", "character"):
        assert run("new", kind, "First", "--in", table.root).exit_code == 0
    assert "A foe" in table.printed("encounters/first/gm")


def test_init_and_new_replace_nothing(far_wastes):
    before = snapshot(far_wastes.root)
    assert run("init", far_wastes.root, "--game", "far-wastes").exit_code == 1
    assert run("new", "foe", "Luci", "--in", far_wastes.root).exit_code == 1
    assert snapshot(far_wastes.root) == before


def test_rolling_keeps_the_best_seven_of_eight(far_wastes):
    """The lowest of eight rolls of 2d6−8 averages about −4.3, so the kept ones average about −0.5, not −1."""
    for seed in range(40):
        run("new", "character", f"c{seed}", "--roll", "--seed", seed, "--in", far_wastes.root)
    reports = [report for report in far_wastes.show("characters") if report["id"].startswith("c")]
    stats = [values(report)[stat] for report in reports for stat in ("RES", "MGT", "FIN", "OBS", "COM", "INT", "TEK")]
    assert -6 <= min(stats) < max(stats) <= 4
    assert -0.85 < sum(stats) / len(stats) < -0.2


def test_rolling_a_fault(dropships):
    run("new", "character", "Rook", "--roll", "--in", dropships.root)
    (fault,) = dropships.show("characters/rook.yaml")["items"]["characteristics"]
    assert values(fault)["kind"] == "Fault"


def test_a_new_5e_character_begins_with_what_every_player_needs(fifth):
    assert "add ada to its party" in run("new", "character", "Ada", "--in", fifth.root).stdout
    text = (fifth.root / "characters/ada.yaml").read_text(encoding="utf-8")
    assert list(yaml.safe_load(text))[:4] == ["name", "class", "subclass", "species"]
    assert "# class:" not in text and "# skills:" not in text
    fifth.edit("characters/ada.yaml", "\nclass: ", "\nclass: Fighter 5")
    assert values(fifth.show("characters/ada.yaml"))["proficiency_bonus"] == 3


def test_deleting_only_the_hash_of_a_starters_line_is_explained(fifth):
    run("new", "character", "Ada", "--in", fifth.root)
    fifth.edit("characters/ada.yaml", "# background:", " background:")
    assert "delete the space at the start of this line" in fifth.problem()


def test_a_game_cannot_ask_for_what_it_does_not_have(own):
    assert 'unknown field or list "helth"' in own("fields: {health: integer}\ncreation: {asks: {helth: 9}}").problem()
