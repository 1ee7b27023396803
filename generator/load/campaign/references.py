"""The text of an entry that names a scene, a fight, or part of an adventure."""

from generator.load.yaml.nodes import Mapping, Node, Scalar
from generator.text.names import fold


def reference_in(entry: Node) -> str:
    """A heading with a colon in it has been read as a key and its value."""
    if isinstance(entry, Mapping) and len(entry.pairs) == 1:
        [(key, value)] = entry.pairs.values()
        if isinstance(value, Scalar) and (fold(key.text) == "use" or "#" in key.text):
            return value.text if fold(key.text) == "use" else f"{key.text}: {value.text}"
    return entry.text if isinstance(entry, Scalar) else ""
