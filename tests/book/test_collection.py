from pathlib import Path

import pytest

from workbench.collection import members


@pytest.mark.parametrize(
    "names",
    [
        ["tower-4x4-easy-2", "dog-show-4x4-9", "street-5x3-hard-7", "tower-4x4-easy-10"],
        ["2-tower-4x4-1", "3-tower-4x4-1", "10-street-4x4-1"],
        ["tower-4x4-1", "tower-4x4-2", "zoo"],
    ],
)
def test_a_folder_keeps_its_authors_order_or_else_its_themes_take_turns(tmp_path, names):
    for name in names:
        (tmp_path / f"{name}.toml").write_text("")
    assert [Path(member.place).stem for member in members([tmp_path])] == names
