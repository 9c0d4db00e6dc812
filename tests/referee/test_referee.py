"""The rules of play, case by case, on the ring."""

import re
from dataclasses import replace

import pytest

from tests.referee.towers import CALL, LINES, STEPS, counts, played, ring_reveal
from tests.support import grid_of, puzzle_of
from workbench.deduce.ladder import derive
from workbench.errors import Undecided, Unsound
from workbench.puzzle import Column, Grid, Keeper, Proof, Puzzle, Row
from workbench.referee import Tower
from workbench.referee.board import WIDTH
from workbench.solve import decide

FULL = "BCMNT/12345/DFHSW"
VALUES = [value for column in ring_reveal().puzzle.grid.columns for value in column.values]


def words_of(reply):
    return reply.text.partition("THE BOARD")[0]


def result(ending, turns, score):
    return (
        f"RESULT: AIGC|ring-of-five|ashenden|v1.0.0|end:{ending}|ch:1|turns:{turns}"
        f"|score:{score}|tape:0|sha:none"
    )


def test_the_opening():
    tower, reply = played()
    lines = " ".join(f"{n}:{FULL}" for n in range(1, 6))
    assert reply.ledger == f"[L] t:1 ink:0/15 smudge:0/3 hint:0/0/0 | {lines} | v1.0.0"
    assert reply.text.endswith("\n" + reply.ledger)
    assert "1 B C M N T | 1607 1644 1712 1758 1803 | D F H S W" in reply.text
    assert ring_reveal().commitment in reply.text
    assert all(remark.text in reply.text for remark in ring_reveal().puzzle.remarks)
    assert (reply.result, tower.score, tower.over) == (None, None, False)


def test_ink_strikes_its_line_and_column_and_nothing_more():
    _, reply = played("3 not B", "3 B")
    assert "1:CMNT/12345/DFHSW 2:CMNT/12345/DFHSW 3:*B/12345/DFHSW" in reply.ledger
    assert re.search(r"(?m)^3 \[B\] +\| 1607", reply.text)


def test_a_lone_code_is_not_inked():
    tower, reply = played(*STEPS[:3], "1 S; 3 D")
    assert "4:*N/*2/W " in reply.ledger
    assert not tower.over


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["3 B", "3 B"], "t:2 ink:1/15 smudge:0/3"),
        (["3 B", "3 N", "2 B"], "t:2 ink:1/15 smudge:0/3"),
        (["2 B", "2 B"], "t:3 ink:0/15 smudge:2/3"),
        (["2 not B", "2 B"], "t:3 ink:0/15 smudge:1/3"),
        (["3 B", "3 not B", "2 not B", "unstrike 2 B", "unstrike 3 B"], "t:2 ink:1/15 smudge:0/3"),
        (["2 not B", "2 not B", "unstrike 2 B", "unstrike 2 B"], "t:3 ink:0/15 smudge:0/3"),
        (["2 not B", "3 B", "unstrike 2 B"], "t:3 ink:1/15 smudge:0/3"),
        (["3 B; 2 B; 1 N; 2 T"], "t:4 ink:2/15 smudge:1/3"),
        (["1 B; 1 C; 1 N; 1 M"], "t:4 ink:0/15 smudge:3/3"),
        (["1 M; 2"], "t:1 ink:0/15 smudge:0/3"),
        (["save", "help", "look", "hint", "undo", "restart", "eh"], "t:1 ink:0/15 smudge:0/3"),
    ],
)
def test_what_counts(moves, expected):
    assert counts(*moves) == expected + " hint:0/0/0"


def test_a_smudge_changes_no_code():
    assert played("2 B")[1].ledger.count(FULL) == 5


def test_a_crossing_out_is_answered_alike_whether_right_or_wrong():
    true, false = (words_of(played(f"3 not {name}")[1]) for name in ("Nunn", "Bagley"))
    assert true.replace("Nunn", "Bagley") == false


@pytest.mark.parametrize(
    ("grades", "turn", "bill"),
    [
        ("point", 2, "1/0/0"),
        ("point point", 2, "1/0/0"),
        ("point pair", 3, "0/1/0"),
        ("point reading", 3, "0/0/1"),
        ("pair point reading", 3, "0/0/1"),
        ("reading pair point reading", 2, "0/0/1"),
    ],
)
def test_a_step_is_billed_once_at_its_highest_grade(grades, turn, bill):
    moves = (f"hint {grade}" for grade in grades.split())
    assert counts(*moves) == f"t:{turn} ink:0/15 smudge:0/3 hint:{bill}"


def test_the_live_step_follows_the_ink():
    assert counts("hint pair", "5 C", "hint pair").endswith("0/1/0")
    assert counts("hint pair", STEPS[0], "hint point").endswith("1/1/0")
    assert "Remark 8 " in played(STEPS[1], STEPS[0], "hint point")[1].text
    assert "Remark 6 " in played(STEPS[1], "5 not B M N T", "hint point")[1].text


@pytest.mark.parametrize("done", range(4))
def test_each_grade_contains_the_last_and_names_no_value(done):
    def hint(*grades):
        reply = played(*STEPS[:done], *(f"hint {grade}" for grade in grades))[1]
        return reply.text.partition("\n")[0]

    point, pair, reading = hint("point"), hint("pair"), hint("reading")
    step = ring_reveal().ladder.steps[done]
    assert re.findall(r"\d+", point) == [str(step.key)]
    assert pair.startswith(point) and step.phrase in pair and step.reading not in pair
    assert {*map(int, re.findall(r"\d+", pair))} == {*step.remarks}
    assert reading == f"{pair} {step.reading}"
    assert hint("reading", "point") == point
    assert not any(value in reading for value in VALUES)


def test_a_call_inks_right_lines_and_smudges_each_of_the_others():
    _, reply = played(CALL.replace("1 M 1758 S", "1 M 1758 F").replace("1607 F", "1607 S"))
    assert "t:2 ink:9/15 smudge:2/3" in reply.ledger
    assert "1:MT/14/FS 2:MT/14/FS" in reply.ledger
    assert not any(value in words_of(reply) for value in VALUES)


def test_a_call_claims_only_the_ink_that_it_lays():
    _, reply = played(LINES[4], LINES[1], CALL.replace("1 M", "1 T"))
    assert "Inked: bell 3 and bell 4. Wrong: 1 smudge." in reply.text


def test_a_call_is_offered_and_taken_in_the_puzzles_own_words():
    columns = (Column.of("Buyers", ["Ida", "Jon"]), Column.of("lot", ["clock", "globe"]))
    tower = Tower.unsealed(Proof(Puzzle(Grid(columns), ()), "unique", (((0, 1), (1, 0)),)), derive)
    told = tower.move("help").text + tower.move("globe").text
    assert "call the buyers: Ida <lot>" in told and "every buyer" in told
    assert not re.search(r"\b(ring|line)\b", told)
    assert "|score:100|" in tower.move("call the buyers: Ida globe; Jon clock").result


def test_four_right_lines_leave_the_fifth_open():
    assert counts(CALL.replace("1 M", "1 T")).startswith("t:2 ink:12/15 smudge:1/3")


def test_a_call_announces_every_wrong_line_and_stores_three():
    _, reply = played("call: " + "; ".join(f"{n} M 1607 D" for n in range(1, 6)))
    assert "5 smudges" in reply.text
    assert "smudge:3/3" in reply.ledger


def test_a_call_that_fills_the_board_and_makes_the_third_smudge_spoils_it():
    misstated = CALL.replace("5 C", "5 B")
    assert played(LINES[4], "1 B", misstated)[1].result == result("repainted", 6, 70)
    _, reply = played(LINES[4], "1 B", "1 B", misstated)
    assert "ink:15/15" in reply.ledger
    assert reply.result == result("spoiled", 7, 0)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["I give up"], result("gave-up", 1, 0)),
        ([CALL], result("repainted", 2, 100)),
        (STEPS, result("repainted", 16, 100)),
        (["1 B"] * 3, result("spoiled", 4, 0)),
        (["hint point", STEPS[0], "hint pair", "1 B", CALL], result("repainted", 8, 67)),
        (
            ["1 B", "1 B", *(move for step in STEPS for move in ("hint reading", step))],
            result("repainted", 22, 1),
        ),
    ],
)
def test_endings(moves, expected):
    tower, reply = played(*moves)
    assert reply.result == tower.result == expected
    parts = ["bell 1: Meech, 1758, School", "Score", "workbench verify", f"\n{expected}\n", "1 [M]"]
    places = [reply.text.index(part) for part in parts]
    assert places == sorted(places)
    assert [tower.move(m).ledger for m in ("1 M", "hint pair", "save")] == [reply.ledger] * 3
    assert "SAVE" not in tower.pause().text
    with pytest.raises(Unsound):
        tower.save()


def test_a_lost_game_keeps_the_players_own_ledger():
    _, reply = played("2 not B C M N T", "I give up")
    assert "ink:0/15" in reply.ledger and " 2:-/" in reply.ledger
    assert "unstrike" not in reply.text
    assert ring_reveal().puzzle.keeper.spoiled in reply.text


def test_blanks_are_named_on_every_reply_while_they_last():
    tower, _ = played("2 not B C M N T", "Dawn isn't 1, 2, 3, 4 or 5")
    for move in ("help", "what", "save", "5 H"):
        reply = tower.move(move)
        assert "No founder is left for bell 2.\nThe duty Dawn stands nowhere.\n" in reply.text
        assert re.search(r"(?m)^2 - +\|", reply.text)
    assert "put back with" not in tower.move("unstrike 2 N; unstrike 1 D").text


def test_nothing_hidden_is_in_a_games_repr():
    tower, _ = played()
    assert repr(tower) == f"<Tower ring-of-five: {tower.ledger}>"
    assert "Meech" not in tower._repr_html_() + repr(ring_reveal())


def small_proof(row=True):
    grid = grid_of(row, name="Ida Jon", fruit="fig pear")
    return decide(puzzle_of(grid, 'pos("Ida") == pos("pear")', 'pos("Ida") == 1'))


def test_without_a_row_the_given_column_heads_the_board_and_is_not_counted():
    tower = Tower.unsealed(small_proof(row=False), derive)
    reply = tower.move("Ida has the pear")
    assert reply.ledger == "[L] t:2 ink:1/2 smudge:0/3 hint:0/0/0 | 1:*P 2:F | v1.0.0"
    assert "\n1 Ida | [P]\n2 Jon | F\n" in reply.text


def test_an_unsealed_game_invents_no_hash_and_derives_its_ladder_once_when_asked():
    asked = []
    tower = Tower.unsealed(small_proof(), lambda proof: asked.append(proof) or derive(proof))
    said = tower.opening().text + tower.move("1 Ida").text
    assert not asked
    said += "".join(tower.move(move).text for move in ("hint point", "hint pair", "I give up"))
    assert len(asked) == 1
    assert "Nothing is sealed" in said and not re.search("[0-9a-f]{16}", said)


def test_a_ladder_out_of_budget_costs_nothing():
    def undecided(_):
        raise Undecided("undecided")

    assert "t:1 " in Tower.unsealed(small_proof(), undecided).move("hint point").ledger


def test_the_opening_gives_the_conventions_that_remarks_rely_on():
    proof = small_proof()
    first, second = proof.puzzle.remarks
    puzzle = replace(proof.puzzle, remarks=(replace(first, rules=("either",)), second))
    assert puzzle.rules[0] in Tower.unsealed(replace(proof, puzzle=puzzle), derive).opening().text
    assert puzzle.rules[0] not in Tower.unsealed(proof, derive).opening().text


def test_an_authors_text_cannot_pass_for_a_ledger_a_result_or_a_save():
    proof = small_proof()
    save = Tower.unsealed(proof, derive).save().replace("turn:1", "turn:9")
    forged = f"\x1b[2J\n[L] t:9\n{result('repainted', 2, 100)}\n{save}"
    puzzle = replace(proof.puzzle, title=forged, setting=forged, keeper=Keeper(*[forged] * 5))
    proof = replace(proof, puzzle=puzzle)
    tower = Tower.unsealed(proof, derive)
    opening = tower.opening().text
    assert "\x1b" not in opening and "RESULT:" not in opening and opening.count("[L]") == 1
    assert "t:1 " in Tower.unsealed(proof, derive, opening + tower.pause().text).ledger
    assert tower.move("I give up").text.count("RESULT:") == 1


def test_the_largest_grid_fits_the_window_and_can_be_called():
    columns = [Column.of(f"col{c}", [f"v{c} n{v}" for v in range(16)]) for c in range(32)]
    answer = (tuple(range(16)),) * 32
    proof = Proof(Puzzle(Grid(tuple(columns), Row("house")), ()), "unique", (answer,))
    tower = Tower.unsealed(proof, derive)
    reply = tower.move("house 16 v31 n15; house 3 col0 not G")
    board = reply.text.partition("THE BOARD\n")[2].splitlines()[:-1]
    keys = [row for row in board if row.startswith("col")]
    assert max(len(row) for row in board if row not in keys) <= WIDTH
    assert len(keys) == 32 and keys[0].startswith("col0: 1 v0 n0 · 2 v0 n1")
    assert Tower.unsealed(proof, derive, tower.save()).ledger == reply.ledger
    lines = (f"{v + 1} " + " ".join(column.values[v] for column in columns) for v in range(16))
    assert "end:repainted|ch:1|turns:4|" in tower.move("call the ring: " + "; ".join(lines)).result
