"""Adventures made at random, with loops and traps, against plain methods that share no code."""

import random
from functools import cache

import pytest

from tests.ironquill.playing import cellar, game_of, option, play, save_in, scene
from workbench.ironquill.audit import audit
from workbench.ironquill.engine import step, step_with
from workbench.ironquill.moves import Begin, legal_moves
from workbench.ironquill.state import State

TRAITS = [
    'sets = "LIT"',
    'needs = "LIT"',
    'unless = "spoon"',
    'takes = "spoon"',
    'tick = "Candle"',
    "strain = 6",
    'goto = "1"',
    'goto = "2"',
    'goto = "2"',
    'move = "Ghostwork"',
    'skills = "Grit"\ndc = 8\nmiss = "No."',
    'skills = "Lore"\ndc = 15\nmiss = "No."\nmenu = [{ strain = 6 }, { lose = true }]',
]


def random_adventure(number):
    rng = random.Random(number)

    def options(*says):
        drawn = ({t.split()[0]: t for t in rng.sample(TRAITS, 2)} for _ in says)
        return "".join(option(say, *t.values()) for say, t in zip(says, drawn, strict=True))

    lamp = option("light up", 'sets = "LIT"', 'goto = "2"', 'needs = "spoon"')
    entry = rng.choice(["", 'enter.tick = "Candle"'])
    return cellar(options("hop", "skip") + lamp + scene("2", entry) + options("turn", "spin"))


def chance_of_winning(adventure, combine):
    """By value iteration in floating point, over all twenty faces of each move."""

    @cache
    def successors(state):
        return [
            [step_with(state, move, face)[0]._replace(turn=1, rolls=0) for face in range(1, 21)]
            for move in ([] if state.ending else legal_moves(state))
        ]

    states = [step(State.fresh(adventure, adventure.tape), Begin(adventure.pregens))[0]]
    for state in states:
        states += {after for faces in successors(state) for after in faces} - set(states)
    number = {state: index for index, state in enumerate(states)}
    table = [[[number[after] for after in faces] for faces in successors(s)] for s in states]
    wins = [float(bool(state.ending and state.ending.wins)) for state in states]
    before = None
    while before is None or sum(wins) - before > 1e-12:
        before = sum(wins)
        for index, moves in reversed(list(enumerate(table))):
            if moves:
                wins[index] = combine([sum(wins[after] for after in faces) / 20 for faces in moves])
    return wins[0]


@pytest.mark.parametrize("number", range(25))
def test_the_exact_odds_are_the_limit_of_value_iteration(number):
    adventure = random_adventure(number)
    (ada,) = audit(adventure).pregens
    assert ada.best.endings["out"] == pytest.approx(chance_of_winning(adventure, max))
    mean = chance_of_winning(adventure, lambda chances: sum(chances) / len(chances))
    assert ada.random.endings["out"] == pytest.approx(mean)
    assert bool(ada.dead_ends) == (ada.random.unfinished > 0)


@pytest.mark.parametrize("number", range(40))
def test_no_honest_save_is_refused(number):
    adventure, rng = random_adventure(number), random.Random(number)
    game = game_of(adventure, seed=number)
    for _ in range(25):
        if moves := game.look().moves:
            play(game, rng.choice(moves))
            saved = save_in(game.pause())
            assert save_in(game_of(adventure, save=saved).pause()) == saved
