import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from tests.ironquill.playing import (
    BLACKBRIDGE,
    SUMMONS,
    cellar,
    cellar_text,
    game_of,
    option,
    play,
    scene,
)
from tests.support import records, run
from workbench.errors import Undecided
from workbench.ironquill.audit import audit, scene_map
from workbench.ironquill.audit.graph import Budget, explore
from workbench.ironquill.audit.odds import best_play
from workbench.ironquill.dice import Seeded
from workbench.ironquill.engine import step
from workbench.ironquill.moves import Begin, legal_moves
from workbench.ironquill.state import State

OSRIC = BLACKBRIDGE.pregens[1]
PIT = option("jump", 'goto = "2"') + scene("2")


def follow(adventure, way):
    return play(game_of(adventure, seed=way.seed), *way.moves)


def test_blackbridge_has_the_figures_that_a_separate_search_found(blackbridge_audit):
    assert blackbridge_audit.sound
    assert {
        one.pregen.short: (one.tape_score, one.best_score, one.most_rolls, one.peak_strain)
        for one in blackbridge_audit.pregens
    } == {
        "Wren": (12, 12, 15, 1),
        "Osric": (10, 12, 15, 1),
        "Halda": (12, 12, 14, 0),
        "Herald": (12, 12, 18, 1),
    }
    for one in blackbridge_audit.pregens:
        assert one.dead_ends == one.loops == ()
        assert [way.seed for way in one.ways.values()] == [None] * 3
    assert blackbridge_audit.idle == (
        (),
        ("finale use Old Words",),
        ("dark-lantern", "courier's-writ", "heel-knife", "oak-staff", "grave-oil", "stub-candle"),
        ("GAP", "TRUE_TOLL"),
    )


def test_without_the_chain_osric_scores_nine():
    arch = BLACKBRIDGE.scenes["1.3"]
    arch = replace(arch, options=tuple(o for o in arch.options if "chain" not in o.say))
    adventure = replace(BLACKBRIDGE, scenes={**BLACKBRIDGE.scenes, "1.3": arch}, pregens=(OSRIC,))
    assert audit(adventure).pregens[0].tape_score == 9


def test_halda_scores_twelve_with_no_roll():
    reply = play(
        game_of(), "Halda", "Old Words", "Old Words", "river", "Old Words", "chalk", "speak"
    )
    assert "|score:12|tape:0|" in reply.result


def test_every_way_replays(blackbridge_audit):
    for one in blackbridge_audit.pregens:
        for ending, way in one.ways.items():
            assert f"|end:{ending}|" in follow(BLACKBRIDGE, way).result
        assert f"|score:{one.tape_score}|" in follow(BLACKBRIDGE, one.tape_way).result


def test_no_way_is_shorter(blackbridge_audit):
    halda = blackbridge_audit.pregens[2]
    states = {step(State.fresh(BLACKBRIDGE, BLACKBRIDGE.tape), Begin((halda.pregen,)))[0]}
    lengths = {}
    for length in range(2, 9):
        states = {step(s, move)[0] for s in states if not s.ending for move in legal_moves(s)}
        lengths = {s.ending.id: length for s in states if s.ending} | lengths
    assert lengths == {ending: len(way.moves) for ending, way in halda.ways.items()}


def assert_simulation_agrees(pregen, choose, odds, games=1500):
    endings = Counter()
    for number in range(games):
        state = step(State.fresh(BLACKBRIDGE, Seeded(f"game-{number}")), Begin((pregen,)))[0]
        while not state.ending:
            state = step(state, choose(state))[0]
        endings[state.ending.id] += 1
    assert sum(odds.endings.values()) == 1
    for ending, p in odds.endings.items():
        assert abs(endings[ending] - games * p) <= 4 * (games * p * (1 - p)) ** 0.5


def test_random_play_agrees_with_a_simulation(blackbridge_audit):
    rng = random.Random(1)
    for one in blackbridge_audit.pregens:
        assert_simulation_agrees(one.pregen, lambda s: rng.choice(legal_moves(s)), one.random)


def test_best_play_agrees_with_a_simulation(blackbridge_audit):
    graph = explore(BLACKBRIDGE, (OSRIC,), Budget(10**6))
    moves = {graph.states[n]: c.move for n, c in best_play(graph, Budget(10**6))[1].items()}

    def choose(state):
        return moves[state._replace(dice=BLACKBRIDGE.tape, turn=1, rolls=0)]

    assert_simulation_agrees(OSRIC, choose, blackbridge_audit.pregens[1].best, games=3000)


def test_the_second_adventure_is_sound_and_can_break_a_character():
    found = audit(replace(SUMMONS, pregens=SUMMONS.pregens[1:]))
    assert found.sound
    (dunnock,) = found.pregens
    assert (dunnock.peak_strain, dunnock.loops) == (6, ())
    for ending, way in dunnock.ways.items():
        assert f"|end:{ending}|" in follow(SUMMONS, way).result


def test_odds_that_can_be_worked_by_hand():
    # Four tries at evens. At random, each turn is a try or a wasted tick, equally.
    (ada,) = audit(cellar(option("wait", 'tick = "Candle"'))).pregens
    assert ada.best.endings == {"out": Fraction(15, 16), "dark": Fraction(1, 16)}
    assert ada.random.endings["dark"] == Fraction(3, 4) ** 4


def test_an_ending_off_the_tape_gets_a_seed():
    adventure = cellar()
    way = audit(adventure).pregens[0].ways["dark"]
    assert way.seed is not None
    assert "|end:dark|" in follow(adventure, way).result


def test_a_dead_end_is_caught():
    adventure = cellar(PIT + option("fly", 'needs = "Herald"', 'sets = "OUT"'))
    found = audit(adventure)
    (ada,) = found.pregens
    ((where, _, way, cycle),) = ada.dead_ends
    assert (found.sound, where, way.moves, cycle) == (False, "2", ("Ada", "jump"), ())
    stuck = follow(adventure, way)
    assert (stuck.moves, stuck.result) == ((), None)
    assert "Nothing can be done here" in stuck.text
    assert (ada.best.unfinished, ada.random.unfinished) == (0, Fraction(85, 128))
    assert found.idle.options == ("2 fly",)


def test_a_loop_with_no_way_out_is_a_dead_end():
    rooms = PIT + option("go east", 'goto = "3"') + scene("3") + option("go west", 'goto = "2"')
    found = audit(cellar(rooms))
    assert not found.sound
    assert [snag.cycle for snag in found.pregens[0].dead_ends] == [("go east", "go west")]
    assert found.pregens[0].random.unfinished == Fraction(85, 128)


def test_a_loop_with_a_way_out_is_reported_and_its_odds_are_exact():
    found = audit(cellar(option("whistle"), 'say = "force', 'say = "push'))
    (ada,) = found.pregens
    assert found.sound
    assert [snag.cycle for snag in ada.loops] == [("whistle",)]
    assert ada.best.endings["out"] == ada.random.endings["out"] == Fraction(15, 16)
    assert ada.most_rolls == 4


def test_what_never_matters_is_listed():
    more = option("hum", 'sets = "HUMMED"') + option("dig", 'needs = "spade"', 'sets = "OUT"')
    more += scene("attic") + option("take the spade", 'gives = "spade"')
    idle = audit(cellar(more)).idle
    assert idle == (("attic",), ("1 dig", "attic take the spade"), ("spoon", "spade"), ("HUMMED",))


def test_a_graph_without_end_is_undecided():
    with pytest.raises(Undecided, match="budget of 2,000 steps"):
        audit(cellar(option("beg", "purse = 1")), budget=2000)


def check(tmp_path, text, *options):
    (tmp_path / "cellar.toml").write_text(text, "utf-8")
    return run("check", tmp_path / "cellar.toml", *options)


def test_check_gives_the_audit_as_json(tmp_path):
    result = check(tmp_path, cellar_text(), "--json")
    (record,) = records(result)
    assert (result.exit_code, record["status"]) == (0, "sound")
    assert record["file"].endswith("cellar.toml")
    assert record["pregens"][0]["endings"]["out"] == {
        "reachable": True,
        "way": ["Ada", "force the door", "force the door"],
        "dice": None,
        "best": "15/16",
        "random": "15/16",
    }


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (cellar_text("", "dc = 11", "dc = 21"), "Nobody can reach the ending out."),
        (cellar_text(PIT + option("sit")), "in scene 2 play can only go round: sit"),
    ],
    ids=["unreachable", "dead end"],
)
def test_check_exits_1_for_a_flaw(tmp_path, text, said):
    result = check(tmp_path, text)
    assert result.exit_code == 1
    assert said in result.stdout


def test_check_exits_3_past_the_budget(tmp_path, monkeypatch):
    monkeypatch.setattr(audit, "__defaults__", (500,))
    result = check(tmp_path, cellar_text(option("beg", "purse = 1")), "--json")
    assert (result.exit_code, records(result)[0]["status"]) == (3, "undecided")


def test_the_map_replaces_only_a_map_and_keeps_text_as_text(tmp_path):
    text = cellar_text("", '"Stairs"', r'"<b>\"] --> x"')
    for _ in range(2):
        assert check(tmp_path, text, "--mermaid", tmp_path / "map.mmd").exit_code == 0
    assert (tmp_path / "map.mmd").read_text().splitlines() == [
        "flowchart TD",
        '  s1["1: #60;b#62;#34;#93; --#62; x"]',
        '  e1(["out"])',
        '  e2(["dark"])',
        '  s1 -->|"force the door, DC 11"| e1',
        '  s1 -.->|"Candle fills"| e2',
    ]
    assert check(tmp_path, text, "--mermaid", tmp_path / "cellar.toml").exit_code == 2
    assert (tmp_path / "cellar.toml").read_text() == text


def test_the_map_of_blackbridge_spoils_no_name():
    chart = scene_map(BLACKBRIDGE)
    assert 's3 -.->|"death"| e3' in chart
    assert "Elsy" not in chart
