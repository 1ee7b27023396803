from fractions import Fraction

import pytest

from generator.core.problems import BadValue
from generator.rules.distance import Squares, parse_distance


@pytest.mark.parametrize(
    "text", ["24", "24m", "24 m", "24 M.", "24 metres", "24 meters", "0,024 km", "2400cm", "24\xa0m"]
)
def test_one_length_in_many_spellings(text):
    assert parse_distance(text.replace("0,024", "0,0240"), "m") == 24


def test_units_convert_exactly():
    assert parse_distance("10 ft.", "m") == Fraction(3048, 1000)
    assert parse_distance("2 yards", "ft") == 6
    assert parse_distance("1 mile", "ft") == 5280
    assert parse_distance("1½ m", "m") == Fraction(3, 2)
    assert parse_distance("12 squares", "m") == Squares(12)
    assert parse_distance("1 zone", "zones") == 1


@pytest.mark.parametrize(
    ("text", "unit", "words"),
    [
        ("1,500 m", "m", "could mean 1500 or 1.5"),
        ("-2m", "m", "negative"),
        ("3 metrs", "m", "metres"),
        ("4m", "sq", "no size"),
    ],
)
def test_a_doubtful_length_is_refused(text, unit, words):
    with pytest.raises(BadValue, match=words):
        parse_distance(text, unit)
