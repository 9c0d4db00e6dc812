import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import records, run
from workbench.english import read_all
from workbench.errors import Unreadable
from workbench.files import load, parse_pasted, parse_puzzle
from workbench.files.pasted import read_draft

STORY = "Three friends sit in a row, and each has brought a different fruit."
LISTS = "name: Ida, Jon, Kit\nfruit: fig, lime, plum"
COLUMNS = [("Ida", "Jon", "Kit"), ("fig", "lime", "plum")]
CLUES = [
    "Ida is somewhere to the left of the one with the fig.",
    "Jon has the lime.",
    "The one with the plum is directly left of Kit.",
    "Jon is first.",
]


def listed(label):
    return "\n".join(label.format(number) + clue for number, clue in enumerate(CLUES, 1))


NUMBERED = listed("{}. ")
PLAIN = f"{STORY}\n\n{LISTS}\n\n{NUMBERED}\n"


def wrapped(text, width, indent=""):
    lines = text.split("\n")
    return "\n".join(textwrap.fill(line, width, subsequent_indent=indent) for line in lines)


def asked(text):
    """The question about the text's frame, or "" if there is none."""
    questions = [guess.text for guess in read_draft(text).frame.guesses if guess.is_listed]
    assert len(questions) < 2
    return "".join(questions)


def parts(text):
    draft = read_draft(text)
    columns = [column.values for column in draft.frame.grid.columns]
    return columns, [passage.text for passage, _ in draft.clues]


@pytest.mark.parametrize(
    "label", ["{}. ", "{}) ", "({}) ", "Clue {}: ", "{}: ", "{} ", "#{} ", "- ", "• ", "* {}. ", ""]
)
@pytest.mark.parametrize("heading", ["", "Clues:\n", "## Hints\n\n", "Here is what we know:\n"])
def test_clues_may_be_marked_in_any_way(label, heading):
    assert parts(f"{STORY}\n{LISTS}\n\n{heading}{listed(label)}") == (COLUMNS, CLUES)


@pytest.mark.parametrize(
    "labels",
    [
        ["A. ", "B. ", "C. ", "D. "],
        ["(i) ", "(ii) ", "(iii) ", "(iv) "],
        ["I. ", "II. ", "III. ", "IV. "],
        ["① ", "② ", "③ ", "④ "],
        ["1.\n", "2.\n", "3.\n", "4.\n"],
        [f"{digit}\ufe0f\u20e3 " for digit in "1234"],
        ["Clue One: ", "Clue Two: ", "Bonus clue: ", "P.S. "],
        ["> 1\\. ", "> 2\\. ", "> 3\\. ", "> 4\\. "],
        ["- [ ] ", "☐ ", "→ ", "o "],
    ],
)
def test_clues_may_be_lettered_or_ticked(labels):
    clues = "\n".join(map(str.__add__, labels, CLUES))
    assert parts(f"{STORY}\n{LISTS}\n\n{clues}") == (COLUMNS, CLUES)


def test_an_initial_is_no_letter_of_a_list():
    clues = ["A. Hale has the fig.", "J. Orme has no fig."]
    assert parts("\n".join(["name: A. Hale, J. Orme", "fruit: fig, lime", "", *clues]))[1] == clues


def test_clues_may_be_a_table_or_end_in_semicolons():
    rows = "".join(f"| {number} | {clue} |\n" for number, clue in enumerate(CLUES, 1))
    assert parts(f"{LISTS}\n\n| # | Clue |\n|---|---|\n{rows}") == (COLUMNS, CLUES)
    text = f"{LISTS}\n- Ida has the fig;\n- Jon has the lime; and\n- Kit has the plum."
    assert parts(text)[1] == ["Ida has the fig", "Jon has the lime", "Kit has the plum."]


@pytest.mark.parametrize(
    "lists",
    [
        "names : Ida, Jon, Kit.\nfruits : fig, lime, plum.",
        " - Each has a name: `Ida`, `Jon`, `Kit`\n - They like fruit: `fig`, `lime`, `plum`",
        "* **Name:** Ida, Jon and Kit\n* **Fruit:** fig, lime, or plum",
        "Names: Ida, Jon, Kit. Fruit: a fig, a lime and a plum.",
        "name: Ida, Jon, Kit; fruit: fig, lime, plum",
        '1. name = ["Ida", "Jon", "Kit"]\n2. fruit = ["fig", "lime", "plum"]',
        "Name - Ida / Jon / Kit\nFruit - fig; lime; plum",
        "Names:\n- Ida\n- Jon\n- Kit\n\nFruit\n- fig\n- lime\n- plum",
        "Names:\nIda, Jon, Kit\nFruit:\nfig, lime,\nplum",
        "The friends are Ida, Jon and Kit. Their fruits are fig, lime and plum, in some order.",
        "Three friends (Ida, Jon and Kit) bought three fruits — fig, lime and plum — at noon.",
        "The friends are Ida, Jon and Kit. They eat a fig, a lime and a plum.",
        "| Name | Fruit |\n|:--|--:|\n| Ida | fig |\n| Jon | lime |\n| Kit | plum |",
        "| Category | Options |\n|---|---|\n| Name | Ida, Jon, Kit |\n| Fruit | fig, lime, plum |",
        "| | 1 | 2 | 3 |\n|-|-|-|-|\n| Name | Ida | Jon | Kit |\n| Fruit | fig | lime | plum |",
        "Name | Ida | Jon | Kit\nFruit | fig | lime | plum",
        "Name\tFruit\nIda\tfig\nJon\tlime\nKit\tplum",
        "Name:\tIda\tJon\tKit\nFruit:\tfig\tlime\tplum",
        "Names:\nIda\nJon\nKit\nFruit:\nfig\nlime\nplum",
        "\nNames\nIda\nJon\nKit\n\nFruit\nfig\nlime\nplum",
        "## Names\nIda, Jon, Kit\n\nFruit\nfig, lime, plum",
        "* Names\n    * Ida\n    * Jon\n    * Kit\n* Fruit\n    * fig\n    * lime\n    * plum",
        "Names: Ida, Jon, Kit\nFruit:\nfig\nlime\nplum",
        "Three friends, Ida, Jon and Kit, each took a fruit (fig, lime, plum).",
        "names: Ida, Jon, Kit\nfruit:\n- fig\n- lime\n- plum",
        "Names: Ida/Jon/Kit\nFruit: fig/lime/plum",
        "The friends are Ida, Jon and Kit. The fruits are, in no set order, fig, lime and plum.",
        "Ida, Jon and Kit came early; their fruit is fig, lime or plum.",
    ],
)
def test_lists_may_be_set_out_in_any_way(lists):
    assert parts(f"{STORY}\n{lists}\n\n{NUMBERED}") == (COLUMNS, CLUES)


@pytest.mark.parametrize(
    "text",
    [
        wrapped(PLAIN, 30),
        wrapped(PLAIN, 24, "   "),
        wrapped(f"{STORY}\n{LISTS}\n{listed('')}", 45),
        PLAIN.replace("\n", "\n\n"),
        PLAIN.replace("\n", "\u2028"),
        PLAIN.replace("somewhere", "some\u00ad\nwhere"),
        "\ufeff" + PLAIN.replace("\n", " \r\n").replace(" is ", "  is "),
        f"{STORY}\n{LISTS}\n{' '.join(CLUES)}",
        f"{STORY}\n{LISTS}\nClues: {NUMBERED.replace(chr(10), ' ')}",
        f"{STORY}\n\n{NUMBERED}\n\n{LISTS}",
        f"{listed('')}\n\n{LISTS}",
        f"Facts:\n1. There are three seats.\n2. Each has a different fruit.\n{LISTS}\n{NUMBERED}",
        f"{LISTS}\n\nThe question is: who has the fig?\n\nHints:\n{NUMBERED}",
    ],
)
def test_the_parts_may_be_wrapped_run_together_or_in_another_order(text):
    assert parts(text) == (COLUMNS, CLUES)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_clues_without_full_stops_stay_apart(gap):
    bare = [clue.rstrip(".").lower() for clue in CLUES]
    text = gap.join(
        [STORY, "It is a warm day.", LISTS, "Hints", "\n".join(bare), "Who has the fig?"]
    )
    assert parts(text)[1] == bare


def test_a_list_of_questions_is_left_out():
    assert parts(f"{PLAIN}Questions:\n1. Who is last?\n2. Name the one with the fig.")[1] == CLUES


def test_a_short_clue_is_not_the_end_of_the_list_above():
    assert parts(f"{LISTS}\nIda swims.\nJon likes figs.") == (
        COLUMNS,
        ["Ida swims.", "Jon likes figs."],
    )


@pytest.mark.parametrize("bullet", ["", "- "])
def test_short_clues_below_a_heading_are_no_column(bullet):
    clues = ["Ida eats figs", "Jon eats limes", "Kit eats plums"]
    assert parts(f"{LISTS}\n\nAt lunch:" + "".join(f"\n{bullet}{c}" for c in clues)) == (
        COLUMNS,
        clues,
    )


def test_a_wrapped_number_is_no_label():
    text = (
        "name: Ida, Jon\nyear: 1801, 1803\n1. Ida was born in\n1803. Jon was not.\n2. Jon is old."
    )
    assert parts(text)[1] == ["Ida was born in 1803. Jon was not.", "Jon is old."]


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("1,100 ft., 1,225 ft., 900 ft..", ["1,100 ft.", "1,225 ft.", "900 ft."]),
        ("10 m., 12 m., 14 m.", ["10 m.", "12 m.", "14 m."]),
        ("$1,000,$2,500,$3", ["$1,000", "$2,500", "$3"]),
        ("8:00am, 9:30am, 12 noon.", ["8:00am", "9:30am", "12 noon"]),
        ("Mrs. Hale, St. Ives, Adm. Byng.", ["Mrs. Hale", "St. Ives", "Adm. Byng"]),
        ("ham, eggs, fish and chips", ["ham", "eggs", "fish and chips"]),
        ("salt and pepper, oil and vinegar", ["salt and pepper", "oil", "vinegar"]),
        ("May 5, 2001, May 6, 2001, June 1, 2002", ["May 5, 2001", "May 6, 2001", "June 1, 2002"]),
        ("The Rose, The Swan, The Bell", ["The Rose", "The Swan", "The Bell"]),
    ],
)
def test_values_are_kept_whole(written, values):
    assert parts(f"{LISTS}\nthing: {written}\n{NUMBERED}")[0][2] == tuple(values)


@pytest.mark.parametrize(
    ("lead", "name"),
    [
        ("Everybody keeps a different kind of pet", "pet"),
        ("The owners' trades along the street are unique", "owner's trade"),
        ("The mothers' names in different houses are unique", "mother's name"),
        ("Everyone has something unique for lunch", "lunch"),
        ("People own unique car models", "car model"),
        ("Everyone reads a different genre of books", "book genre"),
        ("Everyone lives in a different coloured house", "house colour"),
        ("Each has a different date of birth", "date of birth"),
        ("Each rider comes with their horse", "horse"),
        ("The three colours are", "colour"),
        ("Real names", "Real names"),
        ("Each has a different fruit", "fruit 2"),
    ],
)
def test_a_column_is_named_from_its_lead(lead, name):
    grid = read_draft(f"{LISTS}\n{lead}: ash, elm, oak\n{NUMBERED}").frame.grid
    assert grid.columns[2].name == name


@pytest.mark.parametrize(
    ("story", "more", "clue", "noun"),
    [
        ("Three houses stand in a row.", "", "Ida has the fig.", "house"),
        ("Three old boats lie in a row.", "", "Ida has boat 2.", "boat"),
        ("", "", "Ida sits next to Jon.", "position"),
        ("", "", "Ida has the second chair.", "chair"),
        ("", "", "Ida finished before Jon.", "position"),
        ("", "seat: 1, 2, 3", "Ida is left of Jon.", "seat"),
        ("", "seat: 1, 2, 3", "Ida has seat 2.", None),
        ("They park in bays 1 to 3.", "bays: 1, 2, 3", "Ida is left of Jon.", "bay"),
        ("", "house: 1 to 3", "Ida is left of Jon.", "house"),
        ("", "position: left, middle, right", "Ida is left of Jon.", "position"),
        ("", "house: 10, 12, 14", "Ida lives next to Jon.", None),
        ("", "", "Ida has the fig.", None),
        ("", "", "The first name of the fig's owner is short.", None),
        ("", "", "Ida ate the fig before lunch.", None),
        ("It rained three days in a row.", "", "Ida has the fig.", None),
        ("", "time: 1pm, 2pm, 3pm", "Ida left 1 hour before Jon.", None),
        ("", "film: Left of Centre, Up, Jaws", "Ida saw Left of Centre.", None),
    ],
)
def test_whether_there_is_a_row(story, more, clue, noun):
    grid = read_draft(f"{story}\n{LISTS}\n{more}\n\n1. {clue}").frame.grid
    assert (grid.row and grid.row.noun) == noun
    assert len(grid.columns) == 2 + bool(more and not noun)


@pytest.mark.parametrize(
    "after",
    [
        "Who sits where?",
        "Can you match them up?\nGood luck!",
        "Find out who has the fig.",
        "5. Work out who has the fig.",
        "Determine the owner of the fig.",
        "Reply in this format:\nFinal answer:\nIda | a fruit | a seat\nJon | a fruit | a seat",
        'Give your answer as JSON:\n{"Ida": "___", "Jon": "___"}',
        "Answer: Kit has the fig.",
    ],
)
def test_questions_and_instructions_are_left_out_and_listed(after):
    draft = read_draft(f"{PLAIN}\n{after}")
    assert [passage.text for passage, _ in draft.clues] == CLUES
    assert [p.text for p in draft.left_out] == after.replace("5. ", "").replace("  ", "").split(
        "\n"
    )


@pytest.mark.parametrize(
    "after",
    [
        "Which of the following is true?\na) Ida has the fig.\nb) Kit has the fig.",
        "Which of these must be false?\n1. Ida has the fig.\n2. Kit has the fig.",
        "What follows?\nA. Ida has the fig.\nB. Kit has the fig.",
        "Who has the fig?\n(A) Ida\n(B) Jon\n(C) Kit",
        "True or false:\n- Ida has the fig.\n- Kit has the fig.",
        "| Name | Fruit |\n|---|---|\n| Ida | |\n| Jon | ? |",
        "© 1999 Quay Press\n\nAll rights reserved.\n\nPage 3 of 12",
    ],
)
def test_choices_empty_grids_and_footers_are_no_clues(after):
    text = f"{PLAIN}\n{after}"
    assert parts(text) == (COLUMNS, CLUES)
    assert len(read_draft(text).left_out) == 3 + after.count("(C)")


def test_a_question_above_the_clues_offers_no_choices():
    assert parts(f"{LISTS}\nWhich of them has the fig?\n{NUMBERED}") == (COLUMNS, CLUES)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        f"The Fruit Bowl\n\n{LISTS}\n\nClues:\n{NUMBERED}\n\nWho has the fig? Who is first?",
        f"There are 3 houses, numbered 1 to 3 from left to right.\n{LISTS}\n{NUMBERED}",
        f"The names are Ida, Jon and Kit.\nfruit: fig, lime, plum\n{NUMBERED}",
        f"{PLAIN}\nUsing only the clues above, find each person's fruit.\nGood luck!",
        f"{PLAIN}\nFind out who has the fig.",
        f"{PLAIN}\nWho has the fig?\n(A) Ida\n(B) Jon\n(C) Kit",
        f"{PLAIN}\nAnswer: Kit has the fig.",
    ],
)
def test_the_frame_stands_if_all_is_understood(text):
    assert (asked(text), parts(text)) == ("", (COLUMNS, CLUES))
    assert not any(guess.table == "top" for guess in parse_puzzle(read_draft(text).toml()).guesses)


PLACES = [
    "{}\n\n" + PLAIN,
    PLAIN.replace(STORY, STORY + " {}"),
    PLAIN.replace(LISTS, LISTS + "\n\n{}"),
    PLAIN + "\n{}",
    PLAIN + "\nWho has the fig?\n{}",
    PLAIN + "\nAnswer in this format:\n\n{}",
]


@pytest.mark.parametrize("place", PLACES, ids=range(len(PLACES)))
@pytest.mark.parametrize(
    "sentence",
    [
        "Exactly one of the clues is false.",
        "Only two of the four can be trusted.",
        "They sit around a campfire.",
        "The first seat is the rightmost.",
        "'Either ... or' allows both.",
        "Nobody's fruit has the same initial as their name.",
        "Use only the odd clues.",
        "Answer as if the ends met.",
        "Which clue is the fib?",
        "There are five houses.",
        "Take it all with a pinch of salt.",
    ],
)
def test_a_sentence_that_may_change_the_rules_is_quoted_wherever_it_stands(place, sentence):
    text = place.format(sentence)
    assert sentence in asked(text)
    assert parts(text) == (COLUMNS, CLUES)


@given(st.from_regex("zq[a-z]{3}", fullmatch=True), st.data())
def test_no_unknown_word_outside_the_clues_goes_unasked(word, data):
    words = f"{STORY[:26]}. Here are the clues:".split()
    words.insert(data.draw(st.integers(1, len(words) - 1)), word)
    assert word in asked(f"{LISTS}\n\n{' '.join(words)}\n{NUMBERED}")


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        (f"{LISTS}\nFalse statements:\n{NUMBERED}", "False statements:"),
        (f"{LISTS}\nDubious hints:\n{NUMBERED}", "Dubious hints:"),
        (f"{LISTS}\nNone of the following is true:\n{NUMBERED}", "None of the following"),
        (f"{PLAIN}\nEither:\n- Ida has the fig.\n- Kit has the fig.", "Either:"),
        (f"All but one hold\n\n{PLAIN}", "All but one hold"),
        (f"Each has two different fruits.\n{LISTS}\n{NUMBERED}", "two different"),
        (f"{PLAIN}\nWho has the fig when the ends meet?", "when the ends meet"),
        (f"{PLAIN}\nWhat else is so?\n1. Kit has the fig.", "Kit has the fig."),
        (f"{PLAIN}\n| Note | one clue is false |", "one clue is false"),
        (f"The Round Table\n\n{PLAIN}", "The Round Table"),
        (PLAIN.replace("name:", "names, left to right:"), "names, left to right"),
        (PLAIN.replace("a row", "a row numbered from right to left"), "right to left"),
        (f"{LISTS}\n1. Ida finished before Jon.", "3 positions stand in a straight row"),
    ],
    ids=lambda value: value[-20:],
)
def test_so_is_a_heading_and_a_row_that_is_only_surmised(text, quoted):
    assert quoted in asked(text)


def test_the_question_is_short_and_puts_the_rules_first():
    story = " ".join(f"Visitor {n}x had a fine day." for n in range(40))
    question = asked(f"{story} They sat in a circle.\n{LISTS}\n{NUMBERED}")
    assert question.index("in a circle") < question.index("fine day")
    assert "more passages (line 1)" in question
    assert len(question) < 700


def test_an_imported_story_is_asked_about_once():
    draft = read_draft(f"They sat at a round table.\n{LISTS}\n1. Ida has the fig.")
    assert parse_puzzle(draft.toml()).guesses == draft.puzzle().guesses
    assert len(draft.puzzle().guesses) == 1


@pytest.mark.parametrize("answer", ["Kit has the fig.", "Kit", "It is Kit."])
def test_the_answer_under_the_question_is_left_out_and_said_to_be(answer):
    text = f"{PLAIN}\nWho has the fig?\n{answer}"
    draft = read_draft(text)
    assert (parts(text)[1], asked(text), draft.left_out[-1].text) == (CLUES, "", answer)
    assert answer not in draft.frame.setting


def test_a_long_solution_does_not_go_on_with_the_clues():
    steps = "".join(f"{number}. Kit has the fig.\n" for number in range(1, 7))
    assert parts(f"{PLAIN}\nSolution:\n{steps}")[1] == CLUES


def test_options_are_no_column_and_clues_in_prose_are_kept():
    text = (
        "Runners: Ida, Jon and Kit. Jon came before Kit. Ida came second.\n"
        "Options:\n(A) Ida came last\n(B) Jon came last\n(C) Kit came last"
    )
    assert parts(text) == (COLUMNS[:1], ["Jon came before Kit.", "Ida came second."])
    assert len(read_draft(text).left_out) == 4


def test_the_words_before_each_list_reach_the_reader(monkeypatch):
    settings = []

    def spy(grid, texts, setting):
        settings.append(setting)
        return read_all(grid, texts, setting)

    monkeypatch.setattr("workbench.files.remarks.read_all", spy)
    draft = read_draft(f"{LISTS}\nEveryone drives a different car: Audi, Fiat, Saab\n{NUMBERED}")
    assert "Everyone drives a different car: Audi, Fiat, Saab." in settings[0]
    assert not draft.frame.setting


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("Ida and the Fig", "Ida and the Fig"),
        ("Sure! Here is one.\n\n## Windfalls", "Windfalls"),
        ("Name: ________", "Puzzle"),
        ("Welcome! It is a fine day.", "Puzzle"),
    ],
)
def test_the_title(above, title):
    text = f"{above}\n\n{PLAIN}"
    assert (parse_pasted(text).title, parts(text)[1]) == (title, CLUES)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN + "Kit has the fig.",
        PLAIN + "\nWho has the lime?\nOh, and Kit has the fig.",
        PLAIN + "\nAnswer in this format:\nIda | fruit\n\nKit has the fig.",
        PLAIN + "\nSolution:\nKit has the fig.",
        PLAIN + "\nIf Kit has the fig, who has the plum?",
        PLAIN + "\nExplanation:\nKit has the fig.",
        PLAIN + "\nKit has the fig, so who has the plum?",
        PLAIN + "\n| Name | Fruit |\n| Kit | fig |\n| Jon | |",
        f"{LISTS}\n\nExample:\nKit has the fig.\n\nClues:\n{NUMBERED}",
        PLAIN + "\nNote: Kit has the fig.",
        PLAIN + "5. Kit has the fig. Who has the plum?",
        PLAIN + "\nUse the fact that Kit has the fig.",
        PLAIN + "\nQuestion: Kit has the fig. Who has the plum?",
        PLAIN + "5. There are two people to the left of Christopher.",
        PLAIN + "\nFrom left to right: Jon, Ida, Kit",
        PLAIN.replace("name: Ida, Jon, Kit", "Jon, Ida and Kit sit in that order."),
        PLAIN.replace("name: Ida, Jon, Kit", "The friends are Ida, Jon and Kit; Kit has the fig."),
        "Kit is last\n\n" + PLAIN,
        PLAIN + "5. Does Kit have the fig?",
        PLAIN + "5. Kit likes neither: lime, plum",
        PLAIN + "5. Christopher keeps the purple one.",
        PLAIN + "\nChristopher\tkeeps purple ones",
        PLAIN + "\nChristopher keeps the purple one.",
        PLAIN.replace("2. ", "Kit has the fig.\n2. "),
        PLAIN.replace(STORY, f"{STORY} Kit has the fig."),
        PLAIN.replace(STORY, f"{STORY} Kit sits last."),
        PLAIN.replace(LISTS, f"{LISTS}\nKit has the fig."),
        "Kit has the fig\n\n" + PLAIN,
    ],
)
def test_what_may_be_a_clue_is_a_clue_or_is_quoted(text):
    clues = parts(text)[1]
    assert clues[:4] == CLUES
    assert len(clues) == 5 or re.search("Kit|Christopher", asked(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{STORY}\n{NUMBERED}", "not list all its values.*\n.*nationality: Brit"),
        ("", "no lists of values"),
        (f"{STORY}\n{LISTS}", "no clues"),
        ("name: Ida, Jon\n1. Ida is not Jon.", "no cell to find"),
        (f"{LISTS}\npet: cat, dog\n{NUMBERED}", 'line 3: the list "pet" has 2 values'),
        (f"{LISTS}\npet: cat, dog, Cat\n{NUMBERED}", 'repeats "Cat"'),
        (PLAIN + "5. Ida is is the fig or.", "remark 5: line 10"),
        (f"{PLAIN}\nname: Al, Bo, Cy\npet: cat, dog, eel\n1. Al has the cat.", "second puzzle"),
        (f"{NUMBERED}\nSolution:\nName | Fruit\nJon | lime\nIda | plum", "no lists"),
        ("n: " + ", ".join(map(str, range(17))), "limit is 16 lines"),
        ("".join(f"c{n}: a{n}x, b{n}x\n" for n in range(33)), "limit of 32 columns"),
        (LISTS + "\nIda has the fig." * 2001, "limit of 2,000 remarks"),
        (PLAIN + "5. Ida " + "very " * 200, "limit of 1,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_say_what_to_do(text, expected):
    with pytest.raises(Unreadable, match=expected):
        parse_pasted(text)


def test_import_writes_the_puzzle_that_the_text_is(tmp_path):
    text = tmp_path / "fruit.txt"
    text.write_text(f"The Fruit Bowl\n\n{PLAIN}\nWho has the fig?")
    result = run("import", text, "-o", tmp_path / "fruit.toml")
    assert result.exit_code == 0
    assert [question.text for question in load(text).questions] == ["Who has the fig?"]
    assert load(tmp_path / "fruit.toml") == load(text) == parse_puzzle(run("import", text).stdout)
    assert (load(text).title, load(text).setting) == ("The Fruit Bowl", STORY)


def test_import_replaces_a_file_only_when_forced(tmp_path):
    text, file = tmp_path / "a.txt", tmp_path / "a.toml"
    text.write_text(PLAIN)
    file.write_text("mine")
    assert (run("import", text, "-o", file).exit_code, file.read_text()) == (2, "mine")
    assert run("import", text, "-o", file, "--force").exit_code == 0
    assert run("import", text, "-o", text, "--force").exit_code == 2
    assert load(file) == load(text)
    assert "a puzzle file already" in run("import", file).output


def test_import_keeps_a_refused_clue_for_the_author_to_mend(tmp_path):
    text, file = tmp_path / "a.txt", tmp_path / "a.toml"
    text.write_text(PLAIN + "5. Ida admires Kit.")
    result = run("import", text, "-o", file, "--json")
    assert (result.exit_code, records(result)[0]["errors"][0]["remark"]) == (2, 5)
    assert "# MEND" in file.read_text()
    assert records(run("check", file, "--json"))[0]["errors"][0]["remark"] == 5


PIECES = st.sampled_from(
    [
        *PLAIN.splitlines(keepends=True),
        *("\n", "1. ", "- ", "# ", ": ", ", ", " and ", "Clues:", "Who?", "Answer:", "(", "`", "="),
        *("|", "\t", "| Ida | fig |\n", "A. ", "B. ", "Which of these?\n", "Ida\n", "1-3", "/"),
    ]
)


@settings(max_examples=200)
@given(st.sampled_from(["", LISTS + "\n"]), st.lists(PIECES | st.text(max_size=6), max_size=14))
def test_any_text_is_imported_or_refused(start, pieces):
    try:
        draft = read_draft(start + "".join(pieces))
        puzzle = draft.puzzle()
    except Unreadable as refusal:
        assert refusal.faults
    else:
        assert parse_puzzle(draft.toml()) == puzzle
