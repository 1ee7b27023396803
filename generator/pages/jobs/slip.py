"""The slip that ends a night's job. It asks what the form for after the night asks, in the same order."""

from itertools import groupby

from generator.document.blocks import Block, Header, Paragraph, Row, Table
from generator.document.documents import Document, Flow, gm_document
from generator.document.spans import NO_BREAK, Rich, Text, Ticks, WriteIn, bold, joined, plain, small
from generator.pages.figures.tracks import ticks
from generator.pages.wording.messages import under_heading
from generator.pages.wording.private import find_name
from generator.play.between_nights.stages import Stage, finds_in, stages_in, worth_of
from generator.play.between_nights.standing import health_now, passing_fields, rows_of_boxes, ways_to_level
from generator.play.figures.character import CharacterFigures
from generator.play.night import Night
from generator.text.numerals import show_number
from generator.text.words import say

MOST_BOXES_TO_TICK = 10
_LONGEST_UNBROKEN = 40
_BETWEEN = " · "


def slip(night: Night, path: str) -> Document | None:
    screen = night.screen
    blocks = (*_cleared(night), *_rewards(night), *_players(night), *_found(night))
    if not blocks:
        return None
    header = Header(say("slip.title", night=screen.name), plain(say("slip.purpose")), say("page.gm_only"))
    page = Flow("sheet", header, blocks, piece="slip")
    return gm_document(path, "screen", say("piece.slip"), screen.name, page, screen.game, screen.settings)


def _box_for(words: str) -> Rich:
    return Ticks(1), Text(f"{NO_BREAK}{words}", unbroken=len(words) <= _LONGEST_UNBROKEN)


def _experience_name(night: Night) -> str:
    game = night.screen.game
    return game.label_of(game.between_nights.experience.field) if game.between_nights.experience else ""


def stages_by_place(night: Night) -> list[tuple[str, list[Stage]]]:
    """After a scene's rooms, fights that stand alone need a title too, or they would pass for more rooms."""
    places: list[tuple[str, list[Stage]]] = []
    for name, stages in groupby(stages_in(night), lambda stage: stage.within.name if stage.within else ""):
        title = say("slip.in_no_room") if places and not name else name
        places.append((title, list(stages)))
    return places


def _cleared(night: Night) -> list[Block]:
    blocks: list[Block] = []
    for place, stages in stages_by_place(night):
        blocks += [Paragraph(bold(place), leads=True)] if place else []
        rows = (Row((joined(" ", ((Ticks(1),), plain(stage.name), _worth(stage, night))),)) for stage in stages)
        blocks.append(Table((), tuple(rows), in_columns=True))
    return under_heading(say("slip.cleared"), blocks)


def _worth(stage: Stage, night: Night) -> Rich:
    total = worth_of(stage.fights)
    return small(f"{show_number(total)}{NO_BREAK}{_experience_name(night)}") if total else ()


def _rewards(night: Night) -> list[Block]:
    parts, rests = [], night.screen.game.between_nights.rests
    if name := _experience_name(night):
        parts.append(joined(" ", (bold(say("slip.each", name=name)), (WriteIn("word"),))))
    if rests:
        choices = (say("slip.no_rest"), *(rest.label for rest in rests))
        parts.append(joined(" ", (bold(say("slip.rest")), joined(_BETWEEN, map(_box_for, choices)))))
    return under_heading(say("slip.afterwards"), list(map(Paragraph, parts)) if night.party else [])


def _players(night: Night) -> list[Block]:
    has_conditions = any(each.temporary for each in night.screen.game.lists.values())
    labels = (health.label for player in night.party if (health := health_now(player)))
    columns: dict[str, list[Rich]] = {
        say("slip.who"): [bold(player.name) for player in night.party],
        next(labels, ""): list(map(_health, night.party)),
        say("slip.used"): list(map(_boxes, night.party)),
        say("screen.conditions"): [(WriteIn("phrase"),) if has_conditions else () for _ in night.party],
        say("slip.level_up"): [(Ticks(1),) if ways_to_level(player) else () for player in night.party],
    }
    kept = {label: cells for label, cells in columns.items() if any(cells)}
    rows = tuple(Row(cells) for cells in zip(*kept.values(), strict=True))
    return under_heading(say("screen.party"), [Table(tuple(map(plain, kept)), rows)] if rows else [])


def _health(player: CharacterFigures) -> Rich:
    if not (health := health_now(player)):
        return ()
    return joined(NO_BREAK, ((WriteIn("tally"),), small(say("slip.of", most=health.most)) if health.most else ()))


def _boxes(player: CharacterFigures) -> Rich:
    parts: list[Rich] = [
        (Text(f"{player.game.label_of(key)}{NO_BREAK}"), WriteIn(), *small(NO_BREAK + say("slip.was", amount=amount)))
        for key, amount in passing_fields(player).items()
    ]
    for each in rows_of_boxes(player).values():
        label = Text(f"{each.label}{NO_BREAK}", unbroken=len(each.label) <= _LONGEST_UNBROKEN)
        if each.size <= MOST_BOXES_TO_TICK:
            parts.append((label, *ticks(each.size, "boxes", each.marked, each.box_names)))
        else:
            parts.append((label, WriteIn(), *small(NO_BREAK + say("slip.left_of", most=each.size))))
    return joined(_BETWEEN, parts)


def _found(night: Night) -> list[Block]:
    if not night.party:
        return []
    names = [plain(find_name(find)) for find in finds_in(night).values()]
    other = joined(" ", (plain(say("slip.anything_else")), (WriteIn("sums"),)))
    rows = tuple(Row((name, (WriteIn("phrase"),))) for name in (*names, other))
    headers = plain(say("slip.what")), plain(say("slip.taken_by"))
    return under_heading(say("slip.found"), [Table(headers, rows)])
