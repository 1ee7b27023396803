"""What one table's night turns into: the documents that are its own, and all that its print job takes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.build.plan.adventures import adventure_documents, adventure_sources
from generator.build.plan.places import fight_documents, fight_folder, fight_sources, scene_documents, scene_sources
from generator.build.plan.subjects import home_of
from generator.document.documents import Document
from generator.layout.pieces.tiles import poster_size
from generator.layout.typeset import typeset
from generator.model.encounter import Booking
from generator.model.maps.battlemap import BattleMap, blank_map
from generator.model.session import Episode
from generator.model.settings import RUN_FROM, SHOP
from generator.pages.fights.brief import brings
from generator.pages.fights.initiative_deck import party_deck
from generator.pages.jobs.gm_pages import assumptions_in, gm_pages, pointing_to_the_screen
from generator.pages.jobs.jobs import JobSource, Poster
from generator.pages.jobs.pieces import needless_in
from generator.pages.jobs.shop import poster, size_in_words
from generator.pages.jobs.slip import slip
from generator.pages.kit.public import public_fight, public_scene
from generator.pages.kit.table_kit import grid_pages
from generator.pages.off_script import off_script_page
from generator.pages.screen import gm_screen
from generator.play.adventure import RolledAdventure
from generator.play.fights.fight import Fight
from generator.play.night import Night
from generator.play.scenes.scene import RolledScene
from generator.text.words import say


@dataclass(frozen=True)
class PreparedNight:
    documents: list[Document]
    sources: list[JobSource]
    for_a_booklet: list[JobSource]  # the GM's pages, each with its own assumptions, since a booklet has no screen
    posters: tuple[Poster, ...]


def prepare_night(night: Night, home: str) -> PreparedNight:
    own_pages, index = gm_pages(night, home, lambda sheet: len(typeset(_as_in_the_job(sheet, night))) == 1)
    assumed = tuple(assumptions_in(list(own_pages.values())))
    documents = [gm_screen(night, f"{home}/screen", index, assumed)]
    for_a_booklet = []
    if off_script := off_script_page(night, f"{home}/off-script"):
        documents.append(off_script)
        for_a_booklet.append(JobSource(off_script.path, document=replace(off_script, path=f"{off_script.path}-half")))
    # Several tables end in several ways, which one campaign cannot take in.
    if not night.screen.table and (to_fill_in := slip(night, f"{home}/slip")):
        documents.append(to_fill_in)
    grid = _one_grid_for(night)
    shared, replaced = _for_every_fight(night, grid, home)
    documents += shared
    # With fewer than two decks in the job, the night's own party cards are only a file to print apart.
    without = () if "party_cards" in replaced else ("party_cards",)
    sources = [JobSource(document.path, without) for document in documents]
    for place, (altered, (gm, *others)) in enumerate(_programme(night, home, replaced)):
        documents += altered
        sources += others
        if document := own_pages.get(place):
            for_a_booklet.append(gm._replace(document=document))
            sources.append(gm._replace(document=_as_in_the_job(document, night)))
        else:
            sources.append(gm._replace(without=RUN_FROM))
    posters = list(_posters(night, grid, home))
    each_once = {each.path: each for each in (*documents, *posters)}  # a night may list a fight twice
    listed = {
        Poster(f"{each.path.rpartition('/')[2]}.pdf", size_in_words(*poster_size(each))): None for each in posters
    }
    return PreparedNight(list(each_once.values()), sources, for_a_booklet, tuple(listed))


def _as_in_the_job(gm_document: Document, night: Night) -> Document:
    has_a_screen = "screen" not in night.screen.settings.leave_out
    return pointing_to_the_screen(gm_document) if has_a_screen else gm_document


def _for_every_fight(night: Night, grid: BattleMap | None, home: str) -> tuple[list[Document], tuple[str, ...]]:
    """What is printed once for them all, and the kinds of piece that it stands in for."""
    documents, replaced = [], []
    combats = [fight for fight in night.fights if fight.has_foes]
    with_a_deck = [fight for fight in combats if brings(fight, "deck")]
    listed = with_a_deck if len(with_a_deck) > 1 else combats
    if len(listed) > 1 and (cards := party_deck(listed, night.screen, f"{home}/party-cards")):
        documents.append(cards)
        replaced += ["party_cards"] if len(with_a_deck) > 1 else []
    if grid:
        documents.append(grid_pages(grid, night.screen, f"{home}/grid"))
        replaced.append("blank_tiles")
    return documents, tuple(replaced)


def _programme(
    night: Night, home: str, replaced: tuple[str, ...]
) -> Iterator[tuple[list[Document], tuple[JobSource, ...]]]:
    """For all that it lists: its documents if the night has altered it, and its sources, the GM's first."""
    for listed, rolled in zip(night.screen.programme, night.programme, strict=True):
        prefix = f"{home}/" if listed.altered else ""
        if isinstance(listed, Booking):
            assert isinstance(rolled, Fight)
            folder = fight_folder(prefix + home_of(listed.encounter), rolled)
            altered = fight_documents(rolled, folder) if listed.altered else []
            yield altered, fight_sources(folder, replaced + needless_in(rolled))
        elif isinstance(listed, Episode):
            assert isinstance(rolled, RolledAdventure)
            folder = prefix + home_of(listed.adventure)
            yield adventure_documents(rolled, folder) if listed.altered else [], adventure_sources(folder)
        else:
            assert isinstance(rolled, RolledScene)
            folder = prefix + home_of(listed.scene)
            yield scene_documents(rolled, folder) if listed.altered else [], scene_sources(rolled, folder)


def _one_grid_for(night: Night) -> BattleMap | None:
    """A blank grid that holds each of the night's, if there are several and it is no larger than they are together."""
    maps = (fight.encounter.map for fight in night.fights)
    grids = [each for each in maps if each and each.is_blank]
    if len(grids) < 2:
        return None
    width, height = max(grid.width for grid in grids), max(grid.height for grid in grids)
    is_a_saving = width * height <= sum(grid.width * grid.height for grid in grids)
    return blank_map(f"{width}x{height}") if is_a_saving else None


def _posters(night: Night, grid: BattleMap | None, home: str) -> Iterator[Document]:
    """One for each map that the job has. They are numbered, since a file's name may give a fight away."""
    maps = {grid: say("document.grid")} if grid else {}
    for rolled in night.programme:
        if isinstance(rolled, RolledAdventure):
            continue
        place = public_fight(rolled) if isinstance(rolled, Fight) else public_scene(rolled)
        left_out = rolled.scene.left_out if isinstance(rolled, RolledScene) else ()
        if place.map and _kind_of(place.map) not in left_out and not (grid and place.map.is_blank):
            maps.setdefault(place.map, place.name)
    wanted = (pair for pair in maps.items() if _kind_of(pair[0]) not in night.screen.settings.leave_out)
    for number, (battle_map, name) in enumerate(wanted, 1):
        if document := poster(battle_map, name, f"{home}/{SHOP}/poster-{number}", night.screen):
            yield document


def _kind_of(battle_map: BattleMap) -> str:
    return "blank_tiles" if battle_map.is_blank else "maps"
