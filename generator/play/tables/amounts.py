"""Rolling the dice that lead the name of a find, as in "2d6 x 10 gp"."""

import re

from generator.core.problems import BadValue
from generator.dice.notation import parse_dice
from generator.dice.seeded import Roller
from generator.text.numerals import show_number

_DICE = r"(?:[0-9]+[dD]|d)(?:[0-9]+|%)!?(?:k[hl]?[0-9]+)?"
_TIMES = r"(?: ?[xX×*] ?[0-9]+(?:,[0-9]{3})*)?"
# A sign with a space on one side only belongs to the name, as in "2d6 +1 arrows".
_MORE = rf"(?:(?:[-+−]| [-+−] )(?:{_DICE}|[0-9]+){_TIMES})*"
_LEADING_DICE = re.compile(
    rf"(?P<dice>(?:{_DICE}|\({_DICE}{_MORE}\)){_TIMES}{_MORE})(?: +|(?=[a-z]{{2}}))(?P<rest>\S.*)", re.DOTALL
)


def with_amount_rolled(name: str, roller: Roller) -> str:
    """Empty if the dice come to nothing."""
    if not (found := _LEADING_DICE.fullmatch(name)):
        return name
    try:
        amount = roller.roll(parse_dice(found["dice"]))
    except BadValue:
        return name
    rest = found["rest"]
    between = " × " if rest[0].isdigit() or rest[0] in "+-−" else " "
    return f"{show_number(amount)}{between}{rest}" if amount > 0 else ""
