import json
import re
import shutil

import jsonschema
import pytest
import yaml

from generator.core.bundled import THEMES, bundled_fonts
from tests.table import ROOT, run, snapshot


def stylesheet(table, page):
    """The text of the one that a page links to, with its white space closed up."""
    table.build(format="html")
    html = (table.out / f"{page}.html").read_text(encoding="utf-8")
    css = (table.out / re.search(r'href="[./]*(assets/[^"]+)"', html)[1]).read_text(encoding="utf-8")
    return " ".join(css.split())


def cell_padding(table, page):
    return re.search(r" td \{ vertical-align: middle; padding: (\S+)", stylesheet(table, page))[1]


def test_a_campaigns_theme_starts_from_plain_or_from_another(far_wastes):
    far_wastes.write("themes/airy.yaml", "tables: {padding_top: 0.6em}")
    far_wastes.write("themes/Night Sky.yml", 'extends: Airy\ncolours: {ink: "#001133"}')
    far_wastes.append("campaign.yaml", "theme: night sky\n")
    far_wastes.append("characters/teo.yaml", "theme: plain\n")
    assert (cell_padding(far_wastes, "characters/luci"), cell_padding(far_wastes, "characters/teo")) == (
        "0.6em",
        "0.3em",
    )
    assert "color: #001133" in stylesheet(far_wastes, "characters/luci")


def test_a_setting_changes_the_theme_that_it_inherits(far_wastes):
    far_wastes.write("themes/airy.yaml", "tables: {padding_top: 0.6em}")
    far_wastes.append("campaign.yaml", "theme: airy\n")
    far_wastes.append("characters/luci.yaml", "theme:\n  accent: #123456\n")
    far_wastes.append("characters/teo.yaml", "theme: {use: plain, text_size: 11pt}\n")
    assert (cell_padding(far_wastes, "characters/luci"), cell_padding(far_wastes, "characters/teo")) == (
        "0.6em",
        "0.3em",
    )
    assert "color: #123456" in (far_wastes.out / "characters/luci.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_game_a_night_and_the_command_line_can_each_choose(table):
    table.write("campaign.yaml", "game: own")
    table.write("games/own.yaml", "theme: airy")
    table.write("themes/airy.yaml", "tables: {padding_top: 0.6em}")
    table.write("characters/ada.yaml", "name: Ada")
    table.write("sessions/night.yaml", "party: [ada]\ntheme: plain")
    assert cell_padding(table, "characters/ada") == "0.6em"
    assert cell_padding(table, "sessions/night/characters/ada") == "0.3em"
    assert run("build", table.root, "-o", table.out, "--format", "html", "--theme", "plain").exit_code == 0
    assert not [name for name, data in snapshot(table.out).items() if b"padding: 0.6em" in data]
    assert 'did you mean "airy"?' in run("build", table.root, "-o", table.out, "--theme", "ary").stderr


@pytest.mark.parametrize("typed", ["13", "13 pt", "13PT", '"13pt"', "13.0pt", "13 points", "１３pt"])
def test_a_size_reads_the_same_however_it_is_typed(fifth, typed):
    fifth.append("campaign.yaml", f"\nTheme:\n  Text Size: {typed}\n")
    assert "font-size: 13pt; line-height: 1.25" in stylesheet(fifth, "screen")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("text_size: 40pt", "from 7pt to 18pt"),
        ("text_size: large", "such as 13pt"),
        ("text_size: 13px", "such as 13pt"),
        ("text_sise: 13pt", 'did you mean "text_size"?'),
        ("accent: 'red; } body { display: none'", "hexadecimal"),
        ("tables: {padding_top: 2mm}", "in ems"),
        ("tables: roomy", "needs lines of the form"),
        ("frames: {foe: {line: wavy}}", "choose from solid"),
        ("sizes: {sheet: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}", "the limit is 10"),
        ("fonts: {text: Comic Sans}", "copy a .ttf or .otf"),
        ("fonts: {text: gone.ttf}", "check the name"),
        ("fonts: {text: damaged.ttf}", "cannot be read as a font"),
        ("fonts: {text: ../../outside.ttf}", "outside the campaign"),
        ("fonts: {text: {bold: FiraSansCondensed-Bold.ttf}}", 'needs "regular"'),
        ("extends: mine", "goes round in a loop"),
        ("extends: plian", 'did you mean "plain"?'),
    ],
)
def test_a_mistake_is_reported_once_with_its_line_even_in_an_unused_theme(fifth, text, message):
    fifth.write("themes/damaged.ttf", b"\0\1\0\0 not a font")
    fifth.write("themes/mine.yaml", f"columns: {{gap: 5mm}}\n{text}")
    problem = fifth.problem()
    assert "mine.yaml:2:" in problem
    assert message in problem


def test_a_theme_whose_only_key_is_mistyped_is_still_read_as_a_theme(fifth):
    fifth.write("themes/big.yaml", "font: Big.ttf")
    assert 'did you mean "fonts"?' in fifth.problem()


def test_text_size_outside_the_theme_says_where_it_goes(fifth):
    fifth.append("campaign.yaml", "\ntext_size: 13pt")
    assert "write theme: {text_size: 13pt}" in fifth.problem()


def test_a_setting_finds_its_font_in_themes_and_takes_other_spellings(fifth):
    fifth.write("themes/Mine.ttf", bundled_fonts()["FiraSansCondensed-Black.ttf"].read_bytes())
    fifth.append("campaign.yaml", '\ntheme: {fonts: {display: Mine.ttf}, font_size: 12, colors: {ink: "#003"}}')
    assert "font-size: 12pt; line-height: 1.25; color: #003" in stylesheet(fifth, "screen")


@pytest.mark.slow
def test_a_changed_font_rebuilds_and_leaves_no_old_files(fifth):
    fifth.append("campaign.yaml", "\ntheme: {fonts: {display: fonts/My Font.TTF}}")
    for weight in ("Black", "Thin"):
        font = bundled_fonts()[f"FiraSansCondensed-{weight}.ttf"].read_bytes()
        fifth.write("fonts/My Font.TTF", font)
        assert fifth.build().built == 1
    assets = snapshot(fifth.out / "assets")
    assert [data for name, data in assets.items() if re.search(r"/[0-9a-f]{20}\.ttf", name)] == [font]
    assert len([name for name in assets if name.startswith("gmfolio")]) == 2
    shutil.rmtree(fifth.out / "assets/fonts")
    assert fifth.build().built == 0
    shutil.rmtree(fifth.out / "assets")
    assert fifth.build().built == 1  # for its picture on the front page
    assert snapshot(fifth.out / "assets") == assets


def test_the_schema_takes_the_plain_theme_and_marks_a_mistyped_key(fifth):
    validator = jsonschema.Draft7Validator(json.loads(run("schema", fifth.root, "--kind", "theme").stdout))
    validator.validate(yaml.safe_load((THEMES / "plain.yaml").read_text(encoding="utf-8")))
    assert not validator.is_valid({"tables": {"paddin_top": "1em"}})


def test_the_manuals_example_theme_works(fifth):
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/themes.md").read_text(encoding="utf-8"), re.DOTALL)
    (example,) = (text for text in examples if text.startswith("# themes/"))
    fifth.write("themes/example.yaml", example)
    for name in re.findall(r"[\w-]+\.ttf", example):
        fifth.write(f"themes/{name}", bundled_fonts()["FiraSansCondensed-Black.ttf"].read_bytes())
    assert fifth.problems() == []
    assert fifth.build(theme="example", format="html").built == 1
