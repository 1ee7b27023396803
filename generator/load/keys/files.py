"""The keys that any file may have, and a theme's."""

from typing import Any, Literal, get_args, get_origin

from generator.core import limits
from generator.load.keys.json_schema import FLAG, TEXT, TEXTS, Json, SchemaParts, either, mapping_of, needs, one_of
from generator.load.keys.key import Key
from generator.load.keys.shapes.nested import Nested
from generator.load.keys.shapes.of_the_game import cards_schema, house_rules_schema
from generator.load.keys.shapes.plain import Choice, Choices, Flag, Margin, Name, Whole
from generator.model.settings import BRING, CHOICES, LEAVE_OUT
from generator.model.themes.lengths import Sizes
from generator.model.themes.theme import Font, Theme
from generator.model.themes.theme_parts import is_group, parts_of, quantity_of

KIND_FOLDERS = {
    "characters": "character",
    "foes": "foe",
    "encounters": "encounter",
    "scenes": "scene",
    "sessions": "session",
}
_NONE = {"no": "none"}
_OTHER_NAMES_FOR_PIECES = {
    "gm": "fight_sheets",
    "keys": "scene_keys",
    "gm screen": "screen",
    "character sheets": "sheets",
    "tiles": "maps",
    "map tiles": "maps",
    "grid": "blank_tiles",
    "blank grid": "blank_tiles",
    "deck": "initiative_cards",
    "items": "item_cards",
    "spares": "spare_cards",
    "standees": "tokens",
}
THEME_ALIASES = {"text_size": ("font_size",), "colours": ("colors",)}


class FileKeys:
    format = Key(Whole(1), "The version of the file format.")
    kind = Key(Choice(KIND_FOLDERS.values()), "What this file is, if its folder does not say.")
    game = Key(Name(), "The game's id; see gmfolio games.")


class ThemeKeys:
    """A theme also has a key for each field of `Theme`."""

    format = FileKeys.format
    kind = Key(Choice(["theme"]), "What this file is.")
    name = Key(Name(), "For your own reference.")
    extends = Key(Name(), "The theme to start from.", aliases=("use",))

    @staticmethod
    def games_keys(parts: SchemaParts) -> Json:
        return theme_keys(Theme)


def _theme_setting(parts: SchemaParts) -> Json:
    extends = dict.fromkeys((ThemeKeys.extends.name, *ThemeKeys.extends.aliases), TEXT)
    return either(mapping_of(theme_keys(Theme) | extends), TEXT)


class SettingKeys(FileKeys):
    """Each is named after the field of `Settings` that it sets."""

    seed = Key(Whole(-limits.NUMBER), "The same seed gives the same rolls.", "2")
    paper = Key(Choice(CHOICES["paper"], {"us letter": "letter"}), "The paper's size.")
    ink = Key(Choice(CHOICES["ink"]), "low drops colour and fills.")
    duplex = Key(
        Choice(CHOICES["duplex"], {"long edge": "long", "short edge": "short", **_NONE}),
        "The edge that your printer flips on.",
        "long",
    )
    card_backs = Key(Choice(CHOICES["card_backs"], _NONE), "fold puts each card's back beside its front.")
    square_size = Key(
        Choice(CHOICES["square_size"], {"1 in": "inch", "1 inch": "inch", "25 mm": "25mm"}),
        "The side of a square on the play-size map.",
    )
    tokens = Key(Choice(CHOICES["tokens"], _NONE), "What to cut out for each combatant.")
    health_style = Key(
        Choice(CHOICES["health_style"], {"write in": "box", "ticks": "circles"}),
        "Whether health is a box to write in or circles to tick. auto leaves it to the game.",
    )
    units = Key(
        Choice(CHOICES["units"], {"imperial": "game", "feet": "game", "metres": "metric", "meters": "metric"}),
        "metric reads and prints a game in feet as 1.5 m to the square.",
        "metric",
    )
    margin = Key(Margin(), "How far text keeps from the edges of the paper.", "15mm")
    booklet = Key(Flag(), "Each night also gets the GM's pages as a booklet.")
    sheet = Key(Choice(CHOICES["sheet"]), "How a print job has a fight: in a box if brief, or on its own full sheet.")
    bring = Key(
        Choices({name: (name,) for name in BRING}, {"cards": "deck", "initiative_cards": "deck"}),
        "What a brief fight brings to a print job after all.",
    )
    leave_out = Key(
        Choices(LEAVE_OUT, _OTHER_NAMES_FOR_PIECES),
        "Kinds of piece that print jobs drop, because you have your own.",
        "[tents, ruler]",
    )
    unmapped = Key(Flag(), "Lead with range bands instead of squares.")
    players_roll = Key(Flag(), "Leave the players' totals blank, or leave a deck or bag for the table to draw from.")
    forecast = Key(Flag(), "no leaves out how each fight is likely to go.", "no")
    cards = Key(Nested(cards_schema), "The lists whose items get cards.")
    house_rules = Key(Nested(house_rules_schema, "house-rules"), "Changes what the game assumes.")
    theme = Key(
        Nested(_theme_setting, "theme-setting"),
        "The look of the pages, and the size of their type.",
        "{text_size: 13pt}",
    )


def theme_keys(group: type) -> Json:
    return {
        name: _theme_part(part.type)
        for part in parts_of(group)
        for name in (part.name, *THEME_ALIASES.get(part.name, ()))
    }


def _theme_part(annotation: Any) -> Json:
    if annotation is Font:
        return either(mapping_of(theme_keys(Font)) | needs("regular"), TEXT)
    if is_group(annotation):
        return mapping_of(theme_keys(annotation))
    if annotation == Sizes:
        return TEXTS
    if annotation is bool:
        return FLAG
    if get_origin(annotation) is Literal:
        return one_of(get_args(annotation))
    quantity = quantity_of(annotation)
    return TEXT | {"description": f"From {quantity.limits}."} if quantity else TEXT
