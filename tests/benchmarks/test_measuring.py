import sys

import pytest

from benchmarks.growth import largest
from benchmarks.measure import cost
from benchmarks.races import Race
from workbench.files import load
from workbench.puzzle import limits
from workbench.solve import decide


def test_peak_memory_is_the_commands_own_and_not_ours():
    small = cost(sys.executable, "-S", "-c", "pass")
    large = cost(sys.executable, "-S", "-c", "held = b'x' * 100 * 2**20")
    assert small.megabytes < 30
    assert 100 < large.megabytes < 130


def test_a_command_that_fails_gives_no_figure():
    with pytest.raises(RuntimeError, match="status 3"):
        cost(sys.executable, "-S", "-c", "raise SystemExit(3)")


@pytest.mark.parametrize(
    ("ours", "target", "said"),
    [
        (0.01, 50, ["100× faster", "50× faster", "yes"]),
        (0.0201, 50, ["50× faster", "50× faster", "**no**"]),
        (2, 1, ["2× slower", "level", "**no**"]),
        (2, 1 / 3, ["2× slower", "3× slower", "yes"]),
    ],
)
def test_a_target_is_met_only_if_the_exact_ratio_reaches_it(ours, target, said):
    assert Race("work", "peer", ours, 1, target).row()[-3:] == said


def test_the_largest_puzzle_is_at_the_limits_and_sound(tmp_path):
    puzzle = load(largest(tmp_path / "largest.toml", "unique"))
    shape = (puzzle.grid.size, len(puzzle.grid.columns), len(puzzle.remarks))
    assert shape == (limits.LINES, limits.COLUMNS, limits.REMARKS)
    assert decide(puzzle).status == "unique"
