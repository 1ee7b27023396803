"""The keys of campaign.yaml and of a game night."""

from generator.core import limits
from generator.load.keys.encounters import PASSAGES, ROSTER, SearchKeys
from generator.load.keys.files import SettingKeys
from generator.load.keys.json_schema import TEXTS, either
from generator.load.keys.key import Key, mapping
from generator.load.keys.scenes import BOOKINGS, ROLL_TABLES
from generator.load.keys.shapes.nested import ONE_OR_MORE, Nested
from generator.load.keys.shapes.plain import Day, Flag, Name, Prose, Secret, Whole

_OFF_SCRIPT = Nested(lambda parts: either(mapping(parts, SearchKeys), TEXTS))


class ScreenKeys(SettingKeys):
    """Those that campaign.yaml and a session both have."""

    name = Key(Name(), "The title.")
    notes = Key(Prose(), "Notes for the GM screen.")
    secret = Key(Secret(), "Printed for the GM alone.")
    panels = Key(PASSAGES, "More panels for the GM screen.", "\n  - {name: Rumours, text: Your own notes.}")
    tables = Key(ROLL_TABLES, "Tables to roll on, for the GM screen.")


class CampaignKeys(ScreenKeys):
    party = Key(ROSTER, "Who plays, where a night or a fight does not say.")
    cleared = Key(ONE_OR_MORE, "Parts of adventures that nights give one line, as in mill#The Loft.")


class SessionKeys(ScreenKeys):
    date = Key(Day(), "When it is played. Nights are in the order of their dates.", "2027-01-15")
    played = Key(Flag(), "It is over, so its paper stays as it was.")
    party = Key(ROSTER, "Tonight's party, which replaces those of its encounters.")
    encounters = Key(BOOKINGS, "Tonight's scenes and fights, in order.")
    off_script = Key(_OFF_SCRIPT, "Adds a page of creatures, rolls and names, for what nobody planned.", "yes")
    variants = Key(Whole(1, limits.TABLES), "How many tables play this night. Each gets its own rolls and print job.")
