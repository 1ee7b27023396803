"""Short names for content, which change whenever it does."""

import hashlib


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(part.encode(errors="backslashreplace") if isinstance(part, str) else part)
        hashed.update(b"\0")
    return hashed.hexdigest()[:32]
