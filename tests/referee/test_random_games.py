"""Random games on random towers, against a referee that keeps its board as a chalkboard would."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.referee.towers import ring_reveal, sealed_by_hand
from tests.strategies import KINDS, unique_puzzles, wider_puzzles
from tests.support import solutions_of
from workbench.deduce.ladder import derive
from workbench.referee import Tower
from workbench.reveal import cut
from workbench.solve import decide

GRADES = ["point", "pair", "reading"]


class Chalkboard:
    """Rubs codes out as it goes, and bills each step by the highest grade that it was asked."""

    def __init__(self, reveal):
        self.grid, self.steps = reveal.puzzle.grid, reveal.ladder.steps
        self.truth = {(n, c): v for n, c, v in self.grid.cells(reveal.answer)}
        self.standing = {
            (n, c): set(range(len(self.grid.columns[c].values))) for n, c in self.truth
        }
        self.rubbed = {place: set() for place in self.truth}
        self.inked, self.bill, self.turn, self.smudges = set(), {}, 1, 0

    @property
    def ending(self):
        return "spoiled" if self.smudges >= 3 else "repainted" * (self.inked == set(self.truth))

    def ink(self, place):
        self.inked.add(place)
        column, value = self.grid.columns[place[1]], self.truth[place]
        used = sum(other[1] == place[1] and self.truth[other] == value for other in self.inked)
        spent = used == (column.uses[value].most if column.uses else 1)
        for other in self.truth.keys() - self.inked:
            if other[1] == place[1] and spent:
                self.standing[other].discard(self.truth[place])
                self.rubbed[other].discard(self.truth[place])
        self.standing[place], self.rubbed[place] = {self.truth[place]}, set()

    def mark(self, act, place, value):
        standing, rubbed = self.standing[place], self.rubbed[place]
        allowed = {"is": standing | rubbed, "isn't": standing, "unstrike": rubbed}[act]
        if self.ending or place in self.inked or value not in allowed:
            return
        self.turn += 1
        if act != "is":
            standing ^= {value}
            rubbed ^= {value}
        elif value == self.truth[place]:
            self.ink(place)
        else:
            self.smudges += 1

    def call(self, called):
        self.turn += 1
        for line in self.grid.lines:
            places = [(line, column) for column in self.grid.sought]
            if all(called[place] == self.truth[place] for place in places):
                for place in places:
                    self.ink(place)
            else:
                self.smudges += 1

    def hint(self, grade):
        live = next(s for s in self.steps if any(cell[:2] not in self.inked for cell in s.cells))
        if grade > self.bill.get(live, 0):
            self.bill[live] = grade
            self.turn += 1

    def ledger(self):
        def codes(line, column):
            left = sorted(self.standing[line, column])
            spelt = "".join(self.grid.columns[column].codes[value] for value in left)
            return "*" * ((line, column) in self.inked) + (spelt or "-")

        lines = (f"{n}:" + "/".join(codes(n, c) for c in self.grid.sought) for n in self.grid.lines)
        hints = "/".join(str(list(self.bill.values()).count(grade)) for grade in (1, 2, 3))
        return (
            f"[L] t:{self.turn} ink:{len(self.inked)}/{len(self.truth)} "
            f"smudge:{min(3, self.smudges)}/3 hint:{hints} | {' '.join(lines)} | v1.0.0"
        )

    def score(self):
        earned = max(1, 100 - 6 * sum(self.bill.values()) - 15 * self.smudges)
        return earned if self.ending == "repainted" else 0


def random_move(board, rng):
    """Play a move on the chalkboard, and return it as a player would type it."""
    grid = board.grid

    def guess(place, odds):
        values = grid.columns[place[1]].values
        return board.truth[place] if rng.random() < odds else rng.randrange(len(values))

    kind = rng.choices(["marks", "hint", "call"], [30, 8, 1])[0]
    if kind == "hint":
        board.hint(grade := rng.randint(1, 3))
        return f"hint {GRADES[grade - 1]}"
    if kind == "call":
        board.call(called := {place: guess(place, 0.9) for place in board.truth})
        lines = ([grid.columns[c].values[called[n, c]] for c in grid.sought] for n in grid.lines)
        return "call the ring: " + "; ".join(f"{n} {' '.join(v)}" for n, v in enumerate(lines, 1))
    typed = []
    for _ in range(rng.choice([1, 1, 3])):
        act, place = rng.choice(["is", "isn't", "unstrike"]), rng.choice(list(board.truth))
        board.mark(act, place, value := guess(place, 0.9 if act == "is" else 0))
        line, name = grid.line_name(place[0]), grid.columns[place[1]].values[value]
        typed.append(f"unstrike {line} {name}" if act == "unstrike" else f"{line} {act} {name}")
    return "; ".join(typed)


def play_out(reveal, rng):
    """One game runs straight through, and another is saved and loaded before some of its moves."""
    board, tower, resumed = Chalkboard(reveal), Tower.sealed(reveal), Tower.sealed(reveal)
    while not board.ending:
        assert not tower.over
        reloaded = Tower.sealed(reveal, resumed.save())
        assert (reloaded.save(), reloaded.look()) == (tower.save(), tower.look())
        if rng.random() < 0.3:
            resumed = reloaded
        reply = tower.move(move := random_move(board, rng))
        assert reply.ledger == board.ledger(), move
        assert resumed.move(move) == reply
    assert f"|end:{board.ending}|ch:1|turns:{board.turn}|score:{board.score()}|" in tower.result
    return board.ending


def test_on_the_ring():
    endings = {play_out(ring_reveal(), Random(seed)) for seed in range(15)}
    assert endings == {"repainted", "spoiled"}


@settings(max_examples=30)
@given(unique_puzzles(), st.integers())
def test_on_any_tower(puzzle, seed):
    proof = decide(puzzle)
    play_out(cut(proof, derive(proof)), Random(seed))


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=6)
@given(data=st.data(), seed=st.integers())
def test_on_every_wider_kind(kind, data, seed):
    puzzle = data.draw(wider_puzzles(kind, unique=True))
    reveal = sealed_by_hand(puzzle, seed)
    assert [reveal.answer] == solutions_of(puzzle)
    play_out(reveal, Random(seed))
