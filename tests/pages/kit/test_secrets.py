import pikepdf
import pytest

from generator.model.maps.battlemap import BattleMap
from generator.play.maps.traps import with_traps_hidden
from tests.table import page_text, pdf_pages

PRIVATE = ("Tacticword", "Moraleword", "Lootword", "Secretword", "Itemword", "Handword", "Lurker", "Latecomer", "7777")


@pytest.mark.slow
def test_no_secret_is_in_any_players_file(far_wastes):
    far_wastes.write(
        "characters/Secretword.svg", '<svg viewBox="0 0 9 9"><title>Secretword</title><!-- Secretword --></svg>'
    )
    far_wastes.write(
        "characters/ada.yaml",
        """
        stats: {FIN: 1, OBS: 1}
        portrait: Secretword.svg
        secret: Secretword
        tactics: Tacticword
        loot: [Lootword]
        gear: [{name: Ring, text: It is gold., secret: Itemword, card: yes}]
        """,
    )
    far_wastes.encounter(
        """
        party: [{use: ada, at: A1}]
        foes:
          - {use: raider, health: 7777, at: B1, morale: Moraleword}
          - {use: raider, hidden: yes}
          - {use: raider, name: Lurker, hidden: yes, at: C1}
          - {use: raider, name: Latecomer, arrives: 2}
        map: "..^."
        tactics: Tacticword
        secret: Secretword
        loot: [Lootword]
        handouts: [{name: Note, text: Hello, secret: Handword}]
        """
    )
    far_wastes.build("encounters/test.yaml")
    far_wastes.build("characters/ada.yaml")
    theirs = [
        far_wastes.out / name
        for name in ("encounters/test/players", "encounters/test/map", "characters/ada", "cards/ada")
    ]
    seen = [path.read_text() for path in (far_wastes.out / "assets/pictures").iterdir()]
    for path in theirs:
        with pikepdf.open(path.with_suffix(".pdf")) as pdf:
            seen += [str(pdf.docinfo), *pdf_pages(path.with_suffix(".pdf")), path.with_suffix(".html").read_text()]
    assert [word for word in (*PRIVATE, "Raider A", "Raider B") if word in " ".join(seen)] == []
    gm = far_wastes.printed("screen") + far_wastes.printed("encounters/test/gm")
    assert all(word in gm for word in PRIVATE)
    assert "Lurker" in page_text(far_wastes.out / "encounters/test/hidden.html")


def test_the_players_map_is_the_same_with_or_without_traps(far_wastes):
    def drawn():
        far_wastes.build(format="html")
        return [(far_wastes.out / f"encounters/overpass/{name}.html").read_text() for name in ("map", "gm")]

    trapped = drawn()
    far_wastes.edit("encounters/overpass.yaml", ".^.", "...")
    assert [mine == theirs for mine, theirs in zip(trapped, drawn(), strict=True)] == [True, False]


def test_a_public_name_keeps_the_ambush_a_surprise(far_wastes):
    far_wastes.append("encounters/overpass.yaml", "public_name: The Overpass\n")
    far_wastes.build(format="html")
    assert not any(
        "Ambush" in (far_wastes.out / f"encounters/overpass/{name}.html").read_text() for name in ("players", "map")
    )


@pytest.mark.parametrize(
    ("drawn", "seen"),
    [
        ("~~~ ~^~ ~~~", "~~~ ~~~ ~~~"),
        ("~~~~~ ~^^^~ ~^^^~ ~^^^~ ~~~~~", "~~~~~ ~~~~~ ~~~~~ ~~~~~ ~~~~~"),
        ("^~. ~~. ...", "~~. ~~. ..."),
        ("#~# #^# #~#", "#~# #~# #~#"),
        ("... ~^~ ...", "... ~~~ ..."),
        ("~~~ .^. ~~~", "~~~ ... ~~~"),
        ("... .^~ ...", "... ..~ ..."),
        ("ooo o^o ooo", "ooo ooo ooo"),
        ("... o^o ...", "... o.o ..."),
        ("#^^#", "#..#"),
    ],
)
def test_a_trap_looks_like_the_ground_round_it(drawn, seen):
    assert with_traps_hidden(BattleMap(tuple(drawn.split()))).rows == tuple(seen.split())


def test_the_players_map_hides_a_trap_in_rough_ground(far_wastes):
    def drawn(middle):
        far_wastes.write("encounters/test.yaml", f"foes: [raider]\nmap: |\n  ~~~\n  ~{middle}~\n  ~~~")
        far_wastes.build(format="html")
        return (far_wastes.out / "encounters/test/map.html").read_text()

    assert drawn("^") == drawn("~") != drawn(".")


@pytest.mark.slow
@pytest.mark.parametrize("duplex", ["none", "long"])
def test_every_sheet_of_the_gms_cut_outs_says_whose_it_is(far_wastes, duplex):
    far_wastes.write("encounters/test.yaml", "party: [luci]\nfoes: [{use: raider, count: 9, hidden: yes}]")
    far_wastes.build("encounters/test.yaml", duplex=duplex, only=["cards", "hidden", "players", "map"])
    for name, is_the_gms in (("cards", True), ("hidden", True), ("players", False), ("map", False)):
        assert {"GM ONLY" in page for page in pdf_pages(far_wastes.out / f"encounters/test/{name}.pdf")} == {is_the_gms}
