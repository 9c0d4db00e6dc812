import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.errors import Unreadable
from workbench.files import parse_puzzle, write_puzzle
from workbench.puzzle.means import decimal
from workbench.puzzle.scale import figures_of

COMPARES = """{ text = "…", means = 'num("score", pos("n0")) < num("score", pos("n1"))' }"""


def puzzle(values, keys="", remark=COMPARES):
    values = values.split("; ")
    return parse_puzzle(
        f"remarks = [{remark}]\n[columns]\nname = {[f'n{n}' for n in range(len(values))]}\n"
        f"[columns.score]\nvalues = {json.dumps(values, ensure_ascii=False)}\n{keys}"
    )


def keys_of(declarations):
    return "\n".join(
        f'{key} = "{value}"' if key == "scale" else f"{key} = [{', '.join(map(decimal, value))}]"
        for _, key, value in declarations
    )


def numbers(text):
    return tuple(map(Fraction, text.split()))


@pytest.mark.parametrize(
    ("values", "meant"),
    [
        ("€500; €1 000; €2 000", "500 1000 2000"),
        ("₹50,000; ₹1,00,000; ₹2 lakh", "50000 100000 200000"),
        ("2,50 €; 3 €; 1.200,75 €", "2.5 3 1200.75"),
        ("5 below zero; 10 below zero; zero", "-5 -10 0"),
        ("-2; +1; 0", "-2 1 0"),
        ("$750/month; $825/month", "750 825"),
        ("Score 4; Score 2", "4 2"),
        ("3.50; 4.75; 6.99", "3.5 4.75 6.99"),
        ("1900; 1930; 1945", "1900 1930 1945"),
        ("44 BC; 63 BC", "-44 -63"),
        ("quarter to nine; half past nine; 10:00", "525 570 600"),
        ("11am; noon; 1pm", "660 720 780"),
        ("9:00; 13:00; 17:00", "540 780 1020"),
        ("6:00; 11:00; 13:00", "360 660 780"),
        ("Sunday; Monday; Friday", "0 1 5"),
        ("March; July; September", "3 7 9"),
        ("2 May 2024; 2024-05-01", "739008 739007"),
    ],
)
def test_a_spelling_with_one_meaning_stands(values, meant):
    read = puzzle(values)
    assert (read.grid.columns[1].scale.numbers, read.guesses) == (numbers(meant), ())


@pytest.mark.parametrize(
    ("values", "kind", "likely", "opposite"),
    [
        ("€900; €1.000; €1.100", "number", "900 1000 1100", "900 1 1.1"),
        ("0.875; 1.125; 1.250", "number", "0.875 1.125 1.25", "0.875 1125 1250"),
        ("0,75 l; 1,500 l", "number", "0.75 1.5", "0.75 1500"),
        ("1/2/2024; 1/4/2024", "date", "738917 738977", "738887 738889"),
        ("1/13/24; 2/1/24", "date", "738898 738917", ""),
        ("31.01.2024; 01.02.2024", "date", "738916 738917", ""),
        ("1/4; 1/2; 3/4", "number", "0.25 0.5 0.75", "91 32 93"),
        ("0930; 1000; 1030", "time", "570 600 630", "930 1000 1030"),
        ("1000; 1030; 1100", "time", "600 630 660", "1000 1030 1100"),
        ("9.30; 10.00; 10.45", "time", "570 600 645", "9.3 10 10.45"),
        ("9h30; 10h; 14h15", "time", "570 600 855", ""),
        ("5 to 9; 10 to 9; 20 to 9", "time", "535 530 520", ""),
        ("half eight; half nine; ten", "time", "510 570 600", "450 510 600"),
        ("9:00; 12:00; 3:00; 8:00", "time", "540 720 900 1200", "540 720 180 480"),
        ("11:00; noon; 1:00", "time", "660 720 780", "660 720 60"),
        ("1:00; 2:00; 3:00 pm", "time", "780 840 900", "60 120 900"),
        ("11pm; midnight; 1am", "time", "1380 1440 1500", "1380 0 60"),
        ("58:10; 1:02:03", "number", "3490 3723", ""),
        ("Thursday; Friday; Monday; Tuesday", "weekday", "4 5 8 9", "4 5 1 2"),
        ("September; October; March; July", "month", "9 10 15 19", "9 10 3 7"),
        ("March; January; February", "month", "3 1 2", "3 13 14"),
        ("30 Dec; 31 Dec; 1 Jan", "date", "364 365 366", "364 365 1"),
        ("30th; 31st; 1st", "ordinal", "30 31 32", "30 31 1"),
        ("11; 12; 1", "number", "11 12 13", "11 12 1"),
        ("'98; '99; '01", "number", "1998 1999 2001", ""),
        ("Dec '23; Jan '24", "month", "24288 24289", ""),
        ("1.5M; 2M", "number", "1500000 2000000", "1.5 2"),
        ("1 hour 30; 2 hours", "place", "1 2", "2 1"),
        ("2 under par; par; 1 over par", "number", "-2 0 1", "2 0 1"),
        ("3 days ago; 1 week ago", "number", "-3 -7", "3 7"),
        ("10 m below sea level; 5 m above sea level", "number", "-10 5", "10 5"),
        ("basement; ground floor; 1st floor", "number", "-1 0 1", ""),
        ("B2; B1; G; 3", "number", "-2 -1 0 3", "2 1 0 3"),
        ("5th century BC; 3rd century BC", "number", "-5 -3", "5 3"),
        ("($5); $3", "number", "-5 3", "5 3"),
        ("free; £2; £5", "number", "0 2 5", ""),
        ("10 m deep; 20 m deep", "number", "10 20", "-10 -20"),
        ("5+; 10+", "number", "5 10", "-5 -10"),
        ("500k; 1m", "number", "500000 1000000", ""),
        ("2'; 10\"", "number", "24 10", ""),
        ("20°C; 50°F", "number", "20 10", ""),
        ("900 kg; 1 ton", "number", "900 1000", ""),
        ("Henry IV; Henry IX; Henry V", "number", "4 9 5", "-4 -9 -5"),
        ("small; medium; large", "place", "1 2 3", "3 2 1"),
        ("10-19; 20-29", "place", "1 2", "2 1"),
    ],
)
def test_any_other_is_asked_about_and_stands_once_confirmed(values, kind, likely, opposite):
    read = puzzle(values)
    [guess], scale = read.guesses, read.grid.columns[1].scale
    assert (scale.kind, scale.numbers, guess.remarks) == (kind, numbers(likely), (1,))
    assert all(value in guess.text for value in values.split("; "))
    assert (guess.opposite[0].value if guess.opposite else ()) == numbers(opposite)
    confirmed = puzzle(values, keys_of(guess.yes))
    assert (confirmed.grid, confirmed.guesses) == (read.grid, ())
    assert parse_puzzle(write_puzzle(confirmed)).guesses == ()
    assert parse_puzzle(write_puzzle(read)).guesses == (guess,)


@given(st.from_regex("zq[a-z]{2,6}", fullmatch=True), st.sampled_from(["{n} {w}", "{w} {n}"]))
def test_no_unknown_word_beside_a_figure_goes_unasked(word, shape):
    assert puzzle("; ".join(shape.format(n=n, w=word) for n in (1, 2, 3))).guesses


def test_nothing_is_asked_unless_a_remark_compares():
    assert not puzzle("0930; 1000", remark="""{ text = "…", means = 'pos("0930") == 1' }""").guesses


def test_a_list_in_order_stands_if_it_has_its_comparatives():
    assert not puzzle("small; large", 'higher = ["bigger"]').guesses


def test_numbers_alone_are_plain_numbers():
    assert puzzle("9:00; 3:00", "numbers = [9, 15]").grid.columns[1].scale.kind == "number"


def test_a_date_that_may_be_either_way_round_is_named_only_as_spelt():
    assert figures_of(("1/2/2024", "2/1/2024")) is None


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('scale = "time"', "add numbers"),
        ('scale = "era"\nnumbers = [1, 2]', "scale is one of"),
        ('scale = "time"\nnumbers = [1, 2.5]', "are whole"),
        ('scale = "date"\nnumbers = [0, 1]', "count days"),
    ],
)
def test_a_faulty_scale_is_refused(keys, cause):
    with pytest.raises(Unreadable, match=f"line 6: .*{cause}"):
        puzzle("a; b", keys)
