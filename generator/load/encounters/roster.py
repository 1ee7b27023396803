"""Reading who takes part in an encounter."""

from dataclasses import replace

from generator.core.problems import Location
from generator.dice.rolls import Dice
from generator.load.campaign.campaign import CHARACTER_KINDS, Campaign
from generator.load.characters import character as characters
from generator.load.characters.library import Library
from generator.load.characters.loot import WeightedTables
from generator.load.keys.characters import CharacterKeys
from generator.load.keys.encounters import RosterKeys
from generator.load.keys.key import names_of
from generator.load.yaml.form import Form, comma_members
from generator.load.yaml.nodes import Mapping, Node, Scalar
from generator.load.yaml.scalars import read_scalar
from generator.model.encounter import ALLIES, FOES, PARTY, RosterEntry
from generator.model.followers import players_entries
from generator.model.maps.squares import Square, parse_square
from generator.text.names import counted, fold


class RosterReader:
    def __init__(self, campaign: Campaign, library: Library, cast: characters.Cast | None = None) -> None:
        """`cast` has those who can be named, if they are more than the campaign's."""
        self.cast = cast or campaign
        self.campaign, self.library, self.game, self.problems = campaign, library, library.game, campaign.problems
        self.tables = WeightedTables(self.library)
        self.character_keys = characters.keys_of_a_character(self.game)
        self.entry_keys = (*names_of(RosterKeys), *self.character_keys)
        self._sides = {side: side for side in (PARTY, ALLIES, FOES)}

    def entries(self, node: Node | None, side: str, player: bool = False) -> tuple[RosterEntry, ...]:
        listed = characters.listed_characters(node, self.entry_keys, self.problems)
        entries = (self.entry(name, body, side, player) for name, body in listed if not self._is_plain_text(name, body))
        return tuple(entry for entry in entries if entry)

    def _is_plain_text(self, name: Scalar | None, body: Node) -> bool:
        """Such a row is for rolling on in a scene. A fight draws from the others."""
        keys = set(body.pairs) if isinstance(body, Mapping) and not name else set()
        return self.tables.drawing and keys - {RosterKeys.weight.name, CharacterKeys.secret.name} == {"text"}

    def entry(self, name: Scalar | None, body: Node, side: str, player: bool) -> RosterEntry | None:
        form = characters.listed_form(body, self.game, self.problems, "an entry")
        if self.tables.drawing:  # in a table, a weight is the row's
            form.games_keys = form.games_keys - {RosterKeys.weight.name}
        own_side, table = RosterKeys.side.read(form, side), RosterKeys.table.node(form)
        at = comma_members(RosterKeys.at.node(form))
        is_auto = len(at) == 1 and isinstance(at[0], Scalar) and fold(at[0].text) == "auto"
        arrival = RosterKeys.arrives.read(form, Dice((), 1))
        entry = RosterEntry(
            key=RosterKeys.id.read(form, ""),
            where=name.where if name else body.where,
            side=self._sides.setdefault(fold(own_side), own_side),
            player=player,
            count=RosterKeys.count.read(form, Dice((), 1)),
            at=() if is_auto else self._squares(at),
            finds_its_place=is_auto,
            hidden=RosterKeys.hidden.read(form, False),
            arrives=arrival.lowest,
            arrival_roll=arrival if arrival.handfuls else None,
            group=RosterKeys.group.read(form, ""),
            weight=RosterKeys.weight.read(form, 1),
        )
        if entry.at and not (entry.count.lowest <= len(entry.at) <= entry.count.highest or table or form.failed):
            message = f"at gives {counted(len(entry.at), 'square')} but count is {entry.count}"
            self.problems.error(entry.at[0][1], f"{message}; give each its own square")
        if table:
            title = CharacterKeys.name.read(form, table.text if isinstance(table, Scalar) else "table")
            rows = self.tables.read(table, lambda rows: self.entries(rows, entry.side, player))
            form.finish()
            return replace(entry, key=entry.key or title, table=rows)
        return self._with_its_character(entry, name, form)

    def _with_its_character(self, entry: RosterEntry, name: Scalar | None, form: Form) -> RosterEntry:
        # A slip in a player's name must not bring a creature of the bestiary to the table in their place.
        is_named = entry.player and name and not CharacterKeys.use.is_in(form) and not CharacterKeys.stats.is_in(form)
        if name and is_named and not self.campaign.find(name, CHARACTER_KINDS, "character or foe"):
            return entry
        kind = "character" if entry.player else "foe"
        character = characters.read_listed_character(form, name, kind, self.library, self.cast)
        if not character:
            return entry
        key = entry.key or CharacterKeys.name.read(form, "") or character.id
        notes = character.notes if CharacterKeys.notes.is_in(form) else ""
        entry = replace(entry, key=key, character=character, notes=notes)
        if not entry.player or character.where.source != form.where.source:
            return entry
        used = characters.file_used(form, name, self.campaign)
        changes_to = self.campaign.used(used, self.library) if used.text else None
        return replace(entry, as_written=character, changes_to=changes_to)

    def _squares(self, nodes: list[Node]) -> tuple[tuple[Square, Location], ...]:
        read = ((read_scalar(each, parse_square, self.problems, RosterKeys.at.name), each.where) for each in nodes)
        return tuple((square, where) for square, where in read if square is not None)


def usual_party(campaign: Campaign, library: Library) -> tuple[RosterEntry, ...]:
    """The players whom campaign.yaml names."""
    node = campaign.usual_party(library.game)
    return players_entries(RosterReader(campaign, library).entries(node, PARTY, player=True))
