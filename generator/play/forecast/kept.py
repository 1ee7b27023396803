"""Keeping forecasts from one run to the next, in the user's own cache folder."""

import json
from collections.abc import Callable
from typing import Any

from generator.core.bundled import code_digest
from generator.core.digests import digest
from generator.core.problems import Problems
from generator.core.user_cache import read_from_cache, write_to_cache
from generator.text.words import catalogue

# Files are named by so much of a key, and each holds the latest, so there are never more than 4,096.
_DIGITS_IN_A_NAME = 3


def kept(inputs: str, work_out: Callable[[], Any], problems: Problems) -> Any:
    """Plain data. What gave an error is not kept, so that the error is given again."""
    key = digest(code_digest(), repr(catalogue().messages), inputs)
    name = f"forecasts/{key[:_DIGITS_IN_A_NAME]}"
    checksum, _, data = read_from_cache(name).partition(b"\n")
    if checksum != digest(key, data).encode():
        errors = problems.errors_seen
        data = json.dumps(work_out()).encode()
        if errors == problems.errors_seen:
            write_to_cache(name, digest(key, data).encode() + b"\n" + data)
    return json.loads(data)
