"""Units of measure: their spellings, and how many of one make another."""

from fractions import Fraction
from typing import NamedTuple


class Unit(NamedTuple):
    """Units of one family convert exactly. A month is no number of days, so it has its own."""

    name: str
    family: str
    size: int


# Each line: a size, then the unit's name and its other spellings. "_" stands for a space.
_FAMILIES = {
    "time": """1 second sec
        60 minute min
        3600 hour hr h
        86400 day night
        604800 week wk
        1209600 fortnight""",
    "calendar": """1 month
        12 year yr
        120 decade
        1200 century centuries""",
    "money": """1 cent ¢
        1 penny pence pennies p
        100 dollar $ buck usd
        100 euro € eur
        100 sterling £ quid gbp
        100 yen ¥
        100 rupee ₹
        100 ₩
        100 rouble ruble ₽
        100 lira ₺
        100 naira ₦
        100 peso ₱
        100 shekel ₪""",
    "length": """10 millimetre millimeter mm
        100 centimetre centimeter cm
        254 inch inches
        3048 foot feet ft
        9144 yard yd
        10000 metre meter m
        10000000 kilometre kilometer km
        2011680 furlong
        16093440 mile mi
        94607304725808000000 light_year lightyear ly""",
    "weight": """1600 milligram mg
        1600000 gram gramme g
        45359237 ounce oz
        725747792 pound lb
        1600000000 kilogram kilo kg
        10160469088 stone
        81283752704 hundredweight cwt
        1600000000000 tonne ton""",
    "volume": """1 millilitre milliliter ml cc
        1000 litre liter l""",
    "liquid": """1 pint
        2 quart
        8 gallon gal""",
    "area": """1 square_foot square_feet sq_ft sq_feet sq_foot sqft
        9 square_yard sq_yd
        43560 acre
        27878400 square_mile sq_mi sq_mile""",
    "metric area": """1 square_metre square_meter sq_m
        10000 hectare
        1000000 square_kilometre square_kilometer sq_km""",
    "speed": """1000000 kph km_per_h kilometres_per_hour kilometers_per_hour
        1609344 mph miles_per_hour
        1852000 knot""",
    "data": """1 kilobyte kb
        1000 megabyte mb
        1000000 gigabyte gb
        1000000000 terabyte tb""",
    "degrees": "1 degree ° °_c °_f degrees_c degrees_f degrees_celsius degrees_fahrenheit",
    "percent": "1 percent % per_cent percentage_point",
    "sound": "1 decibel db",
    "rate": "1 bpm beats_per_minute",
}


def _spellings() -> dict[str, Unit]:
    units: dict[str, Unit] = {}
    for family, lines in _FAMILIES.items():
        for line in lines.splitlines():
            size, *names = (word.replace("_", " ") for word in line.split())
            unit = Unit(names[0], family, int(size))
            units |= {name + "s": unit for name in names if len(name) > 1}
            units |= dict.fromkeys(names, unit)
    return units


UNITS = _spellings()
# Units whose size depends on the country or the trade, so that converting one is a guess.
LOCAL_SIZES = frozenset(["tonne", "hundredweight", "kilobyte", "megabyte", "gigabyte", "terabyte"])


def ratio(unit: Unit, into: Unit) -> Fraction | None:
    """How many of `into` make one `unit`, or None if they do not convert."""
    if unit.name == "pound" and into.family == "money":
        unit = UNITS["£"]
    if into.name == "pound" and unit.family == "money":
        into = UNITS["£"]
    other_currency = unit.size == into.size and unit != into
    if unit.family != into.family or other_currency:
        return None
    return Fraction(unit.size, into.size)
