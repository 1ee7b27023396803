"""The campaign's record of what is on paper already, which `gmfolio printed` writes."""

import json
import os
from collections.abc import Iterable

from generator.core import limits
from generator.core.problems import BadValue, Location
from generator.core.version import JSON_FORMAT
from generator.load.yaml.files import Folder, decode

PRINTED = "gmfolio-printed.json"


def read_printed(folder: Folder) -> tuple[str, ...] | None:
    """The keys of what has been printed, or None if there is no record."""
    path = folder.root / PRINTED
    if not os.path.lexists(path):
        return None
    try:
        record = json.loads(decode(folder.read(path, limits.PRINTED_BYTES)))
        if record["format"] > JSON_FORMAT:
            raise BadValue("a later gmfolio wrote this")
        if not isinstance(record["printed"], list) or not all(isinstance(key, str) for key in record["printed"]):
            raise TypeError
        return tuple(record["printed"])
    except BadValue as error:
        reason, line = str(error), 1
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        reason, line = "this record of what has been printed is damaged", getattr(error, "lineno", 1)
    folder.problems.error(Location(folder.source(path), line), f"{reason}; delete it to start the record afresh")
    return None


def printed_record(keys: Iterable[str]) -> str:
    return json.dumps({"generator": "gmfolio", "format": JSON_FORMAT, "printed": sorted(set(keys))}, indent=0) + "\n"
