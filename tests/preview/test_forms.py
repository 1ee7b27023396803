"""The preview's forms, as a browser with no script would use them."""

import io
import shutil

import pytest
import yaml

from tests.barrow import lines_changed, own_files, text_of
from tests.desk import Desk
from tests.table import CASES, EXAMPLES, GAMES, item, run, values

WEEK1, BRAND = "sessions/week1.yaml", "characters/brand.yaml"


@pytest.fixture
def desk(barrow):
    return Desk(barrow)


def saved(table, form, typed):
    """The lines that it changed."""
    before, page = own_files(table), form.save(typed)
    assert page.status == 200 and page.html.select("#saved"), [
        each.text for each in page.html.select(".error, .refused")
    ]
    return lines_changed(before, own_files(table))


def find_called(form, words):
    return next(each["name"] for each in form.html.select("select") if words in each["aria-label"])


def test_hit_points_now_leave_the_maximum_alone(barrow, desk):
    changed = saved(barrow, desk.open("after", WEEK1), {"player/moth/health": "6", "player/brand/health": "20"})
    assert changed["characters/moth.yaml"] == ["+damage: 9"]
    assert changed[BRAND] == ["-damage: 11 # the wolves", "+damage: 0 # the wolves"]
    assert values(barrow.show("characters/moth.yaml"))["hp"] == 8 + 1 + 5 + 1


def test_temporary_hit_points_and_exhaustion_are_asked_of_those_who_have_them(barrow, desk):
    barrow.append("characters/moth.yaml", "temp_hp: 5\nexhaustion: 1\n")
    barrow.build(format="html", only=["screen"])
    assert "Temporary HP [ ] was 5" in barrow.printed("sessions/week1/slip")
    form = desk.open("after", WEEK1)
    assert form.value("player/moth/now/exhaustion") == ["1"] and not form.html.select("[name*='brand/now']")
    assert "6" in form.save({"player/moth/now/exhaustion": "7"}).error_beside("player/moth/now/exhaustion")
    changed = saved(barrow, form, {"player/moth/now/temphp": "", "player/moth/now/exhaustion": "2"})
    assert changed["characters/moth.yaml"] == ["-temp_hp: 5", "+temp_hp: 0", "-exhaustion: 1", "+exhaustion: 2"]


def test_what_was_used_is_entered_before_the_rest_gives_some_back(barrow, desk):
    typed = {
        "player/brand/used/features/Second Wind/uses": ["0", "1"],
        "player/brand/used/features/Action Surge/uses": ["0"],
        "player/corvin/used//slots/slots1": ["0", "2"],
        "player/ilse/conditions": "Poisoned, Exhaustion 2",
        "player/ilse/used//slots/slots1": [],
        "rest": "short",
    }
    changed = saved(barrow, desk.open("after", WEEK1), typed)
    assert BRAND not in changed  # one Second Wind of two comes back, and Action Surge
    assert changed["characters/corvin.yaml"] == ["+spent: {slots: 2}"]
    assert changed["characters/ilse.yaml"] == ["-spent: {slots: [2]}", "+conditions: [Poisoned, Exhaustion 2]"]


def test_finds_go_among_coins_and_gear_and_their_secrets_stay_the_gms(barrow, desk):
    barrow.edit(
        "scenes/barrow.yaml",
        "{name: Jar of honey, count: 1d4}",
        "{name: Rope, count: 2}, {name: Key, text: Bent., secret: Cursed}",
    )
    barrow.edit("scenes/barrow.yaml", "count: 4d6", "count: 14")
    barrow.append("characters/moth.yaml", "coins: {gp: 1, sp: 5}\n")
    form = desk.open("after", WEEK1)
    typed = {
        find_called(form, words): who for words, who in (("Rope", "brand"), ("Key", "brand"), ("Silver", "/everyone"))
    }
    changed = saved(barrow, form, typed | {"other_find": "1,200 gold pieces", "other_find/taker": "moth"})
    assert "+gear: [{Rope: 3}, Potion of Healing, {Key: {text: Bent., secret: Cursed}}]" in changed[BRAND]
    assert "+coins: {gp: 1201, sp: 8}" in changed["characters/moth.yaml"]
    silver = [
        item(barrow.show(f"characters/{each}.yaml"), "coin_purse", "sp")["amount"]
        for each in ("brand", "ilse", "corvin")
    ]
    assert silver == [4, 4, 3]
    barrow.edit("scenes/barrow.yaml", ", secret: Cursed", "")
    barrow.build(format="html")
    telling = {path.name for path in barrow.out.rglob("*.html") if "Cursed" in path.read_text(encoding="utf-8")}
    assert telling == {"screen.html"}


@pytest.mark.parametrize(
    ("typed", "way", "then"),
    [
        ("class: Fighter 2", "Fighter", {"class": "Fighter 3"}),
        ("class: Fighter\nlevel: 2", "Fighter", {"class": "Fighter", "level": 3}),
        ("class: 2nd-level Fighter\nlevel: 2", "Fighter", {"class": "3rd-level Fighter", "level": 3}),
        ("class: Fighter 2 / Wizard 2", "Wizard", {"class": "Fighter 2 / Wizard 3"}),
        ("class: {Fighter: 9, Wizard: 2}", "Fighter", {"class": "Fighter 10 / Wizard 2"}),
        ("level: 2", "", {"level": 3}),
    ],
)
def test_a_level_is_raised_wherever_it_is_written(barrow, desk, typed, way, then):
    barrow.edit(BRAND, "class: Fighter 2", typed)
    barrow.edit(BRAND, "spent: {Second Wind: 1, hit_dice: 1}", "")
    saved(barrow, desk.open("after", WEEK1), {"player/brand/level": f"in {way}"})
    brand = yaml.safe_load(text_of(barrow, BRAND))
    assert {key: brand[key] for key in ("class", "level") if key in brand} == then


def test_a_level_does_not_bring_round_one_who_is_down(barrow, desk):
    saved(barrow, desk.open("after", WEEK1), {"player/brand/health": "0", "player/brand/level": "in Fighter"})
    assert yaml.safe_load(text_of(barrow, BRAND))["damage"] == values(barrow.show(BRAND))["hp"] == 12 + 8 + 8


def test_other_finds_may_be_a_list(barrow, desk):
    typed = {"other_find": "1,050 gp, 20 sp; 2 rope, Gem (red, 50 gp)", "other_find/taker": "brand"}
    saved(barrow, desk.open("after", WEEK1), typed)
    brand = yaml.safe_load(text_of(barrow, BRAND))
    assert brand["coin_purse"] == [{"gp": 1050}, {"sp": 20}]
    assert brand["gear"] == [{"Rope": 3}, "Potion of Healing", "Gem (red, 50 gp)"]


def test_a_long_count_is_entered_as_what_is_left_and_the_screen_shows_it(table):
    table.write("campaign.yaml", "game: d100\nformat: 2")
    table.write("characters/ada.yaml", "hp: 11\nsanity: 65\nspent: {sanity: 2}")
    table.write("sessions/one.yaml", "party: [ada]")
    form = Desk(table).open("after", "sessions/one.yaml")
    sanity = form.html.select_one("[aria-label='Ada: Sanity'] input")["name"]
    assert form.value(sanity) == ["63"]
    saved(table, form, {sanity: "58", "player/ada/health": "4"})
    table.build(format="html")
    assert "Hit points now 4 left Sanity now 58 left Hit points 11 Sanity 65" in table.printed("screen")


def test_boxes_that_have_names_are_asked_for_by_them(table):
    shutil.copytree(EXAMPLES / "wild-die", table.root, dirs_exist_ok=True)
    form = Desk(table).open("after", next(table.root.glob("sessions/*.yaml")).relative_to(table.root).as_posix())
    shaken = form.html.select_one("[aria-label='Shaken']")
    assert "State Shaken" in form.save({shaken["name"]: shaken["value"]}).text
    table.build(format="html", only=["screen"])
    assert "State now Shaken 1 of 2" in table.printed("screen")


def test_a_level_says_what_to_choose_and_what_it_could_not_raise(barrow, desk):
    barrow.append(BRAND, "hp: 23\n")
    page = desk.open("after", WEEK1).save({"player/brand/level": "in Fighter"})
    assert "Brand Oake has to choose a subclass." in page.text
    assert "file states HP, so change it there. By the rules, 20 becomes 28." in page.text


def test_trying_a_form_shows_its_lines_and_writes_nothing(barrow, desk):
    before = own_files(barrow)
    page = desk.open("after", WEEK1).send({"cleared": ["barrow#1", "barrow#2", "barrow#3"]})
    assert f"it is {(75 + 100 + 50) // 4}, from the fights" in page.text
    assert "Saving changes 11 lines in 9 files" in page.text and "+ 8 xp: 456" in page.text
    assert own_files(barrow) == before and not list(barrow.root.glob(".gmfolio*"))


@pytest.mark.parametrize(
    ("page", "file", "name", "typed", "words"),
    [
        ("after", WEEK1, "player/brand/health", "21", "20"),
        ("after", WEEK1, "experience", "lots", "lots"),
        ("after", WEEK1, "other_find", "A ring", "Choose who took it"),
        ("night", "", "name", "week2", "already exists"),
        ("night", "", "name", "", "Give it a name"),
        ("night", WEEK1, "date", "1/2/2027", "is not a date"),
        ("fight", "", "words", "wolf", "at least one"),
        ("character", BRAND, "stat/DEX", "quick", "quick"),
        ("character", BRAND, "field/xp", "-4", "too low"),
        ("character", BRAND, "list/weapons/+0", "Longswrod", 'did you mean "Longsword"'),
        ("character", BRAND, "list/armour/Chain Mail/1", "Chian Mail", "Chain Mail"),
    ],
)
def test_bad_input_is_explained_beside_its_field_and_kept(barrow, desk, page, file, name, typed, words):
    before, answer = own_files(barrow), desk.open(page, file).save({name: typed})
    assert (answer.status, answer.value(name), own_files(barrow)) == (422, [typed], before)
    assert words in answer.error_beside(name)


def test_a_save_is_refused_if_the_file_has_changed_and_then_keeps_both_changes(barrow, desk):
    form = desk.open("character", BRAND)
    barrow.edit(BRAND, "STR: 17", "STR: 18")
    barrow.edit(BRAND, "[Longsword,", "[Dagger, Longsword,")
    before = own_files(barrow)
    refused = form.save({"stat/DEX": "13", "list/weapons/Javelin/1/count": "4"})
    assert (refused.status, own_files(barrow)) == (409, before)
    assert "Something else has changed characters/brand.yaml" in refused.text
    refused.save()
    assert "{STR: 18, DEX: 13," in text_of(barrow, BRAND)
    assert "[Dagger, Longsword, {Javelin: {count: 4}}]" in text_of(barrow, BRAND)


def test_what_was_typed_outlasts_a_mistake_in_another_file(barrow, desk):
    form = desk.open("after", WEEK1)
    barrow.append("encounters/web.yaml", "tactcs: x\n")
    refused = form.save({"experience": "77"})
    assert refused.status == 409 and "web.yaml:5" in refused.text
    barrow.edit("encounters/web.yaml", "tactcs: x\n", "")
    refused.send({}, "main form")
    assert "xp: 477" in text_of(barrow, BRAND)


def test_undo_takes_back_the_change_that_it_names_and_no_other(barrow, desk):
    before = own_files(barrow)
    first = desk.open("character", BRAND).save({"field/xp": "1"})
    second = desk.open("after", WEEK1).save({"cleared": "barrow#1"})
    assert first.send({}, "#saved form").status == 409
    second.send({}, "#saved form").send({}, "#saved form")
    assert own_files(barrow) == before


def test_a_fight_is_searched_for_rated_and_added_to_the_night(barrow, desk):
    form = desk.open("fight").send({"words": "wol", "habitat": "forest", "lowest": "1/4", "highest": "1"})
    assert [each.b.text.strip() for each in form.html.select("#found .creature")] == [
        "Giant Wolf Spider",
        "Wolf",
        "Dire Wolf",
    ]
    # Four players of level 2 have budgets of 400, 600 and 800. A wolf is worth 50, and a dire wolf 200.
    form = form.send({"one_more": "Wolf"}).send({"count/Wolf": "4", "one_more": "Dire Wolf"})
    assert "Difficulty low" in form.text
    form = form.send({"one_more": "Wolf"})
    assert "Difficulty moderate" in form.text and "112 XP" in form.text
    changed = saved(barrow, form, {"tactics": "Plan A: circle # them"})
    assert changed[WEEK1] == ["-encounters: [barrow]", "+encounters: [barrow, wolf-and-dire-wolf]"]
    fight = barrow.show("encounters/wolf-and-dire-wolf.yaml")
    assert (fight["difficulty"]["level"], len(fight["combatants"])) == ("moderate", 4 + 5 + 1)
    assert "Plan A: circle # them" in barrow.printed("encounters/wolf-and-dire-wolf/gm")


def test_the_fight_form_shows_the_forecast_as_the_counts_change(desk):
    form = desk.open("fight").send({"count/Wolf": "1"})
    assert "The party wins 10 in 10 It lasts about 1 round" in form.text
    assert "The party wins 0 in 10" in form.send({"count/Wolf": "60"}).text
    assert "No forecast. No attack with figures" in form.send({"count/Wolf": "0", "count/Giant Fly": "1"}).text


def test_a_fight_is_made_of_ones_own_foes_in_a_game_with_no_books_or_budgets(far_wastes):
    saved(far_wastes, Desk(far_wastes).open("fight"), {"count/scrap-hound": "2", "name": "Pack"})
    assert [each["name"] for each in far_wastes.show("sessions/night-one.yaml")["encounters"]][-1] == "Pack"


def test_a_new_night_goes_on_with_what_is_unfinished_and_leaves_out_who_is_away(barrow, desk):
    barrow.write("encounters/road.yaml", "foes: [Wolf]\ncleared: yes")
    barrow.write("adventures/mill.md", "# Mill\n## Yard\nMud.\n## Loft: dusty\nSacks.")
    barrow.edit("sessions/week2.yaml", "[barrow]", "[road, barrow]")
    form = desk.open("night")
    assert form.value("holds") == ["barrow"]
    typed = {
        "name": "Week 3",
        "date": "2027-02-05",
        "party": ["brand", "ilse"],
        "holds": ["barrow", "mill#Loft: dusty"],
    }
    saved(barrow, form, typed | {"order/barrow": "2", "order/mill#Loft: dusty": "1", "is_usual": "yes"})
    night = barrow.show("sessions/week-3.yaml")
    assert (night["party"], night["date"], night["order"][:2]) == (["brand", "ilse"], "2027-02-05", ["mill", "barrow"])
    assert "party: [brand, ilse]" in text_of(barrow, "campaign.yaml")


def test_a_new_night_says_which_it_comes_before(barrow, desk):
    assert "It comes before Into the barrow" in desk.open("night").save({"name": "A detour"}).text


def test_a_change_of_party_keeps_guests_and_what_the_night_says_of_the_rest(barrow, desk):
    barrow.append(
        WEEK1, "party:\n  - {use: brand, damage: 1} # tired\n  - Sister Ilse\n  - {name: Pim, stats: {DEX: 9}}\n"
    )
    assert saved(barrow, desk.open("night", WEEK1), {"party": ["brand", "moth"]}) == {
        WEEK1: ["-  - Sister Ilse", "+  - moth"]
    }


def test_a_new_character_joins_the_next_night(barrow, desk):
    typed = {
        "name": "Mira Thorn",
        "field/class": "Wizard 2",
        "stat/DEX": "14",
        "stat/INT": "16",
        "secret": "A spy: truly",
    }
    saved(barrow, desk.open("character"), typed | {"list/spells/+0": "Fire Bolt", "list/armour/+0": "Leather"})
    assert values(barrow.show("characters/mira-thorn.yaml"))["spell_dc"] == 8 + 2 + 3
    assert barrow.show(WEEK1)["party"][-1] == "mira-thorn"
    assert "armour: Leather\n" in text_of(barrow, "characters/mira-thorn.yaml")


def test_a_new_character_who_could_not_take_a_turn_is_refused_before_they_spoil_the_night(barrow, desk):
    before, answer = own_files(barrow), desk.open("character").save({"name": "Mira"})
    assert (answer.status, own_files(barrow)) == (422, before) and "DEX" in answer.html.select_one(".refused").text


def test_a_characters_entries_are_changed_in_the_form_that_they_were_written_in(barrow, desk):
    typed = {"list/skills/Perception/1/training": "expertise", "list/skills/+0": "Insight", "list/skills/Stealth/1": ""}
    changed = saved(
        barrow, desk.open("character", "characters/moth.yaml"), typed | {"list/weapons/Shortbow/1": "Dagger"}
    )
    assert sorted(line for line in changed["characters/moth.yaml"] if line[0] == "+") == [
        "+skills: [{Sleight of Hand: expertise}, {Perception: expertise}, {Acrobatics: proficient}, Insight]",
        "+weapons: [Shortsword, Dagger]",
    ]


def test_the_form_has_the_keys_of_a_game_of_ones_own(own):
    game = "stats: {GUT: Guts}\nfields: {clan: {choices: [Ash, Oak]}}\nvalues: {nerve: 2 * GUT}\n"
    table = own(game + "lists: {charms: {fields: {power: {}}}}\ninitiative: {dice: d6}")
    typed = {
        "name": "Wren",
        "stat/GUT": "3",
        "field/clan": "Oak",
        "list/charms/+0": "Knot",
        "list/charms/+0/power": "2",
    }
    saved(table, Desk(table).open("character"), typed)
    wren = table.show("characters/wren.yaml")
    assert (values(wren)["nerve"], values(wren)["clan"], item(wren, "charms", "Knot")["power"]) == (6, "Oak", 2)


@pytest.mark.parametrize("game", GAMES)
def test_a_form_that_is_saved_untouched_changes_nothing(table, game):
    shutil.copytree(EXAMPLES / game, table.root)
    desk, files = Desk(table), own_files(table)
    nights = [name for name in files if name.startswith("sessions/")]
    characters = [name for name in files if name.startswith("characters/") and name.endswith(".yaml")]
    assert nights and characters
    for page, file in (*(("character", each) for each in characters), ("night", nights[0]), ("text", nights[0])):
        assert saved(table, desk.open(page, file), {}) == {}
    assert saved(table, desk.open("after", nights[0]), {}) == {nights[0]: ["+played: yes"]}


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n"), ("utf-8", "\r")]
)
def test_text_keeps_every_byte_of_the_lines_that_were_not_edited(barrow, desk, encoding, end):
    typed = end.join(("", "name: Zoë Núñez  ", "notes: </textarea> café &amp;", "xp: 1"))
    path = barrow.write("characters/zoe.yaml", typed.encode(encoding))
    form = desk.open("text", "characters/zoe.yaml")
    assert "Changed 1 line in 1 file" in form.save({"text": form.value("text")[0].replace("xp: 1", "xp: 2")}).text
    assert path.read_bytes() == typed.replace("xp: 1", "xp: 2").encode(encoding)


def test_text_is_not_saved_over_a_change_on_the_disk_until_that_has_been_shown(barrow, desk):
    form = desk.open("text", BRAND)
    barrow.append(BRAND, "notes: From the editor\n")
    refused = form.save({"text": "name: Mine\n"})
    assert (refused.status, refused.value("text")) == (409, ["name: Mine\r\n"])
    assert (
        "From the editor" in text_of(barrow, BRAND) and "notes: From the editor" in refused.html.select("del")[-1].text
    )


def dropped(desk, name, data, **typed):
    return desk.open().send({"files": (io.BytesIO(data), name), **typed}, ".dropping")


def test_a_dropped_file_is_imported_and_can_be_taken_back(barrow, desk):
    before = own_files(barrow)
    page = dropped(desk, "../../My party.csv", b"Name,Class,DEX\nMira,Wizard 2,14\n")
    assert "1 imported, 0 skipped" in page.text and "characters/mira.yaml" in page.text
    assert values(barrow.show("characters/mira.yaml"))["level"] == 2
    page.send({}, "#saved form")
    assert own_files(barrow) == before
    assert "Nothing was imported" in dropped(desk, "notes.json", b"{").text


def test_a_dropped_adventure_replaces_another_only_if_that_is_asked_for(barrow, desk):
    dropped(desk, "The Mill.md", b"## Yard", kind="adventure")
    assert dropped(desk, "The Mill.md", b"## Loft", kind="adventure").status == 409
    assert dropped(desk, "mill.html", b"<script>", kind="adventure").status == 409
    assert text_of(barrow, "adventures/the-mill.md") == "## Yard"
    dropped(desk, "The Mill.md", b"## Loft", kind="adventure", replaces="yes")
    assert text_of(barrow, "adventures/the-mill.md") == "## Loft"


def test_each_of_several_campaigns_has_its_own_forms(table):
    for name in ("barrow", "far-wastes"):
        shutil.copytree(CASES / name, table.root / name)
    desk = Desk(table)
    links = [each["href"] for each in desk.open().html.select("a") if each.text == "After the night"]
    assert len(links) == 3
    assert "Luci" in desk.client.get(links[-1]).text and "Brand" in desk.client.get(links[0]).text


def test_the_front_page_of_a_broken_campaign_still_leads_to_its_files(barrow, desk):
    barrow.write("campaign.yaml", "game: [")
    assert desk.open().status == 200 and desk.open("fight").status == 409
    desk.open("text", "campaign.yaml").save({"text": "game: 5e\nhouse_rules: {edition: 2024}"})
    assert run("check", barrow.root).exit_code == 0
