"""Importing a file that a test has made up, and small files in each tool's shape."""

import io
import json
import re
import zipfile

import pytest
from PIL import Image

from tests.table import SHARED, run

DATA = SHARED / "data"
needs_data = pytest.mark.skipif(not DATA.exists(), reason="needs the shared data")
MARKUP = re.compile(r"\{@|\[\[|\]\]|@UUID|@Embed|&Reference|</?(?:p|em|strong|span)\b|\*\*|<\$")


def saved(table, content, name):
    path = table.root.parent / name
    path.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str | bytes) else json.dumps(content, indent=1)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def imported(table, content, name="import.json", *options):
    return run("import", saved(table, content, name), "--into", table.root, *options)


def sample(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packing:
        for name, content in files.items():
            packing.writestr(name, content if isinstance(content, str | bytes) else json.dumps(content))
    return archive.getvalue()


def png(colour="red"):
    picture = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(picture, "PNG")
    return picture.getvalue()


def names(report, list_id):
    return [each["name"] for each in report["items"][list_id]]


def figures(report, *keys):
    return [report["values"][key]["value"] for key in keys]


def has_in_order(printed, text):
    words = iter(re.findall(r"[^\W_]+", printed))
    return all(word in words for word in re.findall(r"[^\W_]+", text))


def foundry_item(kind, name, effects=(), **system):
    return {"_id": re.sub(r"\W", "", name), "name": name, "type": kind, "system": system, "effects": list(effects)}


def effect(*changes, **more):
    listed = [{"key": f"system.{key}", "mode": mode, "value": value} for key, mode, value in changes]
    return {"name": "Effect", "transfer": True, "disabled": False, "changes": listed, **more}


def foundry_class(name="Fighter", levels=3, die="d10", rolls=None, **system):
    rolls = rolls or {str(level): "max" if level == 1 else "avg" for level in range(1, levels + 1)}
    advancement = [{"type": "HitPoints", "value": rolls}, *system.pop("advancement", [])]
    return foundry_item("class", name, levels=levels, hd={"denomination": die}, advancement=advancement, **system)


def foundry_actor(*items, kind="character", effects=(), **system):
    """STR 16, DEX 14, CON 14, INT 16, WIS 10 and CHA 8."""
    scores = dict(zip(("str", "dex", "con", "int", "wis", "cha"), (16, 14, 14, 16, 10, 8), strict=True))
    abilities = {key: {"value": score, "proficient": int(key in ("str", "con"))} for key, score in scores.items()}
    attributes = {"ac": {"calc": "default"}, "hp": {"max": None}, "movement": {"walk": 30}} | system.pop(
        "attributes", {}
    )
    system = {
        "abilities": abilities,
        "attributes": attributes,
        "traits": {"weaponProf": {"value": ["sim", "mar"]}},
    } | system
    return {"name": "Tam", "type": kind, "system": system, "items": list(items), "effects": list(effects)}


def beyond_modifier(kind, subject, value=None, **more):
    return {"type": kind, "subType": subject, "value": value, "friendlySubtypeName": subject.title(), **more}


def beyond_character(name="Fighter", level=3, die=10, modifiers=(), **more):
    """With the same scores as foundry_actor."""
    return {
        "name": "Tam",
        "baseHitPoints": die + (level - 1) * (die // 2 + 1),
        "stats": [{"id": number, "value": score} for number, score in enumerate((16, 14, 14, 16, 10, 8), 1)],
        "race": {"fullName": "Human", "weightSpeeds": {"normal": {"walk": 30}}},
        "classes": [{"id": 1, "level": level, "isStartingClass": True, "definition": {"name": name, "hitDice": die}}],
        "modifiers": {"feat": list(modifiers), "class": [beyond_modifier("proficiency", "martial-weapons")]},
    } | more


def fivetools_monster(**more):
    return {
        "name": "Bog Warden",
        "source": "HB",
        "size": ["M"],
        "type": {"type": "humanoid", "tags": ["toadfolk"]},
        "alignment": ["L", "NX", "C", "E"],
        "ac": [{"ac": 14, "from": ["{@item hide armor|phb}"]}, {"ac": 16, "condition": "with {@spell barkskin}"}],
        "hp": {"average": 26, "formula": "4d8 + 8"},
        "speed": {"walk": 20, "swim": 40, "fly": {"number": 10, "condition": "(hover)"}},
        **dict(zip(("str", "dex", "con", "int", "wis", "cha"), (16, 14, 14, 8, 15, 7), strict=True)),
        "skill": {"sleight of hand": "+4"},
        "resist": ["acid", {"resist": ["piercing"], "note": "from nonmagical attacks"}],
        "cr": "2",
        "trait": [{"name": "Amphibious", "entries": ["The warden breathes air and water."]}],
        "action": [
            {"name": "Spear", "entries": ["{@atk mw,rw} {@hit 5} to hit. {@h}6 ({@damage 1d6 + 3}) piercing damage."]},
            {"name": "Croak {@recharge 5}", "entries": ["{@dc 12} or be {@condition deafened||unable to hear}."]},
        ],
    } | more
