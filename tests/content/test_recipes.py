"""The recipes in the manual, run as they are written."""

import re

import pytest
import yaml

from tests.table import ROOT

MANUAL = (ROOT / "docs/recipes.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"```yaml\n# games/(\w+).yaml\n(.*?)```", MANUAL, re.DOTALL))
# For each: what a foe needs, and words of the character's sheet and of the fight sheet.
PRINTS = {
    "fate": ({"skills": {"Fight": 1}}, "Physical stress [1|2|3|4] Consequences [Mild 2|Moderate 4|Severe 6]", "[1|2]"),
    "heist": ({}, "Healing 4", "[9 boxes]"),
    "bag": ({"stamina": 5, "initiative": 3}, "Stamina 18", "6 tokens"),
    "passes": ({"stats": {"REA": 2, "INT": 2}}, "Initiative 10", "3d6 + 10"),
    "pushed": ({}, "31% 50%", "pre-dealt"),
    "degrees": ({"level": 1}, "Attack +8", "60 XP against budgets of trivial 10"),
    "skirmish": ({"health": 5, "weapons": [{"name": "Claw", "damage": "d4"}]}, "Spear", "The party wins"),
}


def test_every_recipe_is_tried():
    assert RECIPES.keys() == PRINTS.keys()


@pytest.mark.parametrize("name", PRINTS)
def test_a_recipe_passes_its_examples_and_prints(own, name):
    foe, on_the_sheet, in_the_fight = PRINTS[name]
    table = own(RECIPES[name])
    table.write("characters/ada.yaml", yaml.safe_dump(yaml.safe_load(RECIPES[name])["examples"][0]["character"]))
    table.write("encounters/den.yaml", yaml.safe_dump({"party": ["ada"], "foes": [{"name": "Imp", "count": 2, **foe}]}))
    assert table.problems() == []
    assert on_the_sheet in table.printed("characters/ada")
    assert in_the_fight in table.printed("encounters/den/gm")
