from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.puzzle.figures import figure_at, is_decimal, pieces
from workbench.puzzle.scale import Scale, scale_of


@pytest.mark.parametrize(
    ("values", "kind", "numbers"),
    [
        ("9:30am; 12 noon; 1 p.m.", "time", [570, 720, 780]),
        ("11pm; midnight; 1:30am", "time", [1380, 1440, 1530]),
        ("1am; 11pm; 10pm", "time", [1500, 1380, 1320]),
        ("5am; 10pm", "time", [300, 1320]),
        ("11:00; 12:00; 1:00", "time", [660, 720, 780]),
        ("April 13th; 18 May", "date", [103, 138]),
        ("Dec 30; Dec 31; Jan 1", "date", [364, 365, 366]),
        ("Nov; Dec; January", "month", [11, 12, 13]),
        ("March; Jan; Feb", "month", [3, 1, 2]),
        ("Sat; Sun; Mon", "weekday", [6, 7, 8]),
        ("Sunday; Wednesday; Friday", "weekday", [0, 3, 5]),
        ("Friday; Monday; Thursday", "weekday", [5, 8, 11]),
        ("first; 2nd; twenty-first", "ordinal", [1, 2, 21]),
        ("$25,000; $30k; $2 million", "number", [25_000, 30_000, 2_000_000]),
        ("50¢; $1.25", "number", [Fraction(1, 2), Fraction(5, 4)]),
        ("Mach 2.3; Mach 3", "number", [Fraction(23, 10), 3]),
        ("90 minutes; 2 hours; 1 hour 15 minutes", "number", [90, 120, 75]),
        ("5'6\"; 6 ft; 5 ft 2 in", "number", [66, 72, 62]),
        ("1½; 2; 2 1/4", "number", [Fraction(3, 2), 2, Fraction(9, 4)]),
        ("-5°C; 3°C", "number", [-5, 3]),
        ("44 BC; 14 AD", "number", [-44, 14]),
        ("1 point; 2 points", "number", [1, 2]),
        ("6 weeks; 2 months", "place", [1, 2]),
        ("$9; €5", "place", [1, 2]),
        ("2/3 cup; 1/3 cup", "place", [1, 2]),
        ("AV-435; GX-13", "place", [1, 2]),
        ("May; Ida", "place", [1, 2]),
        ("Feb 30; Feb 1", "place", [1, 2]),
        ("9999999999999999; 1", "place", [1, 2]),
    ],
)
def test_the_first_scale_that_fits(values, kind, numbers):
    scale = scale_of(values.split("; "))
    assert scale == Scale(kind, tuple(numbers))
    assert list(map(type, scale.numbers)) == list(map(type, numbers))


@pytest.mark.parametrize(
    ("text", "number", "rest"),
    [
        ("negative 5 points", -5, "points"),
        ("5 degrees below zero", -5, ""),
        ("€1 000 more", 1000, "more"),
        ("1\u202f250,50 more", Fraction(2501, 2), "more"),
        ("1'000 francs", 1000, "francs"),
        ("₹1,00,000 less", 100_000, "less"),
        ("2 lakh less", 200_000, "less"),
        ("1.000.000 more", 10**6, "more"),
        ("1.000,5 more", Fraction(2001, 2), "more"),
        ("2,5 kg more", Fraction(5, 2), "more"),
        ("0.125 more", Fraction(1, 8), "more"),
        ("1,2,3", 1, ", 2 , 3"),
        ("1, 200 more", 1, ", 200 more"),
        ("100-200", 100, "200"),
        ("2 tenths of a point higher", Fraction(1, 5), "point higher"),
        ("a quarter of an hour later", Fraction(1, 4), "later"),
        ("half a point higher", Fraction(1, 2), "point higher"),
        ("half a dozen eggs", 6, "eggs"),
        ("one third from the left", 1, "third from the left"),
        ("2 quarters later", 2, "quarters later"),
        ("two thousand and five", 2005, ""),
        ("a hundred thousand", 100_000, ""),
        ("quarter past nine", 555, ""),
        ("a quarter to 1 pm", 765, ""),
        ("ten minutes past 9", 550, ""),
        ("nine thirty pm", 1290, ""),
        ("5 to 9", 5, "to 9"),
        ("1.000 more", None, None),
        ("1/2/2024", None, None),
        ("a dog", None, None),
    ],
)
def test_a_figure_in_a_remark_has_one_meaning_or_is_none(text, number, rest):
    words = [piece.word for piece in pieces(text)]
    found = figure_at(words, 0)
    read = (found[0].number, " ".join(words[found[1] :])) if found else (None, None)
    assert read == (number, rest)


@given(st.integers(0, 10**12), st.integers(0, 99), st.sampled_from([",.", ".,", " ,", " .", "'."]))
def test_grouped_digits_are_the_number_that_python_grouped(units, cents, marks):
    spelt = f"{units:,}.{cents:02}".translate(str.maketrans(",.", marks))
    assert scale_of([spelt, "-1"]).numbers[0] == units + Fraction(cents, 100)


def test_a_leap_day_is_counted_only_where_it_is_listed():
    def span(*values):
        numbers = scale_of(values).numbers
        return numbers[-1] - numbers[0]

    assert span("Feb 28", "March 1") == 1
    assert span("Feb 28", "Feb 29", "March 1") == 2
    assert span("Dec 31", "Feb 29", "March 1") == 61


@given(st.lists(st.dates(date(1000, 1, 1), date(2999, 1, 1)), min_size=2, max_size=4, unique=True))
def test_dates_agree_with_the_calendar(days):
    scale = scale_of([f"{day.day} {day:%B %Y}" for day in days])
    first, last = days[0], days[-1]
    years = last.year - first.year
    spans = {
        "day": (last - first).days,
        "month": years * 12 + last.month - first.month,
        "year": years,
    }
    for unit, span in spans.items():
        assert scale.in_unit(unit)[-1] - scale.in_unit(unit)[0] == span


def test_a_unit_that_does_not_fit_names_those_that_do():
    assert scale_of(["9:00", "10:30"]).in_unit("hours") == (9, Fraction(21, 2))
    with pytest.raises(ValueError, match='"minute" or "hour"'):
        scale_of(["9:00", "10:30"]).in_unit("month")
    with pytest.raises(ValueError, match="no unit"):
        scale_of(["1", "2"]).in_unit("day")


PARTS = "$ - . , / : ' 0 1 12 30 999999999 k million am May th ft in hour half and a first ½"
PARTS += " below to past quarter tenths of 000 h b ground IV °F °C ( ) two thousand"


@given(
    st.lists(
        st.lists(st.sampled_from([*PARTS.split(), " "]), max_size=8).map("".join),
        min_size=2,
        max_size=3,
    )
)
def test_any_values_get_numbers_that_can_be_written(values):
    numbers = scale_of(values).numbers
    assert len(numbers) == len(values)
    assert all(map(is_decimal, numbers))
