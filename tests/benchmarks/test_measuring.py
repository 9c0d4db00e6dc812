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


@pytest.mark.parametrize(("ours", "said"), [(0.01, "100× faster"), (1, "level"), (2, "2× slower")])
def test_a_row_ends_with_the_ratio(ours, said):
    assert Race("work", "peer", ours, 1).row()[-1] == said


def test_the_largest_puzzle_is_at_the_limits_and_sound(tmp_path):
    puzzle = load(largest(tmp_path / "largest.toml", "unique"))
    shape = (puzzle.grid.size, len(puzzle.grid.columns), len(puzzle.remarks))
    assert shape == (limits.LINES, limits.COLUMNS, limits.REMARKS)
    assert decide(puzzle).status == "unique"
