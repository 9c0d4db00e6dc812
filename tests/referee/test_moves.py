"""What typed lines are read as. A mark is written +, - or ~ (enter, strike, unstrike)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.referee.towers import played
from tests.support import grid_of
from workbench.files import load
from workbench.puzzle import Cell, Column, Grid, Puzzle, Remark, Row, parse_means
from workbench.referee.parsing import Parser
from workbench.referee.refusals import Refusal, Unclear
from workbench.referee.rules import Call, GiveUp, Hint, Mark, Marks
from workbench.referee.state import Grade

SIGNS = {"enter": "+", "strike": "-", "unstrike": "~"}


def parser_of(grid, *remarks):
    return Parser(Puzzle(grid, tuple(Remark(text, parse_means(m, grid)) for text, m in remarks)))


def with_values(row=True, **columns):
    made = tuple(Column.of(name, values) for name, values in columns.items())
    return parser_of(Grid(made, Row("house") if row else None))


def read(parser, text):
    """The marks in short, or the refusal."""
    try:
        move = parser.parse(text)
    except Unclear as unclear:
        return unclear.refusal
    columns = parser.grid.columns
    if isinstance(move, Marks):
        return " ".join(
            f"{SIGNS[m.act]}{m.cell.line}{columns[m.cell.column].values[m.cell.value]}"
            for m in move.marks
        )
    if isinstance(move, Call):
        return "call " + " ".join(columns[c.column].values[c.value] for c in move.cells)
    return move


def refused(parser, text):
    return isinstance(read(parser, text), Refusal)


@pytest.fixture(scope="module")
def ring():
    return Parser(load("ring-of-five"))


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("bell 2 is Bagley's", "+2Bagley"),
        ("Bell 2 is Bagley’s.", "+2Bagley"),
        ("bell 2 was cast in 1644", "+21644"),
        ("bell 5 rings the School", "+5School"),
        ("The tenor rings for the Harvest!", "+5Harvest"),
        ("3 nunn", "+3Nunn"),
        ("3N", "+3Nunn"),
        ("  BELL   THREE:  NUNN ", "+3Nunn"),
        ("3 = N", "+3Nunn"),
        ("bell no. 3 - Nunn", "+3Nunn"),
        ("Nunn cast bell 4", "+4Nunn"),
        ("Nunn cast the fourth bell", "+4Nunn"),
        ("the bell cast in 1644 is bell 4", "+41644"),
        ("the bell that was cast in 1644 is bell 4", "+41644"),
        ("the founder of bell 4 is Nunn", "+4Nunn"),
        ("bell 4's year is 1644", "+41644"),
        ("bell 4 year 2", "+41644"),
        ("enter bell 4 Nunn, please", "+4Nunn"),
        ("put Nunn on bell 4", "+4Nunn"),
        ("ok, bell 4 must be Nunn's", "+4Nunn"),
        ("bell 3 isn't Bagley's", "-3Bagley"),
        ("bell 3 isnt bagleys", "-3Bagley"),
        ("BELL 3 ISN’T BAGLEY’S", "-3Bagley"),
        ("bell 3 wasn't cast in 1644", "-31644"),
        ("bell 3 does not ring the Dawn", "-3Dawn"),
        ("bell 3 can't be Nunn's", "-3Nunn"),
        ("3 not N", "-3Nunn"),
        ("3 != N", "-3Nunn"),
        ("3 ≠ N", "-3Nunn"),
        ("3 x N", "-3Nunn"),
        ("Nunn didn't cast bell 3", "-3Nunn"),
        ("cross out bell 3 Nunn", "-3Nunn"),
        ("cross Nunn off bell 3", "-3Nunn"),
        ("strike Nunn from bell 3", "-3Nunn"),
        ("rule out 1644 for bell 3", "-31644"),
        ("unstrike bell 3 Bagley", "~3Bagley"),
        ("restore Bagley on bell 3", "~3Bagley"),
        ("put Bagley back on bell 3", "~3Bagley"),
        ("bell 1 is Meech's and bell 2 is Tolliver's", "+1Meech +2Tolliver"),
        ("1 Meech 2 Tolliver", "+1Meech +2Tolliver"),
        ("1 M, 2 F; 3 not N. 4 W", "+1Meech +2Ferry -3Nunn +4Wedding"),
        ("1 M\n2 T", "+1Meech +2Tolliver"),
        ("bell 5 is Crole's, cast in 1712, and rings the Harvest", "+5Crole +51712 +5Harvest"),
        ("5 Crole 1712 Harvest", "+5Crole +51712 +5Harvest"),
        ("bell 1 is Meech's, and Nunn cast bell 4", "+1Meech +4Nunn"),
        ("bell 2 is Tolliver's, not Nunn's", "+2Tolliver -2Nunn"),
        ("bell 3 isn't Bagley's or Nunn's", "-3Bagley -3Nunn"),
        ("bell 3 is neither Bagley's nor the Ferry", "-3Bagley -3Ferry"),
        ("3 not B, C, M", "-3Bagley -3Crole -3Meech"),
        ("3 not B C", "-3Bagley -3Crole"),
        ("3 not B/C", "-3Bagley -3Crole"),
        ("Nunn isn't 1, 2 or 3", "-1Nunn -2Nunn -3Nunn"),
        ("bells 1 and 2 aren't Nunn's", "-1Nunn -2Nunn"),
        ("neither bell 1 nor bell 2 is Nunn's", "-1Nunn -2Nunn"),
        ("cross out 3 N, 4 T", "-3Nunn -4Tolliver"),
        ("unstrike 3 N and B", "~3Nunn ~3Bagley"),
        ("unstrike 3 N; bell 4 is Nunn's", "~3Nunn +4Nunn"),
        ("1 B; 1 C; 1 N", "+1Bagley +1Crole +1Nunn"),
        ("2:T/1/F", "+2Tolliver +21607 +2Ferry"),
        ("so bell 4 is Nunn's", "+4Nunn"),
        ("1 not N, so 2 N", "-1Nunn +2Nunn"),
        ("the lightest bell is Meech's", "+1Meech"),
        ("the second heaviest bell isn't Meech's", "-4Meech"),
        ("Crole cast the heaviest bell in the ring", "+5Crole"),
        ("bell 3 is the newest", "+31803"),
        ("bell 3 isn't the 2nd oldest or the oldest", "-31644 -31607"),
        ("the heaviest bell is the third newest", "+51712"),
        ("the middle bell is Bagley's; the last bell isn't", Refusal.INCOMPLETE),
        ("the middle bell is Bagley's; the last bell is Crole's", "+3Bagley +5Crole"),
        ("the leftmost bell is Meech's", "+1Meech"),
    ],
)
def test_the_ways_that_people_put_a_move(ring, text, marks):
    assert read(ring, text) == marks


@pytest.mark.parametrize(
    "text",
    [
        "is bell 2 Bagley's?",
        "is bell 2 Bagley's",
        "so, was bell 2 cast in 1644",
        "bell 2 is Bagley's?",
        "bell 2 is Bagley's？",
        "bell 2 is Bagley's, right",
        "bell 2 is Bagley's, isn't it",
        "bell 2 is Bagley's, is it",
        "did Bagley cast bell 2",
        "confirm bell 2 Bagley",
        "I think bell 2 is Bagley's",
        "maybe 2 B",
        "bell 2 might be Bagley's",
        "bell 2 can be Bagley's",
        "bell 2 is Bagley's...",
        "bell 2 is Bagley's or Nunn's",
        "bell 2 is Bagley's or the Ferry",
        "bell 2 is Bagley's or not",
        "bell 2 is Bagley's or isn't Nunn's",
        "bell 2 or 3 is Bagley's",
        "bell 2 is Bagley's or bell 3 is Nunn's",
        "2 B/F",
        "2 B C",
        "bells 2 and 3 are Bagley's",
        "if bell 2 is Bagley's then bell 3 is Nunn's",
        "bell 2 is anything but Bagley's",
        "bell 2 is but Bagley's",
        "bell 2 is hardly Bagley's",
        "bell 2 is not not Bagley's",
        "bell 2 is Bagley's. Not.",
        "bell 2 Bagley no",
        "2 B no, 3 N",
        "2 B out",
        "no, bell 2 is Bagley's",
        "don't enter bell 2 Bagley",
        "take Bagley from bell 2",
        "take Bagley off bell 2",
        "!2 B",
        "2 !B",
        "2 -B",
        "~~2 Bagley~~",
        "2 B̶a̶g̶l̶e̶y̶",
        "1-3 Bagley",
        "bells 1 to 3 aren't Nunn's",
        "Nunn isn't on 1 to 3",
        "3 not 1607 to 1712",
        "bell 1 is not Nunn's, so Meech's",
        "the second to the last bell isn't Nunn's",
        "the second from the lightest is Nunn's",
        "the next lightest bell is Nunn's",
        "bell 2 is the second of the oldest",
        "bell 2 is nearly the oldest",
        "2:T/1",
        "2:B/T/F",
        "cross out 3 N; 2:T/1/F",
        "bell 2 is lighter than Bagley's",
        "bell 2 is next to Bagley's",
        "bell 2 < Bagley",
        "remark 2 Bagley",
        "bell 2 is one from Bagley's",
        "Bagley hangs by bell 2",
        "which is bell 2, Bagley",
        "who cast bell 2, Bagley",
        "Bagley cast the second newest bell",
        "bell 3 isn't Bagley's and rings the Dawn",
        "bell 3 isn't Bagley's but Nunn's",
        "bell 3 wasn't cast by Nunn in 1644",
        "bell 1 is Meech's, Dawn and Ferry aren't bell 2",
        "cross out 3 N; 4 T",
        "cross out 3 N and bell 4 is T",
        "3 N 2 W",
        "3 not N 2 W",
        "3 2",
        "bell 3",
        "Bagley",
        "Bagley rings the Dawn",
        "bell 6 is Bagley's",
        "bell 2 was cast in 1645",
        "1 Meech; 2 Tolliver; 3",
        "1 Meech; hint point",
        "I give up?",
        "I won't give up",
        "hint point or pair",
        "what does hint point cost",
        "no hint point",
        "\ufffd 2 Bagley",
        "2 Bagley " * 20_000,
    ],
    ids=lambda text: text[:50],
)
def test_questions_hedges_and_muddles_are_no_move(ring, text):
    assert refused(ring, text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("hint point", Hint(Grade.POINT)),
        ("Hint: PAIR", Hint(Grade.PAIR)),
        ("give me a reading, please", Hint(Grade.READING)),
        ("pair", Hint(Grade.PAIR)),
        ("hint", Refusal.GRADE),
        ("can I have a hint?", Refusal.GRADE),
        ("unstrike", Refusal.WHICH_CODE),
        ("I give up", GiveUp()),
        ("give up!", GiveUp()),
        ("I'm giving up", GiveUp()),
        ("I don't give up", Refusal.SURRENDER),
        ("should I give up?", Refusal.SURRENDER),
        ("remark 4", "look"),
        ("Save.", "save"),
        ("help", "help"),
        ("", "look"),
        ("restart", "load"),
        ("-----BEGIN AIGC SAVE----- game:ring-of-five", "load"),
    ],
)
def test_moves_about_no_cell(ring, text, meant):
    assert read(ring, text) == meant


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("I am stuck", 'I do not know "stuck"'),
        ("bell 6 is Nunn's", "There is no bell 6"),
        ("bell 2 was cast in 1645", 'I do not know "1645" as part of a move. Did you mean 1644?'),
    ],
)
def test_a_refusal_names_the_word_at_fault(text, said):
    assert played(text)[1].text.startswith(said)


def test_a_rank_follows_the_scale_and_needs_one_column_with_no_tie():
    def aged(name, **more):
        return Column.of(name, ["30", "9", "21"], lower=["younger"], higher=["older"], **more)

    def parser(*columns):
        return parser_of(Grid(columns, Row("house")))

    assert read(parser(aged("age")), "house 1 is the youngest; house 2 the oldest") == "+19 +230"
    assert refused(parser(aged("age", numbers=[1, 1, 2])), "house 1 is the youngest")
    assert read(parser(aged("age"), aged("wine")), "house 1 is the oldest") == Refusal.AMBIGUOUS


WHOLE = (
    "call Meech 1758 School Tolliver 1607 Ferry Bagley 1803 Dawn Nunn 1644 Wedding "
    "Crole 1712 Harvest"
)


@pytest.mark.parametrize(
    "text",
    [
        "call the ring: 1 Meech 1758 School; 2 Tolliver 1607 Ferry; 3 Bagley 1803 Dawn; "
        "4 Nunn 1644 Wedding; 5 Crole 1712 Harvest",
        "call 1:M/4/S 2:T/1/F 3:B/5/D 4:N/2/W 5:C/3/H",
        "I call the ring. tenor C 3 H, 4. N, 2, W, 3) B 5 D, bell 2 T 1 F and 1 M 4 S.",
        "call the ring: 1 School 1758 M; 2 F T 1607; 3 D 1803 B; 4 W N 1644; 5 H C 1712",
        "call the ring:\n1 M 4 S\n2 T 1 F\n3 B 5 D\n4 N 2 W\n5 C 3 H",
    ],
)
def test_a_call(ring, text):
    assert read(ring, text) == WHOLE


@pytest.mark.parametrize(
    "ending", ["", "5 C 3", "5 C H", "4 C 3 H", "5 C 3 H; 5 C 3 H", "5 not C 1712 H", "5 C 3 H?"]
)
def test_a_call_gives_every_line_once_and_whole(ring, ending):
    assert refused(ring, f"call the ring: 1 M 4 S; 2 T 1 F; 3 B 5 D; 4 N 2 W; {ending}")


def test_a_call_may_repeat_a_value(ring):
    assert read(ring, "call " + "; ".join(f"{n} M 4 S" for n in range(1, 6))).count("Meech") == 5


def test_a_value_in_two_columns_needs_its_column():
    parser = parser_of(grid_of(name="Alice Bob Cy", child="Alice Dot Eve"))
    child, name = (Marks((Mark("enter", Cell(2, column, 0)),)) for column in (1, 0))
    for text in (
        "house 2 child Alice",
        "house 2's child is Alice",
        "Alice is the child in house 2",
    ):
        assert parser.parse(text) == child
    assert parser.parse("house 2 name Alice") == name
    for text in ("house 2 Alice", "2 A", "Alice's child is in house 2", "the child of Alice is 2"):
        assert read(parser, text) == Refusal.AMBIGUOUS
    assert read(parser, "house 2 child Bob") == Refusal.WRONG_COLUMN
    assert read(parser, "call 1 Alice Dot; 2 Bob Alice; 3 Cy Eve").count("Alice") == 2


def test_without_a_row_the_given_value_or_the_number_names_the_line():
    parser = parser_of(grid_of(row=False, name="Ida Jon Kit", fruit="apple fig pear"))
    for text in ("Ida has the fig", "1 fig", "line 1 is the fig", "the fig is Ida's", "1 Ida figs"):
        assert read(parser, text) == "+1fig"
    assert read(parser, "Ida has a fig") == "+1fig"
    assert read(parser, "Ida A") == "+1apple"
    assert read(parser, "Kit doesn't have the pear") == "-3pear"
    for text in ("2 Ida fig", "Ida is 1", "Ida and Jon have the fig", "the first has the fig"):
        assert refused(parser, text)
    for head in ("Ida", "1", "1 Ida:"):
        assert (
            read(parser, f"call the ring: Jon fig; {head} pear; 3 apple") == "call pear fig apple"
        )


def test_numbers_that_could_be_lines():
    parser = parser_of(grid_of(name="Ida Jon Kit", floor="3 1 2", age="2 4 6"))
    for text in ("house 2 is 3", "3 is in house 2", "2 floor 3", "floor 3 is 2"):
        assert read(parser, text) == "+23"
    assert read(parser, "2 Ida") == "+2Ida"
    assert read(parser, "2 4") == "+24"
    for text in ("1 3", "house 1 is 2", "house 1 age 3", "house 2 Ida, 3 6"):
        assert refused(parser, text)
    assert read(parser, "call: 1 Ida 2 2; 2 Jon 3 4; 3 Kit 1 6") == "call Ida 2 2 Jon 3 4 Kit 1 6"


def test_a_given_column_of_small_numbers():
    parser = parser_of(grid_of(row=False, floor="3 1 2", name="Ida Jon Kit"))
    assert read(parser, "3 Ida") == Refusal.AMBIGUOUS
    assert read(parser, "floor 3 Ida") == "+1Ida"
    assert read(parser, "line 3 Ida") == "+3Ida"
    assert refused(parser, "call: 1 Ida; 2 Jon; 3 Kit")
    parser = parser_of(grid_of(row=False, floor="2 3 4", name="Ida Jon Kit"))
    for heads in ("123", "234"):
        assert read(parser, "call: {} Ida; {} Jon; {} Kit".format(*heads)) == "call Ida Jon Kit"


def test_a_value_that_is_another_columns_initial():
    parser = parser_of(grid_of(name="Ann Bob Cy", mark="A A- B"))
    assert read(parser, "house 2 is B's") == "+2B"
    assert read(parser, "house 2 name B") == "+2Bob"
    assert read(parser, "house 2 is A-'s; house 1 A - Cy") == "+2A- +1A +1Cy"
    assert read(parser, "2 B") == Refusal.AMBIGUOUS


def test_sums_and_times():
    parser = with_values(pay=["$500", "$2,500", "-5"], time=["2:30 pm", "8am", "30"])
    assert read(parser, "1 $2,500") == read(parser, "house 1 2500") == "+1$2,500"
    assert read(parser, "1 2:30pm, 2 8 AM") == "+12:30 pm +28am"
    assert read(with_values(time=["9:00 a.m.", "9:30 a.m."]), "house 1 is at 9am") == "+19:00 a.m."
    assert read(parser, "house 1 is at 2:30") == "+12:30 pm"
    assert read(parser, "1 -5") == "+1-5"
    for text in ("3,500", "1.500", "1 5", "1:30"):
        assert refused(parser, text)


AWKWARD = [
    *("No", "not sure", "Save", "hint", "I give up", "May", "Left", "Salt and Pepper", "A", "or"),
    *("Who?", "Dr. No; Esq.", "C++", "Call of Duty", "strike", "O'Neil's", "a|b", "</script>"),
    *("house", "René", "stir-fry", "東京", "the", "point", "Wham!", "is", "Call", "x", "and"),
]


@pytest.mark.parametrize("value", AWKWARD)
def test_values_with_punctuation_or_move_words(value):
    parser = with_values(thing=[value, "quince"], pet=["dog", "emu"])
    assert read(parser, f"house 2 is {value}") == f"+2{value}"
    assert read(parser, f"house 2 isn't {value}") == f"-2{value}"
    assert read(parser, f"unstrike house 2 {value}") == f"~2{value}"
    assert read(parser, f'house 2 thing "{value}"; 1 dog') == f"+2{value} +1dog"
    call = f"call the ring: 1 {value} dog; 2 quince emu"
    assert read(parser, call) == f"call {value} dog quince emu"


def test_a_value_that_could_be_a_negation_is_asked_about():
    parser = with_values(verdict=["Guilty", "Not Guilty"], vote=["Yes", "No"])
    assert refused(parser, "house 2 is not guilty")
    assert refused(parser, "house 2 is not Guilty")
    assert refused(parser, "house 2 no guilty")
    assert read(parser, "house 2 is Not Guilty") == "+2Not Guilty"
    assert read(parser, 'house 2 is "not guilty"') == "+2Not Guilty"
    assert read(parser, "house 2 isn't guilty") == "-2Guilty"


def test_a_value_that_could_be_a_verb_is_asked_about():
    parser = with_values(gift=["ring", "Hoe"], crop=["kale", "leek"])
    assert refused(parser, "house 2 rings the kale") and refused(parser, "house 2 hoes kale")
    assert read(parser, "house 2 has kale and rings") == "+2kale +2ring"
    assert read(parser, "house 2 Hoe kale") == "+2Hoe +2kale"


def test_a_value_that_could_be_a_doubt_is_asked_about():
    parser = with_values(
        name=["May", "Will", "Ann"], hand=["left", "right", "both"], pet=["bee", "cat", "dog"]
    )
    for text in ("2 may keep a bee", "2 MAY KEEP A BEE", "2 may be Ann", "2 will keep a bee"):
        assert refused(parser, text)
    for text in ("2 is left of the cat", "2 has the cat, right", "2 isn't left of the cat"):
        assert refused(parser, text)
    assert read(parser, "2 May, hand left, cat") == "+2May +2left +2cat"
    assert read(parser, "HOUSE 2 HAS A DOG") == "+2dog"
    assert read(parser, "2 A D") == "+2Ann +2dog"


def test_accents_tell_values_apart_only_where_they_have_to():
    parser = with_values(name=["René", "Rene", "Zoë"])
    assert read(parser, "1 rene\u0301; 2 rene; 3 zoe") == "+1René +2Rene +3Zoë"


def test_the_puzzles_own_verbs_are_learnt_where_they_mean_belonging():
    parser = parser_of(
        grid_of(name="Ida Jon Kit", crop="kale leek oats"),
        ("Ida sows the kale.", 'pos("Ida") == pos("kale")'),
        ("Jon doesn't reap oats.", 'pos("Jon") != pos("oats")'),
        ("The one who hoes leek is left of Kit.", 'pos("leek") < pos("Kit")'),
        ("The crofter with oats is Kit.", 'pos("oats") == pos("Kit")'),
        ("Kit shuns the leek.", 'pos("Kit") != pos("leek")'),
        ("Jon trails house 1.", 'pos("Jon") == 2'),
        ("Ida supposedly has kale.", 'pos("Ida") == pos("kale")'),
    )
    for verb in ("sows", "reaps", "hoes"):
        assert read(parser, f"house 2 {verb} kale") == "+2kale"
    assert read(parser, "the crofter in house 2 has kale") == "+2kale"
    assert read(parser, "house 2 doesn't sow kale") == "-2kale"
    for verb in ("shuns", "trails", "supposedly has", "is left of"):
        assert refused(parser, f"house 2 {verb} kale")


PLAIN = ["bell", "2", "3", "is", "Nunn", "'s", "Dawn", "and", ",", "the", "1644", "rings"]
DOUBTS = ["?", "maybe", "or", "if", "lighter", "perchance"]


@given(st.lists(st.sampled_from(PLAIN), min_size=1), st.sampled_from(DOUBTS), st.integers(0, 7))
def test_no_doubt_anywhere_in_a_line_leaves_an_entry(ring, words, doubt, at):
    text = " ".join([*words[:at], doubt, *words[at:]])
    assert refused(ring, text) or read(ring, text) == "help"


@given(st.sampled_from(["not", "never", "isn't", "x", "no"]), st.integers(0, 5), st.booleans())
def test_no_negation_anywhere_in_a_statement_leaves_an_entry(ring, negation, at, turned):
    words = (
        ["Nunn", "is", "on", "the", "tenor"] if turned else ["bell 2", "is", "cast by", "the", "N"]
    )
    text = " ".join([*words[:at], negation, *words[at:]])
    assert refused(ring, text) or read(ring, text).startswith("-")


@given(st.lists(st.sampled_from([*PLAIN, "call", "not", "year", "a", ";"]) | st.text(max_size=3)))
def test_any_line_is_read_or_refused(ring, words):
    assert read(ring, " ".join(words))
