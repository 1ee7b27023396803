"""What a page says is so, and what a GM types is on some page."""

import pytest

from tests.table import page_text

ANA = "name: Ana\nstats: {DEX: 10}\nhp: 9"
NEWT = "name: Newt\nstats: {DEX: 10}\nhp: 9\n"
ZAP = "class: Wizard 3\nspells: [{name: Zap, level: 1, text: Sparks gather. Then it smells of rain.%s}]\n"


@pytest.fixture
def pond(fifth):
    fifth.write("characters/ana.yaml", ANA)
    fifth.write("foes/newt.yaml", NEWT + "actions: [{name: Nip, text: It nips.}]\nloot: [A pearl]")
    return fifth


def test_the_screen_has_the_foes_of_its_own_tables(pond):
    pond.write("scenes/talk.yaml", "text: A chat.")
    pond.write("sessions/n.yaml", "encounters: [talk]\ntables: {Roaming: [{use: newt, count: 1d2}, Rain]}")
    screen = pond.printed("sessions/n/screen")
    assert "It nips." in screen and "A pearl on Newt 2" in screen


def test_but_not_those_that_a_scenes_key_has(pond):
    pond.write("scenes/talk.yaml", "tables: {Roaming: [newt, Rain]}")
    pond.write("sessions/n.yaml", "encounters: [talk]\ntables: [Roaming]")
    assert "It nips." not in pond.printed("sessions/n/screen")
    assert "It nips." in page_text(pond.out / "scenes/talk/gm.html")


@pytest.mark.parametrize("who", ["party", "ana"])
def test_an_ambush_may_be_sprung_by_the_party_that_a_night_brings(pond, who):
    pond.write("encounters/e.yaml", f"foes: [{{use: newt, stats: {{DEX: 30}}}}]\nambush: {who}")
    pond.write("sessions/n.yaml", "party: [ana]\nencounters: [e]")
    assert "Round 1: ambush 1 Ana → 2 Newt" in pond.printed("sessions/n/encounters/e/gm").replace("†", "")
    assert "Ambush. Sprung by" in page_text(pond.out / "encounters/e/gm.html")


def test_a_player_who_is_away_springs_no_ambush(pond):
    pond.write("encounters/e.yaml", "party: [ana]\nfoes: [newt]\nambush: ana")
    pond.write("sessions/n.yaml", "party: [{name: Bo, stats: {DEX: 10}}]\nencounters: [e]")
    assert "mbush" not in pond.printed("sessions/n/encounters/e/gm")


def test_a_foe_that_is_not_in_the_fight_cannot_spring_one(pond):
    pond.write("encounters/e.yaml", "foes: [{name: Rat, stats: {DEX: 10}}]\nambush: newt")
    assert '"newt"' in pond.problem()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("The target has the Prone condition.", "Prone from Newt"),
        ("If it hits, the target must save against poison or fall prone.", "Prone from Newt"),
        ("The target isn't Grappled but has the Blinded and Prone conditions.", "Prone from Newt"),
        ("The newt is prone until it wakes.", "Prone see Newt"),
        ("It bites one prone creature.", "Prone see Newt"),
        ("It has Advantage while a friend that doesn't have the Prone condition is beside it.", ""),
        ("If the target is prone, it bites again.", ""),
        ("It has advantage against being blinded, charmed, and knocked prone.", ""),
    ],
)
def test_a_condition_is_from_a_foe_only_if_the_foe_inflicts_it(pond, text, said):
    pond.write("foes/newt.yaml", NEWT + f'actions: [{{name: Nip, text: "{text}"}}]')
    pond.write("encounters/e.yaml", "foes: [newt]")
    screen = pond.printed("screen")
    assert [each for each in ("Prone from Newt", "Prone see Newt") if each in screen] == ([said] if said else [])


@pytest.mark.parametrize("character", [ZAP % "" + "cards: none", ZAP % "" + "cards: [gear]", ZAP % ", card: no"])
def test_a_spell_with_no_card_is_whole_on_the_sheet(fifth, character):
    fifth.write("characters/kit.yaml", character)
    sheet = fifth.printed("characters/kit")
    assert sheet.count("smells of rain") == 1 and "its card" not in sheet


def test_a_spell_with_a_card_is_not(fifth):
    fifth.write("characters/kit.yaml", ZAP % "")
    sheet = fifth.printed("characters/kit")
    assert "smells of rain" not in sheet and "See its card" in sheet


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "text", "page", "times"),
    [
        ("encounters/pond", "party: [ana]\nfoes: [adept]", "encounters/pond/gm", 0),
        ("encounters/pond", "party: [ana]\nfoes: [quiet]", "encounters/pond/gm", 1),
        ("encounters/pond", "party: [ana]\nallies: [kit]\nfoes: [newt]", "encounters/pond/gm", 1),
        ("encounters/pond", "party: [ana]\nfoes: [{use: newt, forms: [adept]}]", "encounters/pond/gm", 1),
        ("scenes/mill", "people: [{name: Wren, use: adept}]", "scenes/mill/gm", 1),
        ("scenes/mill", "tables: {Wandering: [adept, newt]}", "scenes/mill/gm", 1),
        ("characters/bo", "companions: [adept]", "characters/bo", 1),
    ],
)
def test_a_stat_block_has_the_text_of_a_spell_that_gets_no_card(pond, file, text, page, times):
    pond.write("foes/adept.yaml", NEWT.replace("Newt", "Adept") + ZAP % "")
    pond.write("foes/quiet.yaml", NEWT.replace("Newt", "Quiet") + ZAP % ", card: no")
    pond.write("characters/kit.yaml", ANA.replace("Ana", "Kit") + "\n" + ZAP % "")
    pond.write(f"{file}.yaml", text)
    assert pond.printed(page).count("smells of rain") == times
    assert times or "smells of rain" in pond.printed("encounters/pond/cards")


def test_such_a_spells_details_print_once(pond):
    pond.write("foes/adept.yaml", NEWT + ZAP % ", school: evocation, duration: 1 hour")
    pond.write("scenes/mill.yaml", "tables: {Wandering: [adept]}")
    key = pond.printed("scenes/mill/gm")
    assert "Zap. evocation, 1 hour Sparks gather." in key and key.count("evocation") == 1


def test_a_deck_may_ask_whether_an_item_has_a_card(own):
    table = own("lists: {runes: {open: yes}}\nlayout: {deck: [{list: runes, where: has_card}]}")
    table.encounter("foes: [{name: Imp, stats: {}, runes: [{name: Ice, text: It freezes.}]}]")
    assert "It freezes." in table.printed("encounters/test/cards")


@pytest.mark.parametrize(("cards", "times"), [("none", 1), ("[runes]", 0)])
def test_any_games_sheet_has_the_text_that_it_left_to_a_missing_card(own, cards, times):
    table = own("lists: {runes: {open: yes}}\ncards: [runes]\nlayout: {sheet: [{each: runes, text: '{name}'}]}")
    table.write("characters/kit.yaml", f"runes: [{{name: Ice, text: It freezes.}}]\ncards: {cards}")
    assert table.printed("characters/kit").count("It freezes.") == times


def test_a_distance_that_the_map_cannot_give_is_not_printed_as_fact(pond):
    pond.write("encounters/e.yaml", "party: [ana]\nfoes: [newt]\nat: auto\nmap: {size: 9x1}\ndistance: 120 ft")
    assert "e.yaml:5:11: warning: on this map the sides start 8 squares apart, not 24" in pond.problem()
    assert pond.show("encounters/e.yaml")["distance"] == 40
    assert "40 ft on this map, in place of 120 ft" in pond.printed("encounters/e/gm").replace("\xa0", " ")


def test_one_that_it_can_give_stands(pond):
    fight = pond.encounter("party: [ana]\nfoes: [{use: newt, count: 3}]\nat: auto\nmap: {size: 12x1}\ndistance: 30 ft")
    assert fight["distance"] == 30 and pond.problems() == []


def test_handouts_and_price_lists_are_metric_too(fifth):
    handout = '{name: Map, text: "## The 10 ft pit\\n\\nGo 30 feet.", table: [[Way, 5 ft], [Down, 100 ft]]}'
    shop = "{name: Store, stock: [{name: Rope, text: It is 50 ft long.}]}"
    fifth.write("scenes/s.yaml", f"units: metric\nhandouts: [{handout}]\nshops: [{shop}]")
    pages = fifth.printed("scenes/s/players")
    assert all(words in pages for words in ("The 3 m pit", "Go 9 m.", "Way 1.5 m", "Down 30 m", "is 15 m long"))


@pytest.mark.parametrize(
    ("option", "house_rules", "footnote"),
    [
        ("{default: 1.5}", "{}", "Assumed: squares for a diagonal step: 1.5"),
        ("1.5", "{}", "Assumed: squares for a diagonal step: 1.5"),
        ("{default: 1.5, assumed: every other diagonal is two}", "{}", "every other diagonal is two"),
        ("{default: 1}", "{}", "a diagonal step is one square"),
        ("{footnote: no}", "{diagonal: 2}", "Opening distances"),
    ],
)
def test_a_footnote_follows_the_options_real_value(own, option, house_rules, footnote):
    table = own(f"options: {{diagonal: {option}}}")
    fight = "party: [{name: A, at: A1}]\nfoes: [{name: B, at: E5}]\nmap: {size: 5x5}"
    table.write("encounters/d.yaml", f"{fight}\nhouse_rules: {house_rules}")
    sheet = table.printed("encounters/d/gm")
    assert footnote in sheet and ("is one square" in sheet) == ("is one square" in footnote)


def test_the_workings_of_a_class_are_not_printed_for_a_player_who_is_written_in_a_fight(fifth):
    fifth.encounter("party: [{name: Ann, class: Fighter 3, stats: {DEX: 10}}]\nfoes: [Wolf]")
    assert "martial" not in fifth.printed("encounters/test/gm")
