"""Open5e and Improved Initiative."""

import json

import pytest

from tests.importers.files import DATA, MARKUP, figures, has_in_order, imported, names, needs_data, sample, saved
from tests.table import item, page_text, run, values


def row(model, key, **fields):
    return {"model": f"api_v2.{model}", "pk": key, "fields": fields}


def open5e_book(table, book, hit_points):
    creature = row(
        "creature", f"{book}_newt", name="Newt", document=book, hit_points=hit_points, challenge_rating="0.250"
    )
    actions = [
        row(
            "creatureaction",
            "b",
            parent=f"{book}_newt",
            name="Spit",
            desc="Ick.",
            order_in_statblock=1,
            action_type="ACTION",
            uses_type="RECHARGE_ON_ROLL",
            uses_param=5,
        ),
        row(
            "creatureaction",
            "a",
            parent=f"{book}_newt",
            name="Bite",
            desc="Ow.",
            order_in_statblock=0,
            action_type="ACTION",
        ),
        row(
            "creatureaction",
            "c",
            parent=f"{book}_newt",
            name="Flick",
            desc="Zip.",
            action_type="LEGENDARY_ACTION",
            legendary_action_cost=2,
        ),
    ]
    saved(table, actions, f"v2/{book}/CreatureAction.json")
    saved(
        table,
        [row("creaturetrait", "t", parent=f"{book}_newt", name="Wet", desc="It is.")],
        f"v2/{book}/CreatureTrait.json",
    )
    return saved(table, [creature], f"v2/{book}/Creature.json")


def test_open5es_creatures_bring_their_actions_from_beside_them(fifth):
    assert run("import", open5e_book(fifth, "tob", 5), "--into", fifth.root).stderr == ""
    newt = fifth.show("foes/newt.yaml")
    assert names(newt, "actions") == ["Bite", "Spit (Recharge 5–6)"]
    assert (names(newt, "features"), names(newt, "legendary_actions")) == (["Wet"], ["Flick (Costs 2 Actions)"])


def test_two_books_with_a_creature_of_one_name(fifth):
    for hit_points, book in enumerate(("a5e-mm", "srd-2014", "srd-2024"), 1):
        open5e_book(fifth, book, hit_points)
    assert run("import", fifth.root.parent / "v2", "--into", fifth.root).stdout.startswith("3 imported, 0 skipped")
    run("import", open5e_book(fifth, "tob", 4), "--into", fifth.root)
    ids = ("newt-a5e-mm", "newt", "newt-srd-2024", "newt-tob")
    assert [values(fifth.show(f"foes/{each}.yaml"))["hp"] for each in ids] == [1, 2, 3, 4]


def stat_block(**more):
    scores = {"Str": 10, "Dex": 14, "Con": 10, "Int": 10, "Wis": 10, "Cha": 10}
    return {"Name": "Newt", "HP": {"Value": 7, "Notes": "(2d6)"}, "AC": {"Value": 12}, "Abilities": scores} | more


def test_improved_initiatives_modifier_is_on_top_of_dex(fifth):
    imported(fifth, stat_block(InitiativeModifier=2, Challenge="1/4", Speed=["20 ft.", "fly 50 ft. (hover)"]))
    assert figures(fifth.show("foes/newt.yaml"), "initiative", "speed", "fly", "hover") == [4, 20, 50, True]


def test_improved_initiatives_user_data(fifth):
    export = {
        "ImprovedInitiative.User.Settings": "{}",
        "ImprovedInitiative.Creatures.a1": json.dumps(stat_block()),
        "PersistentCharacters.b2": {"StatBlock": stat_block(Name="Ida", Player="player", Challenge="4")},
    }
    assert imported(fifth, export).stdout.startswith("2 imported, 0 skipped")
    assert figures(fifth.show("characters/ida.yaml"), "level", "hp") == [4, 7]


def built(table, path):
    table.write("campaign.yaml", "game: 5e")
    result = run("import", DATA / path, "--into", table.root)
    assert " 0 skipped" in result.stdout and len(result.stderr.splitlines()) < 6
    table.build("foes", format="html", only=["sheets"])
    reports = {report["name"]: report for report in table.show("foes")}
    printed = {name: page_text(table.out / f"foes/{report['id']}.html") for name, report in reports.items()}
    assert not any(map(MARKUP.search, printed.values()))
    return reports, printed


@pytest.mark.slow
@needs_data
def test_every_open5e_creature_has_its_figures_and_its_text(table):
    reports, printed = built(table, "open5e")
    creatures = {each["pk"]: each["fields"] for each in sample("open5e/Creature.json")}
    assert len(reports) == len(creatures) == 331
    for creature in creatures.values():
        stated = [creature[key] for key in ("hit_points", "armor_class", "initiative_bonus")]
        assert figures(reports[creature["name"]], "hp", "ac", "initiative") == stated
    for line in (each["fields"] for each in sample("open5e/CreatureAction.json") + sample("open5e/CreatureTrait.json")):
        assert has_in_order(printed[creatures[line["parent"]]["name"]], f"{line['name']} {line['desc']}"), line
    assert "Fireball" in names(reports["Mage"], "spells")
    caster = table.character(
        "class: Cleric 5\nstats: {WIS: 16}\nspells: [Bless, Cure Wounds, Freedom of Movement, Sacred Flame]"
    )
    assert [item(caster, "spells", name)["hit"] for name in names(caster, "spells")] == [None, None, None, "2d8"]
    assert (item(caster, "spells", "Cure Wounds")["heals"], item(caster, "spells", "Bless")["attack"]) == (
        "2d8+3",
        False,
    )


@pytest.mark.slow
@needs_data
def test_every_improved_initiative_creature_has_its_figures_and_its_text(table):
    reports, printed = built(table, "improved-initiative")
    creatures = sample("improved-initiative/ogl_creatures.json")
    assert len(reports) == len(creatures) == 317
    for creature in creatures:
        stated = [creature["HP"]["Value"], creature["AC"]["Value"], (creature["Abilities"]["Dex"] - 10) // 2]
        assert figures(reports[creature["Name"]], "hp", "ac", "initiative") == stated
        lines = (line for key in ("Traits", "Actions", "Reactions", "LegendaryActions") for line in creature[key])
        assert has_in_order(printed[creature["Name"]], " ".join(line["Content"] for line in lines)), creature["Name"]
