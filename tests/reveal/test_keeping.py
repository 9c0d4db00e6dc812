import hashlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reveal.orchard import GRID, LADDER, ORCHARD, remark
from tests.strategies import grids, meanings
from tests.support import brute_force
from workbench import disk
from workbench.errors import Unreadable, Unsound
from workbench.puzzle import Column, Grid, Puzzle, Remark
from workbench.puzzle.scale import Scale
from workbench.reveal import keep
from workbench.reveal.changes import changed_meanings
from workbench.solve import decide


def build(folder, puzzle=ORCHARD, reseal=False, derive=lambda _: LADDER, **edits):
    """Seal, and announce the seal as the editions do."""
    with keep(folder, decide(replace(puzzle, **edits)), derive, reseal) as seal:
        disk.write(folder / "public/notice.md", f"{seal.reveal.name} {seal.reveal.commitment}\n")
    return seal


def first_remark(text, means):
    return replace(ORCHARD, remarks=(remark(text, means), *ORCHARD.remarks[1:]))


def price_column(**edits):
    return replace(ORCHARD, grid=Grid((*GRID.columns[:2], replace(GRID.columns[2], **edits))))


def reveals(folder):
    return {path.name: path.read_bytes() for path in folder.glob("reveal-*")}


REWORDED = first_remark("The fig is Jon's.", 'pos("Jon") == pos("fig")')


def test_a_first_build_cuts_a_seal_that_sha256sum_can_check(tmp_path):
    seal = build(tmp_path / "new" / "folder")
    digest = hashlib.sha256(seal.path.read_bytes()).hexdigest()
    assert seal.new and digest == seal.reveal.commitment
    assert (seal.path.parent / "SHA256SUMS").read_text() == f"{digest}  {seal.path.name}\n"


def test_an_unsound_puzzle_leaves_nothing_behind(tmp_path):
    with pytest.raises(Unsound):
        build(tmp_path / "out", remarks=ORCHARD.remarks[:1])
    assert not (tmp_path / "out").exists()


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Unreadable, match="cannot write"):
        build(tmp_path / "file")


@pytest.mark.parametrize(
    "puzzle",
    [
        ORCHARD,
        replace(ORCHARD, title="Other", setting="Elsewhere."),
        first_remark("Jon has the fig.", 'not (pos("fig") != 2)'),
        price_column(codes="ABC", scale=Scale("place", (1, 2, 3))),
    ],
    ids=["the same", "other wording", "an equivalent meaning", "other codes and scale"],
)
def test_building_again_keeps_the_reveal_and_derives_nothing(tmp_path, puzzle):
    first, before = build(tmp_path), reveals(tmp_path)
    again = build(tmp_path, puzzle, derive=None)
    assert (again.reveal, again.path, again.new, again.notes) == (
        first.reveal,
        first.path,
        False,
        (),
    )
    assert reveals(tmp_path) == before


@pytest.mark.parametrize(
    "edits", [{"version": "2.2.0"}, {"version": "1.0.0"}, {"id": "renamed"}, {"module": "other"}]
)
def test_the_author_is_told_where_the_editions_follow_the_seal(tmp_path, edits):
    first, again = build(tmp_path), build(tmp_path, **edits)
    ((key, value),) = edits.items()
    assert again.reveal == first.reveal
    assert f"sealed {key}" in again.notes[0] and value in again.notes[0]


@pytest.mark.parametrize(
    ("puzzle", "what"),
    [
        (REWORDED, "the wording of remark 1"),
        (
            first_remark("Jon has the fig.", 'pos("fig") == 2 and pos("£4") == 1'),
            "the meaning of remark 1",
        ),
        (price_column(scale=Scale("number", (3, 2, 1))), "the meaning of remark 3"),
        (price_column(values=("£2.50", "£5", "3 for £20")), "the grid"),
        (price_column(lower=("dearer",), higher=("cheaper",)), "the grid"),
        (replace(ORCHARD, remarks=ORCHARD.remarks * 2), "the number of remarks"),
    ],
)
@pytest.mark.parametrize("version", ["2.1.0", "2.9.9", "1.0.0"])
def test_changed_content_is_refused(tmp_path, puzzle, what, version):
    first, before = build(tmp_path), reveals(tmp_path)
    with pytest.raises(Unsound, match=f'{what} has changed.*"3.0.0".*--reseal'):
        build(tmp_path, puzzle, version=version)
    assert reveals(tmp_path) == before
    assert build(tmp_path).reveal == first.reveal


@pytest.mark.parametrize(
    ("puzzle", "reseal"),
    [
        (replace(REWORDED, version="10.0.0"), False),
        (replace(ORCHARD, version="3.0.0"), False),
        (REWORDED, True),
        (replace(ORCHARD, title="Other"), True),
    ],
)
def test_a_new_seal_takes_over_and_the_old_reveal_stays(tmp_path, puzzle, reseal):
    old = build(tmp_path)
    new = build(tmp_path, puzzle, reseal)
    assert new.new and new.reveal.puzzle == puzzle and old.path.name in new.notes[0]
    assert reveals(tmp_path) == {each.path.name: each.reveal.text.encode() for each in (old, new)}
    assert build(tmp_path, puzzle).reveal == build(tmp_path, puzzle, True).reveal == new.reveal


def test_an_earlier_edition_does_not_come_back_unasked(tmp_path):
    build(tmp_path)
    build(tmp_path, REWORDED, version="3.0.0")
    with pytest.raises(Unsound, match=r'"4\.0\.0"'):
        build(tmp_path)


def test_another_puzzle_is_refused_whatever_its_version(tmp_path):
    build(tmp_path)
    with pytest.raises(Unsound, match="another puzzle, orchard"):
        build(tmp_path, price_column(values=("a", "b", "c")), id="other", version="9.0.0")


HARMS = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "edited": lambda path: path.write_bytes(path.read_bytes().replace(b"Morning", b"Evening")),
    "renamed": lambda path: path.rename(path.with_name("reveal-000000000000.md")),
}


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("lost", [None, "SHA256SUMS", "public/notice.md"])
def test_a_harmed_reveal_is_never_replaced_unasked(tmp_path, harm, lost):
    first = build(tmp_path)
    HARMS[harm](first.path)
    if lost:
        (tmp_path / lost).unlink()
    before = reveals(tmp_path)
    for version in ("2.1.0", "3.0.0"):
        with pytest.raises(Unsound, match="--reseal"):
            build(tmp_path, version=version)
    new = build(tmp_path, reseal=True)
    assert reveals(tmp_path) == {**before, new.path.name: new.reveal.text.encode()}
    assert build(tmp_path).reveal == new.reveal


def test_the_notice_tells_of_an_edit_that_the_record_was_made_to_match(tmp_path):
    first = build(tmp_path)
    HARMS["edited"](first.path)
    digest = hashlib.sha256(first.path.read_bytes()).hexdigest()
    (tmp_path / "SHA256SUMS").write_text(f"{digest}  {first.path.name}\n")
    with pytest.raises(Unsound, match=r"notice\.md"):
        build(tmp_path)


def test_a_lost_record_is_recovered_from_the_notice_and_never_guessed(tmp_path):
    build(tmp_path)
    second = build(tmp_path, REWORDED, reseal=True)
    record = tmp_path / "SHA256SUMS"
    for left in ("", record.read_text().splitlines()[0]):
        record.write_text(left)
        assert build(tmp_path, REWORDED).reveal == second.reveal
    record.write_text("<<<<<<< HEAD\n")
    with pytest.raises(Unsound, match="damaged"):
        build(tmp_path, REWORDED)
    record.unlink()
    (tmp_path / "public/notice.md").unlink()
    with pytest.raises(Unsound, match="2 reveals"):
        build(tmp_path, REWORDED)


def test_a_checkout_with_crlf_keeps_the_seal_and_gets_its_bytes_back(tmp_path):
    first, before = build(tmp_path), reveals(tmp_path)
    for path in (first.path, tmp_path / "SHA256SUMS", tmp_path / "public/notice.md"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert build(tmp_path).reveal == first.reveal
    assert reveals(tmp_path) == before


@pytest.mark.parametrize("writes", range(3))
@pytest.mark.parametrize("earlier", [False, True])
def test_a_build_may_stop_after_any_write(tmp_path, monkeypatch, earlier, writes):
    if earlier:
        build(tmp_path, version="1.0.0")
    write, allowed = disk.write, list(range(writes))

    def failing(*arguments, **options):
        if not allowed:
            raise KeyboardInterrupt
        allowed.pop()
        write(*arguments, **options)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(disk, "write", failing)
        build(tmp_path, REWORDED)
    before, seal = reveals(tmp_path), build(tmp_path, REWORDED)
    assert seal.reveal.puzzle == REWORDED
    assert seal.new == (writes < 1 + earlier)
    assert before.items() <= reveals(tmp_path).items()
    assert build(tmp_path, REWORDED).reveal == seal.reveal


def test_the_draft_of_a_killed_build_is_cleared_away(tmp_path):
    (tmp_path / ".0123456789ab.part").write_text("# Reveal")
    (tmp_path / ".notes.part").touch()
    build(tmp_path)
    assert [path.name for path in tmp_path.glob(".*.part")] == [".notes.part"]


def test_simultaneous_builds_share_one_seal(tmp_path):
    start = Barrier(4)

    def racing(_):
        start.wait()
        return build(tmp_path)

    with ThreadPoolExecutor(4) as pool:
        seals = list(pool.map(racing, range(4)))
    assert len({seal.reveal.commitment for seal in seals}) == len(reveals(tmp_path)) == 1
    assert sum(seal.new for seal in seals) == 1


@settings(max_examples=60)
@given(st.data())
def test_meanings_are_compared_as_brute_force_compares_them(data):
    old = data.draw(grids())
    first, *others = old.columns
    numbers = data.draw(st.permutations(first.scale.numbers))
    new = replace(old, columns=(Column.of(first.name, first.values, numbers=numbers), *others))
    was = data.draw(st.lists(meanings(old, 1), min_size=1, max_size=3))
    now = [data.draw(st.just(meaning) | meanings(new, 1)) for meaning in was]
    differing = [
        number
        for number, (a, b) in enumerate(zip(was, now, strict=True), 1)
        if brute_force(old, [a]) != brute_force(new, [b])
    ]
    sides = ((old, was), (new, now))
    puzzles = (Puzzle(grid, tuple(Remark("", m) for m in said)) for grid, said in sides)
    assert changed_meanings(*puzzles) == differing
