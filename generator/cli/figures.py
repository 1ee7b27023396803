"""`show` for people: each figure with its working."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from generator.core.problems import safe_for_terminal
from generator.text.names import counted

Report = Mapping[str, Any]


def describe(report: Report) -> Iterator[str]:
    if report["kind"] == "adventure":
        yield from found_in(report)
        return
    seed = f", seed {report['seed']}" if "seed" in report else ""
    yield f"{report['name']} ({report['kind']}, {report['game']}{seed})"
    if report.get("played"):
        yield "  It has been played, so its rolls are on its paper alone."
    elif report["kind"] == "session":
        for table in report.get("variants", [report]):
            if table["variant"]:
                yield f"  Table {table['variant']}"
            for part in (*table["adventures"], *table["scenes"], *table["encounters"]):
                yield from _indented(describe(part))
    elif report["kind"] == "scene":
        yield from _indented(_scene(report))
    elif report["kind"] == "encounter":
        for variant in report.get("variants", [report]):
            yield from _indented(_encounter(variant))
    elif report["kind"] == "entry":
        yield from _indented(_values(report["values"]))
    else:
        yield from _indented(_character(report))


def found_in(adventure: Report) -> Iterator[str]:
    yield f"{safe_for_terminal(adventure['name'])} (adventure, {counted(len(adventure['sections']), 'section')})"
    yield from _indented(_findings(adventure))


def _findings(adventure: Report) -> Iterator[str]:
    for section in adventure["sections"]:
        foes = (_counted(foe) + (" (no number)" if foe["count"] is None else "") for foe in section["foes"])
        if section["foes"]:
            yield f"{section['title']}: {', '.join(foes)}"
    if adventure["stat_blocks"]:
        yield f"Stat blocks: {', '.join(adventure['stat_blocks'])}"
    if adventure["unmatched"]:
        yield "In bold, but no creature's name:"
    for (file, section), names in groupby(adventure["unmatched"], lambda name: (name["file"], name["section"])):
        first, *others = names
        listed = ", ".join(dict.fromkeys(name["name"] for name in (first, *others)))
        yield f"  {section or adventure['name']} ({file}:{first['line']}): {listed}"


def _indented(lines: Iterator[str]) -> Iterator[str]:
    return ("  " + "".join(char if char.isprintable() else " " for char in line).rstrip() for line in lines)


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "?" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)


def _values(values: Report) -> Iterator[str]:
    shown = {
        key: figure for key, figure in values.items() if figure["working"] != "none" or figure["value"] is not None
    }
    width = max(map(len, shown), default=0)
    for key, figure in shown.items():
        value = f"{_text(figure['value'])} {figure['unit'] or ''}".strip()
        # The JSON has 1d8 for what was typed as d8.
        is_plain = _text(figure["value"]) in (spelled := figure["working"].replace("−", "-"), f"1{spelled}")
        working = "" if is_plain else figure["working"]
        notes = "".join(f"  [{note}]" for note in figure.get("notes", ()))
        yield f"{key:<{width}}  {value:<10}  {working}{notes}"


def _character(report: Report) -> Iterator[str]:
    yield from _values(report["values"])
    for name, items in report["items"].items():
        for item in items:
            yield f"{name}: {item['name']}"
            yield from _indented(_values(item["values"]))
    for name, rows in report["charts"].items():
        yield f"chart {name}: " + ", ".join(f"{given}: {_text(value)}" for given, value in rows.items())
    for name, track in report["tracks"].items():
        marks = "".join(f", {_text(count)} {mark}" for mark, count in track["marks"].items())
        yield f"track {name}: {_text(track['size'])}{marks}"


def _encounter(report: Report) -> Iterator[str]:
    if report["variant"]:
        yield f"Variant {report['variant']}"
    if difficulty := report["difficulty"]:
        yield f"Difficulty: {difficulty['level']} ({difficulty['cost']})"
    if report["distance"] is not None:
        yield f"Distance: {_text(report['distance'])}"
    orders = [(f"Order {number}", order) for number, order in enumerate(report["orders"], 1)]
    rounds = report["rounds"] or ([report["first_round"]] if report["first_round"] else [])
    for title, order in [(f"Round {number}", order) for number, order in enumerate(rounds, 1)] + orders:
        yield title
        yield from map(_slot, order)
    for event in report["events"]:
        total = "" if event["total"] is None else f" on {event['total']}"
        every = f", then every {event['every']}" if event["every"] else ""
        yield f"Event: {event['name']}{total}, in round {_text(event['rounds'])}{every}"
    for combatant in report["combatants"]:
        yield f"{combatant['name']} ({combatant['side']})"
        yield from _indented(_character(combatant))
    yield from _loot(report)


def _slot(slot: Report) -> str:
    outcome = slot["card"] or ("" if slot["total"] is None else slot["total"])
    rolled = f"  rolled {slot['roll']}" if slot["roll"] is not None else ""
    drawn = f"  drew {_text(slot['drawn'])}" if len(slot["drawn"]) > 1 else ""
    tie = f"  tie: {slot['tie']}" if slot["tie"] else ""
    return f"  {outcome:>4}  {', '.join(slot['names'])}{rolled}{drawn}{tie}"


def _faces(row: Report) -> str:
    return str(row["from"]) if row["from"] == row["to"] else f"{row['from']} to {row['to']}"


def _counted(thing: Report) -> str:
    return str(thing["name"]) if thing["count"] is None else f"{thing['name']} × {thing['count']}"


def _loot(holder: Report) -> Iterator[str]:
    return (f"Loot: {_counted(find)}" for find in holder["loot"])


def _scene(report: Report) -> Iterator[str]:
    for room in report["rooms"]:
        yield f"Room {room['number']}: {room['name']}" + (f" at {room['at']}" if room["at"] else "")
        yield from _indented(_room(room))
    yield from _loot(report)
    for person in report["people"]:
        yield f"Person: {person['name']}"
        if person["figures"]:
            yield from _indented(_character(person["figures"]))
    for shop in report["shops"]:
        yield f"Shop: {shop['name']}"
        yield from _indented(f"{_counted(ware)}  {ware['price']}" for ware in shop["stock"])
    for table in report["tables"]:
        yield f"Table: {table['name']}, {table['roll']}"
        yield from _indented(f"{_faces(row)}: {_counted(row)}" for row in table["rows"])
        for result in table["results"]:
            yield f"  rolled {result['roll']}: {', '.join(map(_counted, result['drawn']))}"
    yield from (f"Clock: {clock['name']}, {clock['filled']} of {clock['size']}" for clock in report["clocks"])
    yield from (f"Fight: {fight['name']}" for fight in report["encounters"])


def _room(room: Report) -> Iterator[str]:
    for way_out in room["exits"]:
        leads_to = f" to {_text(way_out['to'])}" if way_out["to"] else ""
        yield f"{way_out['way'].replace('_', ' ')} {way_out['direction']}{leads_to}"
    yield from _loot(room)
