"""Reading a scene."""

from pathlib import Path

from generator.load.campaign.campaign import Campaign
from generator.load.campaign.kinds import PLACE_KINDS
from generator.load.campaign.passages import check_copies, read_passages
from generator.load.encounters.roster import RosterReader
from generator.load.keys.key import given, names_of
from generator.load.keys.scenes import ClockKeys, SceneKeys, ShopKeys, WareKeys
from generator.load.maps.maps import read_map
from generator.load.scenes.fights_in_rooms import with_rooms_for_its_fights
from generator.load.scenes.people import PeopleReader
from generator.load.scenes.roll_tables import read_roll_tables
from generator.load.scenes.rooms import RoomReader
from generator.load.yaml.files import file_id
from generator.load.yaml.form import Form, named_forms
from generator.load.yaml.nodes import is_empty
from generator.model.encounter import PARTY, Encounter
from generator.model.followers import players_entries
from generator.model.scene import Clock, Room, Scene, Shop, Ware
from generator.rules.game import Game
from generator.text.names import in_words, label_for


def read_scene(campaign: Campaign, path: Path, fallback: Game | None = None) -> Scene | None:
    if path not in campaign.scenes and (scene := _read(campaign, path, fallback)):
        campaign.scenes[path] = scene
    return campaign.scenes.get(path)


def in_its_room(campaign: Campaign, encounter: Encounter | None) -> Encounter | None:
    """A fight that takes its map from a room, as the scene that names it has it. Any other is as it was."""
    if not (encounter and encounter.from_a_room):
        return encounter
    errors = campaign.problems.errors_seen
    scenes = (read_scene(campaign, path, encounter.game) for path in campaign.index.files_of(("scene",)))
    found = {
        scene.name: each.encounter
        for scene in scenes
        if scene
        for each in scene.all_fights
        if each.encounter.id == encounter.id
    }
    if len(found) == 1:
        return next(iter(found.values()))
    if found:
        message = (
            f"this fight is in {in_words(list(found))}, so it cannot take its map from one; give it a map of its own"
        )
        campaign.problems.error(encounter.from_a_room.where, message)
    elif errors == campaign.problems.errors_seen:
        message = (
            f"no scene names this fight, so it has no room; add encounter: {encounter.id} to one of a scene's rooms"
        )
        campaign.problems.error(encounter.from_a_room.where, message)
    return None


def _read(campaign: Campaign, path: Path, fallback: Game | None) -> Scene | None:
    if not (opened := campaign.open_file(path, "a scene", PLACE_KINDS, fallback)):
        return None
    form, game = opened
    keys, problems = SceneKeys, campaign.problems
    battle_map = read_map(keys.map.node(form), campaign.pictures)
    settings = campaign.read_settings(form, game)
    library = campaign.library(game, settings)
    people = PeopleReader(campaign, library)
    room_reader = RoomReader(campaign, library, battle_map, keys.map.node(form))
    people.of_the_scene(keys.people.node(form))
    rooms = room_reader.rooms(keys.rooms.node(form), people)
    shops = named_forms(keys.shops.node(form), problems, names_of(ShopKeys), ShopKeys.stock.name, "a shop")
    clocks = named_forms(keys.clocks.node(form), problems, names_of(ClockKeys), ClockKeys.size.name, "a clock")
    party = campaign.usual_party(game) if is_empty(own_party := keys.party.node(form)) else own_party
    scene = Scene(
        id=file_id(path),
        name=keys.name.read(form, label_for(file_id(path))),
        where=form.where,
        game=game,
        settings=settings,
        left_out=settings.leave_out if keys.leave_out.is_in(form) else (),
        contents=room_reader.contents(form),
        public_name=keys.public_name.read(form, ""),
        subtitle=keys.subtitle.read(form, ""),
        party=players_entries(RosterReader(campaign, library).entries(party, PARTY, player=True)),
        map=battle_map,
        scale=keys.scale.read(form, ""),
        entrance=_entrance(form, rooms),
        rooms=rooms,
        people=tuple(people.everyone),
        shops=tuple(_shop(title, entry) for title, entry in shops),
        tables=read_roll_tables(keys.tables.node(form), campaign, library),
        clocks=tuple(_clock(title, entry) for title, entry in clocks),
        handouts=read_passages(form, keys.handouts, campaign.pictures),
    )
    scene = with_rooms_for_its_fights(scene, problems) if not form.failed else scene
    form.finish()
    if handouts := keys.handouts.node(form):
        check_copies(scene, scene.players, handouts.where, problems)
    return None if form.failed else scene


def _entrance(form: Form, rooms: tuple[Room, ...]) -> int | None:
    node, label = SceneKeys.entrance.node(form), SceneKeys.entrance.read(form, "")
    if not (node and label):
        return rooms[0].number if rooms else None
    wanted = label.lstrip("0").casefold()
    by_label = (room.number for room in rooms if room.label.casefold() == wanted)
    number = next(by_label, None) or next((room.number for room in rooms if str(room.number) == wanted), None)
    if not number:
        form.problems.error(node.where, f"there is no room {label}; give the number of the room that the party enters")
    return number


def _shop(title: str, form: Form) -> Shop:
    stock = ShopKeys.stock.node(form)
    wares = named_forms(stock, form.problems, names_of(WareKeys), WareKeys.price.name, "a thing for sale")
    shop = Shop(
        name=ShopKeys.name.read(form, title),
        stock=tuple(_ware(name, entry) for name, entry in wares),
        **given(form, ShopKeys.read_aloud, ShopKeys.text, ShopKeys.secret, ShopKeys.style),
    )
    form.finish()
    if not shop.name:
        form.require(ShopKeys.name.name, "The smithy")
    return shop


def _ware(title: str, form: Form) -> Ware:
    ware = Ware(
        name=WareKeys.name.read(form, title),
        **given(form, WareKeys.price, WareKeys.count, WareKeys.text, WareKeys.secret, WareKeys.hidden),
    )
    form.finish()
    if not ware.name:
        form.require(WareKeys.name.name, "Rope")
    return ware


def _clock(title: str, form: Form) -> Clock:
    clock = Clock(
        name=ClockKeys.name.read(form, title),
        size=ClockKeys.size.read(form, 0),
        filled=ClockKeys.filled.read(form, 0),
        text=ClockKeys.text.read(form, ""),
    )
    form.finish()
    if not clock.size:
        form.require(ClockKeys.size.name, "6")
    if not clock.name:
        form.require(ClockKeys.name.name, "The alarm is raised")
    if clock.filled > clock.size and not form.failed:
        form.problems.error(form.where, f"this clock has {clock.size} slices, so {clock.filled} cannot be filled")
    return clock
