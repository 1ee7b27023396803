"""Reading a date as people write it."""

import re
from contextlib import suppress
from datetime import date, datetime

from generator.core.problems import BadValue
from generator.text.names import quoted

_FORMS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


def parse_date(text: str) -> date:
    """1/2/2027 is refused, since it is January in one country and February in the next."""
    words = " ".join(re.findall(r"\w+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)))
    for form in _FORMS:
        with suppress(ValueError):
            return datetime.strptime(words, form).date()
    raise BadValue(f"{quoted(text)} is not a date; write the year, the month and the day, as in 2027-01-15")
