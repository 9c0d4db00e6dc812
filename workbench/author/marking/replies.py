"""Choosing, among all that a reply says, the one answer that it stands by."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from workbench.author.marking.brackets import Bracket, brackets
from workbench.author.marking.form import HEDGED, Answer, Filling, Form
from workbench.author.marking.plain import REASONING, plain
from workbench.author.marking.prose import column_lists, listings
from workbench.author.marking.shapes import Rows, from_bracket, from_table, tables
from workbench.author.marking.stance import correction_after, doubt_after, offer_before, rejects

_DEEPEST = 3  # replies quoted in replies
_ANSWER = re.compile("solution|answer", re.IGNORECASE)
_MOST_OFFERED = 4  # grids; each costs another reading of the reply


class Reader(NamedTuple):
    form: Form
    remarks: Sequence[str]

    def answer(self, text: str, depth: int = 0) -> Answer:
        """The last answer as corrected, less any cell in which an alternative to it differs."""
        last = later = self._last(text, depth)
        filling = self._corrected(last.filling, correction_after(text, last.end), depth)
        filling = self._doubted(filling, doubt_after(text, last.end))
        for _ in range(_MOST_OFFERED):
            if (offer := offer_before(text, later.start)) is None:
                break
            later = self._last(text[:offer], depth)
            if rejects(text[later.end : offer]):
                break
            filling = _agreed(filling, later.filling)
        else:
            filling = dict.fromkeys(filling, HEDGED)
        return last._replace(filling=filling)

    def _corrected(self, filling: Filling, correction: str, depth: int) -> Filling:
        if filling and correction and (cells := self._last(correction, depth).filling):
            return filling | cells
        return self._doubted(filling, correction)

    def _doubted(self, filling: Filling, words: str) -> Filling:
        """Second thoughts that are not part of a grid make a hedge of each value that they name."""
        if not words:
            return filling
        named = {cell for places, _ in self.form.named(words) for cell in places.items()}
        return {at: HEDGED if (at[1], value) in named else value for at, value in filling.items()}

    def _last(self, text: str, depth: int) -> Answer:
        """The last complete answer; failing that, the last of the fullest."""
        blocks: list[tuple[int, int, Bracket | Rows]] = [
            *tables(text),
            *column_lists(self.form, text),
            *_joined(text),
        ]
        best, after = Answer({}), 0
        for start, end, block in sorted(blocks, key=lambda block: -block[1]):
            filling = self._block(block, depth)
            if len(filling) > len(best.filling):
                best = Answer(filling, start, end)
            if self.form.is_complete(filling):
                after = end
                break
        for filling, start, end in listings(self.form, text[after:], self.remarks):
            if (len(filling), after + end) > (len(best.filling), best.end):
                best = Answer(filling, after + start, after + end)
            if self.form.is_complete(filling):
                break
        return best

    def _block(self, block: Bracket | Rows, depth: int) -> Filling:
        """The grid that a block is, or else the one that it holds."""
        if not isinstance(block, Bracket):
            return from_table(self.form, block)
        if not block.closed:
            return from_bracket(self.form, block)
        items = [(key, item) for key, item in block.items if not REASONING.search(key)]
        if self.form.is_complete(own := from_bracket(self.form, Bracket(0, 0, items, True))):
            return own
        items.sort(key=lambda entry: bool(_ANSWER.search(entry[0])))
        held = [self._item(item, depth) for _, item in reversed(items)]
        if not any(key for key, _ in items):  # a list: of candidates, or of lines of text
            if complete := list(filter(self.form.is_complete, held)):
                return reduce(_agreed, complete)
            held.append(self._item("\n".join(t for _, t in items if isinstance(t, str)), depth))
        return max([*held, own], key=len)

    def _item(self, item: str | Bracket, depth: int) -> Filling:
        if isinstance(item, Bracket):
            return self._block(item, depth)
        if depth == _DEEPEST or len(item) < 4 * self.form.size or self.form.spelt(item):
            return {}
        return self.answer(plain(item), depth + 1).filling


def _agreed(one: Filling, other: Filling) -> Filling:
    return {at: value if other.get(at, value) == value else HEDGED for at, value in one.items()}


def _joined(text: str) -> Iterator[tuple[int, int, Bracket]]:
    """The brackets, and as one list each run of them with nothing between, as in JSON Lines."""
    runs: list[list[Bracket]] = []
    for bracket in brackets(text):
        yield bracket.start, bracket.end, bracket
        if bracket.closed:
            if not runs or text[runs[-1][-1].end : bracket.start].strip(", \n"):
                runs.append([])
            runs[-1].append(bracket)
    for run in runs:
        if len(run) > 1:
            start, end = run[0].start, run[-1].end
            yield start, end, Bracket(start, end, [("", each) for each in run])
