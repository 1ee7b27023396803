"""Reading a game night, and applying its party, seed and print settings to its scenes and fights."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.load.campaign.campaign import Campaign
from generator.load.campaign.kinds import PLACE_KINDS
from generator.load.campaign.passages import check_copies, read_passages
from generator.load.campaign.settings import read_house_rules
from generator.load.encounters.bookings import find_booked, read_booking
from generator.load.encounters.encounter import check_positions
from generator.load.encounters.roster import RosterReader, usual_party
from generator.load.encounters.searches import read_off_script
from generator.load.keys.key import Key
from generator.load.keys.nights import SessionKeys
from generator.load.nights.adventures import Excerpt, with_adventures_read
from generator.load.nights.printed_record import read_printed
from generator.load.scenes.roll_tables import read_roll_tables
from generator.load.scenes.scene import in_its_room, read_scene
from generator.load.yaml.files import file_id
from generator.load.yaml.form import Form, text_members
from generator.load.yaml.nodes import Node
from generator.model.adventure import Adventure
from generator.model.character import Character
from generator.model.encounter import PARTY, Booking, Encounter, RosterEntry, most_heads
from generator.model.followers import players_entries
from generator.model.roll_tables import RollTable
from generator.model.scene import Scene
from generator.model.session import Episode, Listed, PlayedNight, Screen, Session, Visit, place_of
from generator.model.settings import CHOICES, Settings
from generator.model.themes.theme import Theme
from generator.rules.game import Game
from generator.text.names import fold, label_for

_ALWAYS_IMPOSED = (SessionKeys.paper.name, SessionKeys.ink.name, SessionKeys.duplex.name)
_IMPOSED_IF_GIVEN = (
    *CHOICES,
    SessionKeys.unmapped.name,
    SessionKeys.cards.name,
    SessionKeys.bring.name,
    SessionKeys.margin.name,
)


class SessionReader:
    def __init__(self, campaign: Campaign, form: Form, game: Game) -> None:
        self.campaign, self.form, self.game = campaign, form, game
        self.settings = campaign.read_settings(form, game)
        self.own_rules = read_house_rules(form, game)
        self.library = campaign.library(game, self.settings)
        party = SessionKeys.party.node(form)
        listed = RosterReader(campaign, self.library).entries(party, PARTY, player=True)
        self.party = None if party is None else players_entries(listed)
        self.cleared: list[Encounter] = []  # those that it lists itself

    def _imposed(self, settings: Settings, *keys: Key[Any]) -> Settings:
        """One print job has one paper, ink and duplex; other settings change only if the night gives them."""
        given = filter(self.form.has, (*_IMPOSED_IF_GIVEN, *(key.name for key in keys)))
        changes: dict[str, Any] = {name: getattr(self.settings, name) for name in (*_ALWAYS_IMPOSED, *given)}
        house_rules = {**settings.house_rules, **self.own_rules}
        theme = self.campaign.themes.at_margin(self._theme_over(settings.theme), changes.get("margin", settings.margin))
        return replace(settings, house_rules=house_rules, theme=theme, **changes)

    def _theme_over(self, own: Theme) -> Theme:
        """Whoever has larger print than the rest of the campaign keeps it, since they may not be able to read less."""
        themes, node = self.campaign.themes, SessionKeys.theme.node(self.form)
        if node is None or SessionKeys.theme.name in self.campaign.forced:
            return own
        tonight, usual = themes.setting(node, own), self.campaign.settings(self.game).theme
        if own.text_size > max(usual.text_size, tonight.text_size):
            return themes.at_size(tonight, own.text_size)
        return tonight

    def sheets(self, places: Sequence[Encounter | Scene | Adventure]) -> tuple[dict[str, Character], tuple[str, ...]]:
        """The players with tonight's settings, and the ids of those whose sheets differ from their own files'."""
        party, altered = {}, []
        for key, character in self._players(places).items():
            party[key] = replace(character, id=key, settings=self._imposed(character.settings))
            if party[key] != character or character.where.source.path.stem != key:
                altered.append(key)
        return party, tuple(altered)

    def _players(self, places: Sequence[Encounter | Scene | Adventure]) -> dict[str, Character]:
        """Each as their sheet has them, by its id. With no party of its own, a night has those of its places."""
        entries = self.party if self.party is not None else self._party_of(places)
        players: dict[str, Character] = {}
        for entry in players_entries(entries):
            if entry.character:
                players.setdefault(entry.sheet_id, self._on_their_sheet(entry, entry.character))
        return players

    def _party_of(self, places: Sequence[Encounter | Scene | Adventure]) -> Sequence[RosterEntry]:
        """When every fight has been won, those who won them still play."""
        won = (each.encounter for place in places if isinstance(place, Scene) for each in place.all_fights)
        entries = [entry for place in places for entry in place.party]
        entries = entries or [entry for fight in (*self.cleared, *won) for entry in fight.party]
        return entries or usual_party(self.campaign, self.library)

    def _on_their_sheet(self, entry: RosterEntry, character: Character) -> Character:
        """What a fight changes of a player holds for that fight alone. A guest's notes are their own."""
        file = entry.changes_to
        if self.party is None:
            return file if file and file.name == character.name else character
        return character if file or not entry.notes else replace(character, public_notes=entry.notes)

    def programme(self, node: Node | None) -> list[Listed]:
        """After each scene or adventure come its fights, but for any that the night lists itself or has had already."""
        entries = with_adventures_read(text_members(node, self.campaign.problems), self.campaign)
        listed = [each if isinstance(each, Excerpt) else self._listed(each) for each in entries]
        own = {each.encounter.id: each for each in reversed(listed) if isinstance(each, Booking)}
        taken = {booking.key for booking in own.values()}
        programme: list[Listed] = []
        for each in listed:
            if isinstance(each, Booking) and each.encounter.cleared:
                self.cleared.append(each.encounter)
            elif isinstance(each, Booking):
                programme.append(each)
            elif isinstance(each, Excerpt):
                episode = self._episode(each)
                programme += [episode, *episode.adventure.fights]
            elif each:
                scene = each.with_fights(lambda booking: own.get(booking.encounter.id) or self._tonights(booking))
                scene = replace(scene, settings=self._imposed(scene.settings, SessionKeys.seed))
                programme += [Visit(scene, scene != each), *(fight for fight in scene.fights if fight.key not in taken)]
                taken |= {fight.key for fight in scene.fights}
        return programme

    def _episode(self, excerpt: Excerpt) -> Episode:
        adventure = excerpt.taken.with_fights(self._tonights)
        adventure = replace(adventure, settings=self._imposed(adventure.settings, SessionKeys.seed))
        return Episode(adventure, altered=adventure != excerpt.whole)

    def _listed(self, node: Node) -> Booking | Scene | None:
        path, form = find_booked(self.campaign, node, PLACE_KINDS)
        if not path:
            return None
        if self.campaign.index.kind_of(path) == "scene":
            form.finish()
            return read_scene(self.campaign, path, self.game)
        booking = read_booking(self.campaign, path, form, self.game)
        encounter = in_its_room(self.campaign, booking.encounter) if booking else None
        return self._tonights(replace(booking, encounter=encounter)) if booking and encounter else None

    def _tonights(self, booking: Booking) -> Booking:
        original = booking.encounter
        encounter = replace(
            self._with_party(original),
            settings=self._imposed(original.settings, SessionKeys.seed, SessionKeys.players_roll),
            own_rules={**original.own_rules, **self.own_rules},
        )
        if (room := encounter.from_a_room) and room.ground and SessionKeys.seed.is_in(self.form):
            # The night's seed draws the scene's map anew.
            encounter = replace(
                encounter, from_a_room=replace(room, ground=replace(room.ground, seed=self.settings.seed))
            )
        if encounter.party != original.party and encounter.map:
            check_positions(encounter, self.campaign.problems)
        return Booking(encounter, booking.variant, encounter != original)

    def _as_played(self, tonight: RosterEntry, in_fight: RosterEntry) -> Character | None:
        """A bare name says only who is here, so what the encounter says of them still holds."""
        changed = tonight.character and tonight.character.where.source == self.form.where.source
        return tonight.character if changed else in_fight.character

    def _with_party(self, encounter: Encounter) -> Encounter:
        """Whoever was in the fight already keeps their place in it."""
        if self.party is None:
            return encounter
        tonight = {fold(entry.key): entry for entry in self.party}
        party = [
            replace(
                entry,
                character=self._as_played(present, entry),
                at=present.at or entry.at,
                finds_its_place=entry.finds_its_place or (present.finds_its_place and bool(encounter.map)),
            )
            for entry in encounter.party
            if (present := tonight.pop(fold(entry.key), None))
        ]
        # What the night says of a newcomer is on its screen.
        newcomers = (replace(entry, notes="", as_written=None) for entry in tonight.values())
        party += (entry if encounter.map else replace(entry, at=(), finds_its_place=False) for entry in newcomers)
        absent = _names(encounter.party) - _names(tuple(party))
        others = tuple(entry for entry in encounter.others if fold(entry.owner) not in absent)
        absent |= set(encounter.awaited) - _names(tuple(party)) - {PARTY} - _names(others)
        ambush, holder = (
            None if each and fold(each.text) in absent else each for each in (encounter.ambush, encounter.initiative)
        )
        return replace(encounter, party=tuple(party), others=others, ambush=ambush, initiative=holder)


def _names(entries: tuple[RosterEntry, ...]) -> set[str]:
    return {
        fold(name) for e in entries for name in (e.key, *((e.character.name, e.character.id) if e.character else ()))
    }


def read_session(campaign: Campaign, path: Path) -> Session | PlayedNight | None:
    if not (opened := campaign.open_file(path, "a session", ("session",))):
        return None
    form, game = opened
    name, day = SessionKeys.name.read(form, label_for(file_id(path))), SessionKeys.date.read(form, None)
    if SessionKeys.played.read(form, False):
        return PlayedNight(file_id(path), name, form.where, game, day)
    reader = SessionReader(campaign, form, game)
    programme = reader.programme(SessionKeys.encounters.node(form))
    places = list(map(place_of, programme))
    party, altered = reader.sheets(places)
    for place in (each for each in places if not isinstance(each, Adventure)):
        players = most_heads(place.party) if isinstance(place, Encounter) else len(party)
        check_copies(place, players, (SessionKeys.party.node(form) or form).where, campaign.problems)
    of_the_scenes = [table for place in places if isinstance(place, Scene) for table in place.tables]
    tables = SessionKeys.tables.node(form)
    if form.failed:
        tables = None  # they may name those of a scene that could not be read
    own = campaign.screen or Screen("", form.where, game, reader.settings)
    off_script = read_off_script(SessionKeys.off_script.node(form), campaign, reader.library)
    conditions = {key: reader.library.every(each) for key, each in game.lists.items() if off_script and each.temporary}
    screen = Screen(
        name=name,
        where=form.where,
        game=game,
        settings=reader.settings,
        party=tuple(party.values()),
        programme=tuple(_for_a_party_of(len(party), each) if isinstance(each, Visit) else each for each in programme),
        cleared=tuple(dict.fromkeys(each.name for each in reader.cleared)),
        panels=own.panels + read_passages(form, SessionKeys.panels, campaign.pictures),
        tables=campaign_tables(campaign) + read_roll_tables(tables, campaign, reader.library, of_the_scenes),
        notes="\n\n".join(filter(None, (own.notes, SessionKeys.notes.read(form, "")))),
        secret="\n\n".join(filter(None, (own.secret, SessionKeys.secret.read(form, "")))),
        glossaries=campaign.glossaries(game, game.layout.screen_sections),
        off_script=off_script,
        conditions=conditions,
        campaign=campaign.name,
    )
    variants = SessionKeys.variants.read(form, 0)
    form.finish()
    printed = read_printed(campaign.folder)
    return None if form.failed else Session(file_id(path), screen, day, altered, variants, printed)


def campaign_tables(campaign: Campaign) -> tuple[RollTable, ...]:
    """Those that are on every screen."""
    if not (campaign.game and campaign.tables):
        return ()
    return read_roll_tables(campaign.tables, campaign, campaign.library(campaign.game))


def _for_a_party_of(players: int, visit: Visit) -> Visit:
    scene = visit.scene
    if not players or players == scene.players or all(handout.copies for handout in scene.handouts):
        return visit
    handouts = tuple(replace(handout, copies=handout.copies or players) for handout in scene.handouts)
    return Visit(replace(scene, handouts=handouts), altered=True)
