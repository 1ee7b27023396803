"""A scene as the plain data that `gmfolio show` prints."""

from generator.commands.show.fight_report import FightReporter, Report, character_report, loot_report
from generator.core.version import JSON_FORMAT
from generator.model.roll_tables import RollRow, RollTable
from generator.model.scene import Contents
from generator.play.scenes.scene import RolledPerson, RolledRoom, RolledScene, RolledShop
from generator.play.tables.roll_tables import RolledTable, dice_and_spans


def scene_report(rolled: RolledScene, of_a_fight: FightReporter) -> Report:
    scene = rolled.scene
    return {
        "format": JSON_FORMAT,
        "kind": "scene",
        "id": scene.id,
        "name": scene.name,
        "game": scene.game.id,
        "seed": scene.settings.seed,
        "map": list(scene.map.rows) if scene.map else None,
        "rooms": [_room(room) for room in rolled.rooms],
        "hazards": _hazards(scene.contents),
        "loot": loot_report(rolled.finds),
        "people": [_person(person) for person in rolled.people],
        "shops": [_shop(shop) for shop in rolled.shops],
        "tables": [table_report(table) for table in rolled.tables],
        "clocks": [{"name": clock.name, "size": clock.size, "filled": clock.filled} for clock in scene.clocks],
        "encounters": [of_a_fight(fight) for fight in rolled.fights.values()],
    }


def _hazards(contents: Contents) -> list[Report]:
    return [{"name": hazard.name, "at": [str(square) for square in hazard.at]} for hazard in contents.hazards]


def _room(rolled: RolledRoom) -> Report:
    room = rolled.room
    return {
        "number": room.number,
        "label": room.label,
        "name": room.name,
        "cleared": room.cleared,
        "at": str(room.at) if room.at else None,
        "exits": [{"way": each.way, "direction": each.direction, "to": list(each.to)} for each in rolled.exits],
        "encounters": [booking.encounter.id for booking in room.contents.fights],
        "hazards": _hazards(room.contents),
        "loot": loot_report(rolled.finds),
        "people": [person.name for person in room.people],
    }


def _person(rolled: RolledPerson) -> Report:
    figures = character_report(rolled.figures) if rolled.figures else None
    return {"name": rolled.person.name, "figures": figures, "loot": loot_report(rolled.finds)}


def _shop(rolled: RolledShop) -> Report:
    stock = [{"name": each.ware.name, "price": each.ware.price, "count": each.count} for each in rolled.stock]
    return {"name": rolled.shop.name, "stock": stock}


def table_report(rolled: RolledTable) -> Report:
    results = [
        {"roll": roll, "drawn": [{"name": each.words, "count": each.count} for each in drawn]}
        for roll, _, drawn in rolled.results
    ]
    return _table(rolled.table) | {"results": results}


def _table(table: RollTable) -> Report:
    dice, spans = dice_and_spans(table)
    rows = [
        {
            "from": span.first,
            "to": span.last,
            "name": _name(row),
            "count": str(row.count) if row.count else None,
            "table": _table(row.table) if row.table else None,
        }
        for row, span in zip(table.rows, spans, strict=True)
    ]
    return {"name": table.name, "roll": str(dice), "rows": rows}


def _name(row: RollRow) -> str:
    return row.table.name if row.table else row.name or row.text
