"""The keeper on traits, repeats, circles, liars and questions, and on a partly inked step."""

from dataclasses import replace

import pytest

from tests.publish.towers import raffle
from tests.referee.towers import SUPPER, played, ring_reveal, sealed_by_hand
from workbench.errors import Unreadable
from workbench.referee import Tower
from workbench.referee.briefing import conventions
from workbench.reveal import read_reveal


def supper(*moves, save=None):
    tower = Tower.sealed(read_reveal(SUPPER), save)
    return tower, [tower.opening(), *map(tower.move, moves)][-1]


def test_the_opening_gives_every_rule_and_calls_no_lie_true():
    text = supper()[1].text
    for words in (
        "form a circle, numbered 1 to 4 clockwise",
        "Lou has seat 1",
        "“woman” covers Ida and Lou",
        "innocent three times and thief once",
        "Each drink is used any number of times, or not at all",
        "whose role is innocent tells the truth",
        "remarks 1 and 2, exactly 1 is false",
        "Whodunnit?",
    ):
        assert words in text
    assert "all true" not in text and "honest" not in text and "Answer:" not in text


def test_nobody_is_given_a_seat_where_the_remarks_settle_it():
    puzzle = read_reveal(SUPPER).puzzle
    told = conventions(replace(puzzle, grid=replace(puzzle.grid, anchored=False)))
    assert "has seat 1" not in " ".join(told)


def test_ink_rules_a_value_out_only_when_its_uses_are_spent():
    assert " 2:IJKL/KLMR/IT/PT " in supper("seats 1 and 3 are innocent; 1 port")[0].ledger
    assert " 2:IJKL/KLMR/T/PT " in supper("seats 1, 3 and 4 are innocent")[0].ledger
    assert "cannot all be entered" in supper("seats 1 and 2 are the thief")[1].text


def test_a_trait_is_not_passed_over_in_a_move():
    assert "t:1 " in supper("seat 2 isn't a man with the rope")[0].ledger


def test_a_circle_has_no_leftmost_seat():
    assert "t:1 " in supper("the leftmost is Kit")[0].ledger


def test_a_value_is_a_blank_only_below_its_fewest_uses():
    assert "put back" not in supper("seats 1, 2, 3 and 4 aren't tea; 1 isn't innocent")[1].text
    assert "innocent stands for too few seats" in supper("seats 1 and 2 aren't innocent")[1].text


def test_a_save_may_not_ink_a_value_beyond_its_uses():
    save = supper("seats 1, 3 and 4 are innocent")[0].save()
    with pytest.raises(Unreadable, match="its own ink rules out"):
        supper(save=save.replace("/T/", "/*I/").replace("ink:3", "ink:4"))


@pytest.mark.parametrize(
    "last",
    [
        "I give up",
        "1 Ida; 1 Ida; 1 Ida",
        "call: 1 L K I P; 2 K R T T; 3 I M I P; 4 J L I T",
    ],
)
def test_every_ending_answers_the_question(last):
    assert "Whodunnit? Answer: Kit" in supper(last)[1].text


def test_thirty_five_values_have_codes():
    reveal = sealed_by_hand(raffle())
    tower = Tower.sealed(reveal)
    assert "Z 135" in tower.opening().text
    reply = tower.move("Ida has ticket Z; Jon isn't 102; Kit has 112")
    assert " 1:*Z/CJ 2:13456789ABDEFGHIJKLMNOPQRSTUVWXY/CJ 3:*C/CJ " in reply.ledger
    assert Tower.sealed(reveal, tower.save()).ledger == reply.ledger


def test_a_hint_on_a_partly_inked_step_says_what_is_still_of_use():
    assert [it.remarks for it in ring_reveal().ladder.steps[0].deductions] == [(6,), (7,), (5,)]
    assert "part of this step" not in played("hint reading")[1].text
    first = ring_reveal().ladder.steps[0].deductions[0].cells[0]
    entry = f"5 {ring_reveal().puzzle.grid.columns[first.column].values[first.value]}"
    for grade in ("point", "pair", "reading"):
        text = played(entry, f"hint {grade}")[1].text
        assert "Remark 6 would bear" in text and "What comes next rests on remark 7." in text
