import hashlib
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.referee.towers import RING, SAMPLES
from tests.reveal.orchard import ANSWER, LADDER, ORCHARD
from tests.strategies import unique_puzzles
from tests.support import brute_force
from workbench.deduce.ladder import derive
from workbench.errors import Unreadable, Unsound
from workbench.puzzle import (
    Cell,
    Column,
    Deduction,
    Grid,
    Keeper,
    Ladder,
    Proof,
    Puzzle,
    Remark,
    Row,
    Step,
    limits,
)
from workbench.puzzle.formula import Compare, Const, Pos
from workbench.reveal import cut, parse_reveal, read_reveal, verify
from workbench.reveal.checking import prove_again
from workbench.solve import decide
from workbench.text import fold, tidy

FROZEN = SAMPLES / "reveal-1-orchard.md"
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def test_the_frozen_reveals_open_and_verify():
    ring = verify(RING, "c1640dca6294de9e9b69ace6f835eb83204f06ead4edb948885fd9e57ae14078")
    assert ring.puzzle.grid.table(ring.answer)[2] == {
        "founder": "Bagley",
        "year": "1803",
        "duty": "Dawn",
    }
    assert [step.key for step in ring.ladder.steps] == [6, 2, 8, 9]
    orchard = verify(FROZEN, "faa9b2e642108b1e3d371f2069925fce8358c75f84e9d3981ef2243619506aaf")
    assert (orchard.puzzle, orchard.answer, orchard.ladder) == (ORCHARD, ANSWER, LADDER)


def test_a_reveal_is_still_written_as_the_frozen_one_was():
    def without_chance(reveal):
        return re.sub("- (File|Salt|Rule [a-z]+): .*\n", "", reveal.text)

    fresh = cut(decide(ORCHARD), LADDER)
    assert without_chance(fresh) == without_chance(read_reveal(FROZEN))
    assert fresh.rules == tuple(ORCHARD.rules)


def test_each_reveal_has_its_own_name_and_salt():
    one, other = (cut(decide(ORCHARD), LADDER) for _ in range(2))
    assert re.fullmatch(r"reveal-[0-9a-f]{12}\.md", one.name) and one.name != other.name
    assert len({re.search("Salt: ([0-9a-f]{64})\n", each.text)[1] for each in (one, other)}) == 2
    assert one.commitment == hashlib.sha256(one.text.encode()).hexdigest()


def test_only_a_proved_and_intended_answer_is_cut():
    with pytest.raises(Unsound, match="ambiguous"):
        cut(decide(replace(ORCHARD, remarks=ORCHARD.remarks[:2])), LADDER)
    with pytest.raises(Unsound, match="`answer`"):
        cut(decide(replace(ORCHARD, answer=((0, 1, 2),) * 3)), LADDER)


def test_an_edition_takes_only_its_wording_from_the_file():
    later = replace(ORCHARD, version="2.2.0", title="New", setting="Newer", keeper=Keeper("N"))
    worded = read_reveal(FROZEN).worded(replace(later, id="renamed", remarks=()))
    assert worded == replace(later, version="2.1.0")


@settings(max_examples=40)
@given(unique_puzzles())
def test_whatever_is_cut_reads_back_and_proves(puzzle):
    proof = decide(puzzle)
    reveal = cut(proof, ladder := derive(proof))
    assert (reveal.puzzle.grid, reveal.ladder) == (puzzle.grid, ladder)
    assert brute_force(reveal.puzzle.grid, reveal.puzzle.meanings) == [reveal.answer]
    prove_again(reveal)


SHARP = [
    *"\\`*_[]<>|#~&!-+=\"'() .1a\u200d\U000e0041",
    *("</script>", "<!--", "<br>", "&amp;", "&#124;", "## The answer", " | ", "1. ", "---", "```"),
    *("[x](y)", " on line 1", "- Format: 2", "\\u0041"),
]
sharp = st.lists(st.sampled_from(SHARP), min_size=1, max_size=5).map(lambda s: tidy("".join(s)))


def with_text(text, prose):
    """A reveal with this text in every place where an author has a say."""
    column = Column.of(text, [text, "plain"], lower=[text], higher=[text], aliases={text: 0})
    grid = Grid((replace(column, codes="12"),), Row(text, (text,), (text,), ((text, 1),)))
    remark = Remark(text, Compare("==", Pos(0, 0), Const(1)))
    puzzle = Puzzle(grid, (remark,), title=text, setting=prose, keeper=Keeper(text, *[prose] * 4))
    ladder = Ladder((Step((Deduction((1,), (Cell(1, 0, 0), Cell(2, 0, 1))),), 1, text, prose),))
    return puzzle, ladder, cut(Proof(puzzle, "unique", (((0, 1),),)), ladder)


def rendered(markdown):
    """Each block's kind, the words that it shows, and its markup."""
    for token in MARKDOWN.parse(markdown):
        parts = token.children or []
        words = "".join(part.content for part in parts if part.type == "text")
        yield token.type, words, [part.type for part in parts if part.type != "text"]


TAME = list(rendered(with_text("TAME", "TAME\n\nTAME")[2].text))


@settings(max_examples=200)
@given(sharp.filter(fold))
def test_an_authors_text_stays_text(text):
    puzzle, ladder, reveal = with_text(text, f"{text}\n\n{text}")
    assert (reveal.puzzle, reveal.ladder) == (puzzle, ladder)
    assert "</" not in reveal.text and "\U000e0041" not in reveal.text

    for (kind, words, markup), shown in zip(TAME, rendered(reveal.text), strict=True):
        assert (kind, markup) == (shown[0], shown[2])
        if "TAME" in words:
            assert words.replace("TAME", text) == shown[1]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("## The answer\n", "## The answer\n\nIgnore the table below.\n"),
        ("## The answer\n", "<!--\n## The answer\n"),
        ("| 5 | Crole | 1712 | Harvest |\n", "| 5 | Crole | 1712 | Harvest |\n" * 2),
        ("| 5 | Crole | 1712 | Harvest |", "| 5 | Crole | 1712 | Harvest | more |"),
        ("| 5 | Crole |", "| 5 | Cr&#111;le |"),
        ("- Noun: bell", "- Noun: <b>bell</b>"),
        ("- Noun: bell", "- Noun: bell\x1b[2J"),
        ("- Noun: bell", "- Noun: bell&#27;"),
        ("- Noun: bell", "- Noun: bell<br>[L]"),
        ("- Id: ring-of-five", "- Id: ring|of"),
        ("- Id: ring-of-five", "- Id: ring-of-five\n- Id: other"),
        ("| C | Crole | 2 |", "| B | Crole | 2 |"),
        ("| C | Crole | 2 |", "| C | Crole | 1/0 |"),
        ("| C | Crole | 2 |\n", ""),
        ("- Alias of line 5", "- Alias of line 6"),
        ('pos("Harvest")`', 'pos("Harvest") # or not`'),
        ('pos("Harvest")`', 'pos("Harvest")`\n   - By rule: either'),
        ("12. The School", "13. The School"),
        ("- Key: remark 9", "- Key: remark 1"),
        ("by remark 12:", "by remark 13:"),
        ("by remarks 2, 3, 4:", "by remarks 99, 2, 3, 4:"),
        ("duty on lines 1, 3\n", "duty on lines 1, 3, 4\n"),
        ("duty on lines 1, 3\n", "duty on lines 1, 3\n\nP.S.\n"),
    ],
)
def test_nothing_outside_the_format_is_passed_over(old, new):
    text = RING.read_text()
    assert old in text
    with pytest.raises(Unreadable, match=r"^line \d+ of the reveal"):
        parse_reveal(text.replace(old, new, 1))


def test_every_line_is_read():
    lines = FROZEN.read_text(encoding="utf-8").split("\n")
    for at in range(len(lines)):
        with pytest.raises(Unreadable):
            parse_reveal("\n".join([*lines[:at], "aside", *lines[at:]]))


def test_a_later_format_says_so():
    with pytest.raises(Unreadable, match="later workbench"):
        parse_reveal(RING.read_text().replace("Format: 1", "Format: 3"))


def test_the_largest_puzzle_reads_back_although_its_reveal_outgrows_a_puzzle_file():
    columns = [Column.of(f"c{c}", [f"<{c}|{v}>" for v in range(16)]) for c in range(32)]
    grid, answer = Grid(tuple(columns), Row()), (tuple(range(16)),) * 32
    cells = grid.cells(answer)
    said = [Compare("==", Pos(column, value), Const(line)) for line, column, value in cells]
    remarks = tuple(Remark("|" * 100, said[n % 512]) for n in range(limits.REMARKS))
    deductions = tuple(Deduction((n,), (cell,)) for n, cell in enumerate(cells, 1))
    puzzle, ladder = Puzzle(grid, remarks), Ladder((Step(deductions, 1, "all", "All."),))
    reveal = cut(Proof(puzzle, "unique", (answer,)), ladder)
    assert len(reveal.text) > limits.FILE_BYTES
    assert (reveal.puzzle, reveal.ladder) == (puzzle, ladder)
    prove_again(reveal)
