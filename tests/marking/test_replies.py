import json
from itertools import permutations, product
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import workbench
from workbench.author.marking.key import Key

COLUMNS = {
    "name": ["Ida", "Jon", "Kit"],
    "pet": ["cat", "dog", "guinea pig"],
    "fare": ["£1.25", "£2.50", "£3.00"],
}
LINES = [("Jon", "dog", "£2.50"), ("Kit", "cat", "£3.00"), ("Ida", "guinea pig", "£1.25")]
OTHERS = [*LINES[1:], LINES[0]]  # wrong in every cell
REMARKS = ["Jon keeps the dog and paid £2.50.", "Kit has no dog."]


def record_of(lines, row=True):
    return {
        "row": {"noun": "house"} if row else None,
        "columns": COLUMNS,
        "remarks": [{"text": text} for text in REMARKS],
        "solution": [dict(zip(COLUMNS, line, strict=True)) for line in lines],
    }


ROW, NO_ROW = record_of(LINES), record_of(LINES, row=False)


def laid(head, line, tail="", between="\n"):
    """A way to write any grid: n, p and f are a line's values, i its number, o its ordinal."""

    def write(lines):
        places = zip((1, 2, 3), ("first", "second", "third"), lines, strict=False)
        texts = (line.format(i=i, o=o, n=n, p=p, f=f, z=i - 1) for i, o, (n, p, f) in places)
        return head + between.join(texts) + tail

    return write


def across(head, line, tail="", between="\n"):
    def write(lines):
        columns = zip(COLUMNS, zip(*lines, strict=True), strict=True)
        return head + between.join(line.format(c, *values) for c, values in columns) + tail

    return write


OBJECT = '{{"name": "{n}", "pet": "{p}", "fare": "{f}"}}'
JSON = laid('```json\n{"solution": [\n', '{{"house": {i}, ' + OBJECT[2:], "\n]}\n```", ",\n")
TABLE = laid("| House | Name | Pet | Fare |\n|---|:-:|---|---|\n", "| {i} | {n} | {p} | {f} |")
TEXT = laid("", "House {i}: {n}, {p}, {f}")
EITHER_WAY = {
    "json": JSON,
    "table": TABLE,
    "list": laid("[", OBJECT, "]", ", "),
    "json lines": laid("", OBJECT),
    "python": laid("[", "{{'Name': '{n}', 'Pet': '{p}', 'Fare': '{f}',}}", ",]", ", "),
    "unquoted": laid("[\n", "  {{name: {n}, pet: {p}, fare: {f}}}, // line {i}", "\n]"),
    "other keys": laid("[", '{{"who": "{n}", "animal": "{p}", "paid": "{f}"}}', "]", ","),
    "with notes": laid("[", OBJECT[:-2] + ', "why": "not Ida, the cat or the dog"}}', "]", ","),
    "lists": laid("[", '["{p}", "{n}", "{f}"]', "]", ","),
    "header": laid(
        '{"header": ["name", "pet", "fare"], "rows": [', '["{n}","{p}","{f}"]', "]}", ","
    ),
    "columns": across("{", '"{}s": ["{}", "{}", "{}"]', "}", ","),
    "columns by other keys": across("{", '"all_{}": ["{}", "{}", "{}"]', "}", ","),
    "quoted": lambda lines: json.dumps(JSON(lines)),
    "nested": lambda lines: json.dumps({"reasoning": TEXT(OTHERS), "answer": TABLE(lines)}),
    "chat": lambda lines: [{"role": "assistant", "content": TABLE(lines)}],
    "bold table": laid("#|Resident|Animal|Fare\n-|-|-|-\n", "**{i}**|**{n}**|the {p} (clue 2)|{f}"),
    "headless table": laid("", "| {n} | {p} | {f} |"),
    "boxes": laid("┌─┬─┐\n│name│pet│fare│\n├─┼─┤\n", "│{n}│{p}│{f}│", "\n└─┴─┘", "\n├─┼─┤\n"),
    "tabs": laid("name\tpet\tfare\n", "{n}\t{p}\t{f}"),
    "csv": laid("name,pet,fare\n", "{n},{p},{f}"),
    "html": laid("<table>\n", "<tr>\n<td>{n}</td>\n<td>{p}</td>\n<td>{f}</td>\n</tr>", "</table>"),
    "latex": laid(
        "\\[\\boxed{\\begin{array}{|c|c|c|}\\hline\n",
        "\\text{{{n}}} & \\text{{{p}}} &\n {f} \\\\ \\hline",
        "\\end{array}}\\]",
    ),
    "transposed": across("| | 1 | 2 | 3 |\n|-|-|-|-|\n", "| **{}** | {} | {} | {} |"),
    "transposed, other keys": across("| x | 1 | 2 | 3 |\n", "| my {} | {} | {} | {} |"),
    "a line a column": across("", "{}: {}, {}, {}"),
    "a bullet a column": across("", "- **{}s:** {}, {}, and {}."),
    "a numbered list a column": across("", "{0}: 2 = {2}; 1 = {1}; 3 = {3}", between="\n\n"),
    "bullets": laid("", "- **{n}**: {p}, {f}"),
    "numbered": laid("", "{i}. {n} – {p} – {f}"),
    "tags": laid("<answer>", "{n}, {p}, {f}", "</answer>"),
}
IN_A_ROW = {
    "text": TEXT,
    "houses": laid("{", '"House {i}": ' + OBJECT, "}", ","),
    "objects": laid("{", '"object_{i}": ["{n}", "{p}", "{f}"]', "}", ","),
    "from zero": laid("[", '{{"index": {z}, ' + OBJECT[2:], "]", ","),
    "by name": laid("{", '"{n}": {{"house": {i}, "pet": "{p}", "fare": "{f}"}}', "}", ","),
    "places": across("{", '"{}": {{"{}": 1, "{}": 2, "{}": 3}}', "}", ","),
    "texts": laid("{", '"{i}": "{n}, {p}, {f}"', "}", ","),
    "list of texts": laid("[", '"House {i}: {n}, {p}, {f}"', "]", ","),
    "labelled": laid("", "* **House #{i}** - Name: {n}, Pet: {p}, Fare: {f}."),
    "sublists": laid("", "### House {i}\n\n- **Name:** {n}\n- **Pet:** {p}\n- **Fare:** {f}\n"),
    "ordinals": laid("", "In the {o} house, {n} keeps the {p} and paid {f}."),
    "sentences": laid("", "{n} lives in house {i}, keeps the {p} and paid {f}."),
    "run on": laid("So: ", "House {i}: {n}, {p}, {f}", ".", "; "),
    "boxed": laid("$\\boxed{\\text{", "House {i}: {n}, {p}, {f}", "}}$", "; "),
    "one paragraph": laid("", "{n} lives in house {i} with the {p}, for {f}.", between=" "),
    "numbered twice": laid("", "{i}. **House {i}:** {n} — {p} — {f}"),
    "name first": laid("", "{n}: house {i}, {p}, {f}"),
    "yaml": laid("solution:\n", "  - house: {i}\n    name: {n}\n    pet: {p}\n    fare: {f}"),
    "tuples": laid("[", "({i}, '{n}', '{p}' /* sure */, '{f}')", "]", ", "),
    "attributes": laid("[", '{{"number": {i}, "has": ' + OBJECT + "}}", "]", ","),
    "aligned": laid("House  Name  Pet  Fare\n", "{i}      {n}   {p}   {f}"),
}
WITH_NO_ROW = {
    "by name": laid("{", '"{n}": {{"pet": "{p}", "fare": "{f}"}}', "}", ","),
    "sentences": laid("", "{i}. The {p} belongs to {n}, who paid {f}."),
    "sublists": laid("", "**{n}**\n- pet: {p}\n- fare: {f}"),
}
WAYS = [
    pytest.param(record, write, id=f"{name}, {'row' if record['row'] else 'no row'}")
    for record, ways in ((ROW, EITHER_WAY | IN_A_ROW), (NO_ROW, EITHER_WAY | WITH_NO_ROW))
    for name, write in ways.items()
]
MUSING = "Let me see [clue 2]. House 1 can't be Ida's {so far}.\n1. Kit has no dog.\n\n"


@pytest.mark.parametrize(("record", "write"), WAYS)
def test_an_answer_is_read_however_it_is_laid_out(record, write):
    swapped = [(LINES[0][0], *LINES[1][1:]), (LINES[1][0], *LINES[0][1:]), LINES[2]]
    cells = 9 if record["row"] else 6
    assert workbench.reward(record, write(LINES)) == 1
    assert workbench.reward(record, write(swapped)) == (cells - 4) / cells
    if str(write(LINES))[:8] not in ('"```json', "[{'role'"):
        reply = f"{MUSING}{TABLE(swapped)}\nNo, wait.\n\n{write(LINES)}\n\nI hope that helps!"
        assert workbench.reward(record, reply) == 1


@pytest.mark.parametrize("write", [JSON, TABLE, TEXT])
@pytest.mark.parametrize(
    ("reply", "share"),
    [
        ("<think>{wrong}</think>{right}", 1),
        ("{right}\n<think>{wrong}</think>", 1),
        ("<think>{right}</think>\nI cannot solve this.", 0),
        ("{right}</think>\nI cannot solve this.", 0),
        ("<thinking>{right}", 0),
        ("[THINK]{right}[/THINK]", 0),
        ("<|channel|>analysis<|message|>{wrong}<|end|><|channel|>final<|message|>{right}", 1),
        ("{right}\nOn reflection:\n{wrong}", 0),
        ("{wrong}\nOn reflection:\n{right}", 1),
        ("{right}\nOnce more:\n{cut}", 1),
        ("{right}\nThe format was:\n{blank}", 1),
        ("{right}\n\nCheck:\n1. Jon keeps the dog and paid £2.50. ✓\n2. Kit has no dog. ✓", 1),
        ("{right}\n\nHouse 1 is left of Kit's cat.\nHouse 2 has no dog.", 1),
        ("{right}\n\n**Kit**", 1),
        ("{right}\n\nCheck:\n" + "".join(f"{n}. Kit's cat is £3.00 ✓\n" for n in range(1, 5)), 1),
        ("Oops :-[ \n{wrong}\nI mean:\n{right}", 1),
        ("{wrong}\nor\n{right}", 0),
        ("{wrong}\n\nAlternatively:\n\n{right}", 0),
        ("{right}\nOr, once more:\n{right}", 1),
        ("{wrong}\nor\n{right}\nor\n{right}", 0),
        ("{wrong}" + "\nor\n{right}" * 6, 0),
        ("{wrong}\n\nIt could also be:\n\n{right}", 0),
        ("Option 1:\n{wrong}\n\n### Option 2\n\n{right}", 0),
        ("{wrong}\nA second solution fits every clue:\n{right}", 0),
        ("{wrong}\nOr, if the second clue is to be taken as loosely as it can be:\n{right}", 0),
        ("{wrong}\nI'm not quite sure, and can't decide.\nOr:\n{right}", 0),
        ("{right}\n\nAlternatively, the cat and the dog could change places.", 7 / 9),
        ("Case 1:\n{wrong}\nThis contradicts clue 2.\n\nCase 2:\n{right}", 1),
        ("{wrong}\nThat doesn't work. Another try:\n{right}", 1),
        ("{wrong}\n\nFinal answer (case 2):\n{right}", 1),
        ("{right}\n\nCorrection:\nHouse 1: Jon, cat, £2.50\nHouse 2: Kit, dog, £3.00", 7 / 9),
        ("{right}\n\n**Correction:** the cat and the dog change places.", 7 / 9),
        ("{right}\n\nNo correction: the dog is Jon's.", 1),
        ("{right}\n\nname: Ida, Jon, Kit\npet: cat, dog, guinea pig\nfare: 1.25, 2.5, 3", 1),
        (
            "{wrong}\n\nCheck:\n" + laid("", "{i}. {n} has the {p} and has paid {f} ✓")(LINES),
            0,
        ),
    ],
)
def test_the_last_complete_answer_outside_the_reasoning_counts(write, reply, share):
    right, wrong, blank = write(LINES), write(OTHERS), write([("...", "___", "?")] * 3)
    cut = wrong[: wrong.index("Jon")]
    assert workbench.reward(ROW, reply.format(**locals())) == share


@pytest.mark.parametrize("write", [JSON, TABLE, TEXT])
@pytest.mark.parametrize(
    ("pet", "fare", "right"),
    [
        ("The Dog.", "2.5", 9),
        ("a dog (not the cat)", "£2.5", 9),
        *((pet, "£2.50", 8) for pet in ("dog or cat", "cat or dog", "dog/cat", "dog, cat")),
        *((pet, "£2.50", 8) for pet in ("dog or hamster", "dog?", "maybe dog", "not dog")),
        *((pet, "£2.50", 8) for pet in ("dog/hamster", "hamster", "dogfish", "")),
        *((pet, "£2.50", 8) for pet in ("dog (?)", "dog (unsure)", "likely dog")),
        ("~~cat~~ dog", "£2.50", 9),
        ("no dog", "£2.50", 8),
        ("dog", "£25.0", 8),
        ("dog", "£2.50 or £3.00", 8),
    ],
)
def test_spelling_is_forgiven_and_hedging_is_not(write, pet, fare, right):
    assert workbench.reward(ROW, write([("Jon", pet, fare), *LINES[1:]])) == right / 9


def test_a_second_value_for_one_cell_is_a_hedge():
    for pet in ('"cat", "pet": "dog"', '["dog", "cat"]'):
        assert Key.of(ROW).mark(JSON(LINES).replace('"dog"', pet))[1:3] == (8, 1)
    assert workbench.reward(ROW, TABLE(LINES) + "\n" + TABLE(OTHERS).split("\n", 2)[2]) == 0
    assert workbench.reward(ROW, TEXT([("Jon", "Pet: dog, cat", "£2.50"), *LINES[1:]])) == 8 / 9
    grids = [record_of(lines)["solution"] for lines in (OTHERS, LINES)]
    assert workbench.reward(ROW, {"solutions": grids}) == 0


@pytest.mark.parametrize(
    "reply",
    [
        "",
        None,
        "I'm sorry, but I can't help with that.",
        MUSING + "House 2 has the cat, since Jon keeps the dog. Then",
        "name: Jon, Kit, Ida\npet: dog, cat, guinea pig",
        JSON([("<name>", "<pet>", "<fare>")] * 3),
        TABLE([("", "", "")] * 3),
    ],
)
def test_a_reply_with_no_answer_fills_nothing(reply):
    assert Key.of(ROW).mark(reply).filled == 0


def test_a_value_in_two_columns_goes_by_its_heading_or_its_place():
    columns = {"door": ["red", "tan"], "car": ["red", "tan"], "age": ["1", "2"]}
    lines = [["red", "tan", "2"], ["tan", "red", "1"]]
    solution = [dict(zip(columns, line, strict=True)) for line in lines]
    record = {"row": {"noun": "house"}, "columns": columns, "solution": solution}
    for reply in (solution, lines, "1. red, tan, 2\n2. tan, red, 1", {2: lines[1], 1: lines[0]}):
        assert workbench.reward(record, reply) == 1


SCRAPS = [
    *"[]{}|,:\"'\n\\ ?/\t&",
    *("<think>", "</think>", " or ", "not ", "House ", "1", "2", "3.", "1e999", "9" * 5000, "null"),
    *("\\begin{array}", "\\\\", "\\text{", "</td>", "answer", "\ud800", "²", "٣", "third"),
    *COLUMNS,
    *LINES[0],
]


@st.composite
def replies(draw):
    """An answer of some kind, with scraps put in and pieces cut out."""
    text = str(draw(st.sampled_from([*(EITHER_WAY | IN_A_ROW).values(), lambda _: ""]))(LINES))
    for _ in range(draw(st.integers(0, 6))):
        at = draw(st.integers(0, len(text)))
        scraps = draw(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), max_size=6))
        text = text[:at] + "".join(scraps) + text[at + draw(st.integers(0, 20)) :]
    return text


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    replies() | st.binary() | st.recursive(st.none() | st.floats() | st.sets(st.none()), st.lists)
)
def test_no_reply_raises(reply):
    assert 0 <= workbench.reward(ROW, reply) <= 1
    assert 0 <= workbench.reward(NO_ROW, reply) <= 1


@settings(max_examples=20, derandomize=True, deadline=None)
@given(replies(), st.booleans())
def test_no_reply_beats_chance_over_all_answers(reply, row):
    columns = list(zip(*LINES, strict=True))
    turns = [[column[at:] + column[:at] for at in range(3)] for column in columns]
    every = product(*turns) if row else product([columns[0]], *map(permutations, columns[1:]))
    records = (record_of(zip(*each, strict=True), row) for each in every)
    assert fmean(workbench.reward(record, reply) for record in records) <= 1 / 3 + 1e-9


@pytest.mark.parametrize(
    "scrap", ["[", '{"a":', '["', "<think></think>", "\\text{", " ", "|\n", "'"]
)
def test_an_answer_is_found_after_a_flood(scrap):
    assert workbench.reward(ROW, f"{scrap * 5_000}.\n\n{TABLE(LINES)}") == 1


def test_a_record_that_is_not_ours_is_refused():
    with pytest.raises(workbench.Unreadable, match="not a puzzle"):
        workbench.reward({"id": "x"}, "")
