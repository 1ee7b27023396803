"""All of the engine's own wording is in the catalogue, so that a translation is one file."""

import re
import shutil
import string

import pytest
import yaml

from generator.text import words
from tests.table import FIXTURES, ROOT, page_text, pdf_pages

CYRILLIC = "абцдефгхийклмнопярстужвьыз"
TO_CYRILLIC = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
# Dice, the letters of squares and copies, and the index's links are notation, not words.
NOTATION = re.compile(r"\d*d\d+|\b[A-Z]\d*\b|(?<=[Α-Ω])[A-Z]\b|\bPDF\b|\bHTML\b|\[\d+ (boxes|circles)\]")


def translated(value):
    if isinstance(value, dict):
        return {key: translated(each) for key, each in value.items()}
    if isinstance(value, list):
        return [translated(each) for each in value]
    return "".join(
        part if part.startswith("{") else part.translate(TO_CYRILLIC) for part in re.split(r"(\{\w+\})", value)
    )


@pytest.fixture
def translation(tmp_path, monkeypatch):
    """The catalogue, to be changed and then put to use by calling it."""

    def use(data):
        path = tmp_path / "words.yaml"
        path.write_text(yaml.safe_dump(data), encoding="utf-8")
        monkeypatch.setattr(words, "WORDS", path)
        words.catalogue.cache_clear()

    yield use
    words.catalogue.cache_clear()


def english():
    return yaml.load((ROOT / "content/words/en.yaml").read_bytes(), yaml.BaseLoader)


@pytest.mark.slow
def test_no_engine_word_escapes_a_pseudo_translation(table, translation):
    data = english()
    translation(data | {"language": "ru", **translated({key: data[key] for key in ("every_game", "messages")})})
    shutil.copytree(FIXTURES / "greek", table.root)
    table.build("foes/wolf.yaml", format="html")
    table.build(format="html", blank=True)
    table.build("sessions/night.yaml", only=["sessions", "screen"])
    pages = sorted(table.out.rglob("*.html"))
    assert len(pages) > 25
    texts = {page.relative_to(table.out).as_posix(): page_text(page) for page in pages}
    texts["cover and footers"] = " ".join(pdf_pages(table.out / "sessions/night.pdf"))
    texts["working"] = " ".join(each["working"] for each in table.show("characters/heroine.yaml")["values"].values())
    latin = {name: set(re.findall("[A-Za-z]+", NOTATION.sub("", text))) for name, text in texts.items()}
    assert {name: found for name, found in latin.items() if found} == {}
    assert all('<html lang="ru">' in page.read_text(encoding="utf-8") for page in pages)


def test_a_language_chooses_among_its_own_plural_forms(translation):
    data = english()
    data["plural_form"] = "n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1 : 2"
    data["messages"]["fight"]["foes"] = ["{count} wróg", "{count} wrogowie", "{count} wrogów"]
    translation(data)
    said = [words.say("fight.foes", count=count) for count in (1, 3, 5, 12, 22)]
    assert said == ["1 wróg", "3 wrogowie", "5 wrogów", "12 wrogów", "22 wrogowie"]


def test_every_message_that_the_code_names_is_in_the_catalogue():
    files = [*(ROOT / "generator").rglob("*.py"), *(ROOT / "templates").glob("*.html")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    groups = "|".join(english()["messages"])
    named = set(re.findall(rf'"((?:{groups})\.(?!html|yaml|css|pdf)\w+)"', source))
    assert len(named) > 150
    assert named - words.catalogue().messages.keys() == set()
