"""The GM's key to a scene: its map, and all that is in it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from generator.document.blocks import Block, Columns, Frame, Header, Heading, Lines, MapKey, Paragraph, Row, Table
from generator.document.documents import Document, Flow, gm_document
from generator.document.spans import Ticks, bold, joined, plain, small
from generator.model.scene import Clock, Contents, Hazard, Scene
from generator.pages.fights.brief import pointer_to_a_fight
from generator.pages.fights.party_notes import scenes_party_notes
from generator.pages.handouts import letter_titles
from generator.pages.scenes.exits import exits_of
from generator.pages.scenes.people import person_blocks
from generator.pages.scenes.roll_tables import titled_tables
from generator.pages.scenes.shops import shop_blocks
from generator.pages.sheets.stat_blocks import wanderers_block
from generator.pages.wording.messages import labelled, sentence, under_heading
from generator.pages.wording.private import loot_line, secret_text
from generator.pages.wording.prose import in_metres, prose, prose_blocks, read_aloud
from generator.pages.wording.terms import length_words, scene_name
from generator.play.figures.game_figures import GameFigures
from generator.play.maps.room_maps import scale_in_squares, with_hazards_marked
from generator.play.scenes.scene import RolledRoom, RolledScene
from generator.play.tables.loot import Find
from generator.rules.distance import SQUARES
from generator.text.words import listing, say


def scene_key(
    rolled: RolledScene, path: str, boxes: Mapping[str, Frame] | None = None, creatures: Sequence[Frame] | None = None
) -> Document:
    """A night gives `boxes` for its brief fights, by their keys, and its own stat blocks in place of the wanderers'."""
    scene, rules, unused = rolled.scene, rolled.rules, dict(boxes or {})
    top = [
        *read_aloud(scene.contents.read_aloud, rules),
        *_map(scene),
        *_contents(scene.contents, rolled.finds, rolled, unused),
    ]
    sections = [block for room in rolled.rooms for block in _room(room, rolled, unused)]
    sections += [block for person in rolled.people for block in person_blocks(person, rules)]
    sections += [block for shop in rolled.shops for block in shop_blocks(shop, rules)]
    sections += _clocks(scene.clocks, rules) + _handouts(scene, rules) + scenes_party_notes(rolled)
    for title, blocks in titled_tables(rolled.tables, rules):
        sections += [Heading(title), *blocks]
    sections += map(wanderers_block, rolled.wanderers) if creatures is None else creatures
    if sections:
        top.append(Columns(tuple(sections), keeps_order=True))
    header = Header(scene_name(scene), plain(_subtitle(rolled)), say("page.gm_only"))
    flow = Flow("sheet", header, tuple(top), piece="scene_keys")
    document = gm_document(path, "gm", say("document.scene_key"), scene_name(scene), flow, scene.game, scene.settings)
    return replace(document, of_a_scene=True)


def head_count(scene: Scene) -> str:
    counts = {"rooms": scene.rooms, "people": scene.people, "shops": scene.shops, "fights": scene.fights}
    return ", ".join(say(f"scene.{key}", count=len(things)) for key, things in counts.items() if things)


def _subtitle(rolled: RolledScene) -> str:
    return " · ".join(filter(None, (rolled.scene.subtitle or head_count(rolled.scene), _scale(rolled))))


def _scale(rolled: RolledScene) -> str:
    """The foes' speeds and ranges are in the game's squares, which may not be the map's."""
    scene, rules = rolled.scene, rolled.rules
    length = in_metres(scene.scale) if rules.is_metric else scene.scale
    usual = length_words(rules.get("square"), rules) if scene.map and scene.game.unit != SQUARES else ""
    if length and usual and scale_in_squares(scene.scale, rules) != 1 and (scene.fights or rolled.wanderers):
        return say("scene.two_scales", length=length, in_fights=usual)
    return say("scene.scale", length=length or usual) if length or usual else ""


def _map(scene: Scene) -> list[Block]:
    if not (ground := scene.ground):
        return []
    plan = with_hazards_marked(ground.map, ground.hazards)
    numbers = tuple((room.label, room.at) for room in scene.rooms if room.at)
    return [MapKey(plan, plan.shown, rooms=numbers, stands_alone=True)]


def _room(rolled: RolledRoom, scene: RolledScene, boxes: dict[str, Frame]) -> list[Block]:
    room = rolled.room
    title = f"{room.label} · {room.name}" if room.name else say("scene.room", number=room.label)
    exits = exits_of(rolled, scene.labels)
    if room.cleared:
        return [Paragraph(joined(" ", (sentence("scene.cleared", name=title), exits)))]
    blocks = read_aloud(room.contents.read_aloud, scene.rules)
    blocks += labelled("scene.here", plain(listing([person.name for person in room.people])))
    blocks += _contents(room.contents, rolled.finds, scene, boxes) + ([Paragraph(exits)] if exits else [])
    return [Heading(plain(title)), *(blocks or [Lines(1)])]


def _contents(contents: Contents, finds: Iterable[Find], scene: RolledScene, boxes: dict[str, Frame]) -> list[Block]:
    """All but what is read aloud. The first room to name a fight takes its box."""
    blocks = prose_blocks(contents.text, scene.rules)
    for booking in contents.fights:
        if booking.encounter.cleared:
            blocks.append(Paragraph(sentence("scene.cleared", name=booking.encounter.name)))
        elif booking.key in boxes:
            blocks.append(boxes.pop(booking.key))
        else:
            blocks.append(pointer_to_a_fight(scene.fights[booking.key]))
    blocks += [_hazard(hazard, scene.rules) for hazard in contents.hazards]
    return blocks + labelled("private.secret", prose(contents.secret, scene.rules)) + loot_line(finds, scene.rules)


def _hazard(hazard: Hazard, rules: GameFigures) -> Paragraph:
    name, squares = hazard.name or say("scene.hazard"), listing([str(square) for square in hazard.at])
    title = sentence("scene.hazard_at", name=name, squares=squares) if squares else bold(f"{name.rstrip('.')}.")
    return Paragraph(joined(" ", (title, prose(hazard.text, rules), secret_text(hazard.secret, rules))))


def _clocks(clocks: tuple[Clock, ...], rules: GameFigures) -> list[Block]:
    rows = []
    for clock in clocks:
        name = joined(" ", (bold(clock.name), small(say("scene.slices", count=clock.size))))
        face = Ticks(clock.size, "clock", (clock.filled,))
        rows.append(Row(((face,), joined("\n", (name, prose(clock.text, rules))))))
    return [Heading(plain(say("scene.clocks", count=len(rows)))), Table((), tuple(rows))] if rows else []


def _handouts(scene: Scene, rules: GameFigures) -> list[Block]:
    """To tick off as they are handed over."""
    blocks: list[Block] = []
    for handout, title in zip(scene.handouts, letter_titles(scene.handouts), strict=True):
        secret = secret_text(handout.secret, rules)
        blocks.append(Paragraph(joined(" ", ((Ticks(1),), plain(handout.name), small(title), secret))))
    return under_heading(say("piece.handouts"), blocks)
