"""Each move as a sentence: the remark, then what is already known, then what follows."""

from collections import defaultdict
from collections.abc import Sequence

from workbench.deduce.walkthrough.board import Fact, Layout, Mark, bits
from workbench.deduce.walkthrough.moves import Move
from workbench.deduce.walkthrough.techniques import Technique
from workbench.english.writer import Writer
from workbench.puzzle import Meaning
from workbench.puzzle.meaning import Compare, Const, Pos
from workbench.text import listed


class Narrator:
    def __init__(self, layout: Layout, writer: Writer) -> None:
        self.layout = layout
        self.writer = writer

    def sentences(self, move: Move) -> tuple[str, ...]:
        """One sentence, or for a supposition one for each link of its chain."""
        if not move.chain:
            return (self._sentence(move),)
        supposed, *links = move.chain
        return (
            f"Suppose that {self._facts(supposed.conclusions)}.",
            *map(self._sentence, links),
            f"So {self._facts(move.conclusions)}.",
        )

    def _sentence(self, move: Move) -> str:
        words = self._inference(move) if move.conclusions else self._contradiction(move)
        return f"{words[0].upper()}{words[1:]}."

    def _inference(self, move: Move) -> str:
        known, found = self._facts(move.premises), self._facts(move.conclusions, news=True)
        match move.technique:
            case Technique.DIRECT if all(_is_a_box(cited.meaning) for cited in move.cited):
                return f"by {_remarks(move)}, {self._facts(move.conclusions)}"
            case Technique.LAST:
                item, axis, among = move.conclusions[0]
                gone = self._choice(item, axis, self.layout.full ^ among)
                left = self._choice(item, axis, among, preposition=False)
                return f"{self._name(item)} cannot be {gone}, which leaves only {left}"
            case Technique.CARRY if len(move.premises) > 2 and move.conclusions[0].is_tick:
                return f"{self._one_and_the_same(move.premises)}, so {found}"
            case Technique.CARRY | Technique.DISJOINT:
                return f"{known}, so {found}"
            case Technique.SUBSET:
                takers = listed(self._name(fact.item) for fact in move.premises)
                taken = self._choice(*move.premises[0], last="and")
                return f"{takers} must be {taken} in some order, so {found}"
            case Technique.SEARCH:
                return (
                    f"no short argument was found here, but a computer search of every case of "
                    f"{_remarks(move)} shows that {self._facts(move.conclusions)}"
                )
        said = f"by {_remarks(move)}, {self._said(move)}{'; ' * bool(known)}{known}"
        if move.technique is Technique.TOGETHER:
            return f"{said}, so {found}: there would be no room for both to hold"
        if move.technique is Technique.TRIAL:
            return f"{said}, so trying the combinations shows that {found}"
        return f"{said}, so {found}"

    def _contradiction(self, move: Move) -> str:
        if move.technique is Technique.LAST:
            item, axis, _ = move.premises[0]
            gone = self._choice(item, axis, self.layout.full)
            return f"but now {self._name(item)} cannot be {gone}, and nothing else is left"
        known = self._facts(move.premises)
        if not move.cited:
            return f"but now {known}, which cannot all be true"
        return f"but by {_remarks(move)}, {self._said(move)}, which is impossible now that {known}"

    def _one_and_the_same(self, ticks: Sequence[Fact]) -> str:
        """Ticks that link several values, and perhaps put one of them on a line."""
        pairs = {tick: (tick.item, self.layout.partner(tick)) for tick in ticks}
        placed = [tick for tick, pair in pairs.items() if min(pair) < self.layout.size]
        linked = {item: None for tick, pair in pairs.items() if tick not in placed for item in pair}
        if len(placed) > 1:
            return self._facts(ticks)
        same = f"{listed(map(self._name, linked))} are one and the same"
        return f"{same}, and {self._facts(placed)}" if placed else same

    def _said(self, move: Move) -> str:
        return _joined([self.writer.describe(cited.meaning) for cited in move.cited])

    def _facts(self, facts: Sequence[Fact], news: bool = False) -> str:
        """The facts as clauses, those that say the same of several items gathered into one."""
        alike: dict[tuple[int, int, bool], list[int]] = defaultdict(list)
        for item, axis, among in self._tidied(facts):
            alike[axis, among, item < self.layout.size].append(item)
        return _joined([self._clause(items, *said[:2], news) for said, items in alike.items()])

    def _tidied(self, facts: Sequence[Fact]) -> list[Fact]:
        """One fact for each item and axis, with no box named twice and no line as its subject."""
        layout, boxes = self.layout, set()
        slots: dict[tuple[int, int], int] = {}
        for fact in facts:
            if (mark := self._box(fact)) is not None:
                if (box := frozenset(mark[:2])) in boxes:
                    continue
                boxes.add(box)
                if mark.item < layout.first * layout.size:
                    fact = (layout.tick if mark.tick else layout.cross)(mark.other, mark.item)
            slots[fact[:2]] = slots.get(fact[:2], fact.among) & fact.among
        return [Fact(*slot, among) for slot, among in slots.items()]

    def _box(self, fact: Fact) -> Mark | None:
        """The one mark that says all that the fact does, if there is one."""
        if fact.is_tick:
            return Mark(fact.item, self.layout.partner(fact), True)
        barred = self.layout.barred(fact)
        return Mark(fact.item, barred[0], False) if len(barred) == 1 else None

    def _clause(self, items: list[int], axis: int, among: int, news: bool) -> str:
        layout, first = self.layout, items[0]
        barred = layout.full ^ among
        tick = among.bit_count() == 1
        mark = self._box(Fact(first, axis, among))
        if mark and len(items) == 1 and (tick or axis >= layout.first):
            return self.writer.describe(layout.meaning(mark))
        names = list(map(self._name, items))
        if tick:
            every = "both" if len(items) == 2 else "all"
            return f"{listed(names)} are {every} {self._choice(first, axis, among)}"
        if among.bit_count() < barred.bit_count() - news:
            return f"{listed(names)} can only be {self._choice(first, axis, among)}"
        subject = f"{names[0]} cannot"
        if len(names) > 1:
            subject = "neither {} nor {} can".format(*names)
        if len(names) > 2:
            subject = f"none of {listed(names)} can"
        return f"{subject} be {self._choice(first, axis, barred)}"

    def _name(self, item: int) -> str:
        return self.writer.voice.name(self.layout.term(item))

    def _choice(
        self, subject: int, axis: int, among: int, last: str = "or", preposition: bool = True
    ) -> str:
        """'in house 2 or 3', 'the bell cast in 1607 or 1644': shared words are said once."""
        grid, voice = self.layout.grid, self.writer.voice
        if axis < self.layout.first:
            where = voice.stands.partition(" ")[2] if preposition else ""
            return f"{where} {grid.noun} {listed((v + 1 for v in bits(among)), last)}".lstrip()
        names = list(map(self._name, self.layout.items(axis, among)))
        values = [grid.columns[axis - self.layout.first].values[v] for v in bits(among)]
        frames = {name.partition(value)[::2] for name, value in zip(names, values, strict=True)}
        if len(frames) > 1 or last == "and":
            return listed(names, last)
        ((before, after),) = frames
        ending, space, rest = after.partition(" ")  # each value keeps its own "'s"
        stem, gap, start = before.rpartition(" ")
        return stem + gap + listed((start + v + ending for v in values), last) + space + rest


def _is_a_box(meaning: Meaning) -> bool:
    match meaning:
        case Compare("==" | "!=", Pos() | Const(), Pos() | Const()):
            return True
    return False


def _remarks(move: Move) -> str:
    numbers = sorted({cited.remark for cited in move.cited})
    return f"remark{'s' * (len(numbers) > 1)} {listed(numbers)}"


def _joined(clauses: list[str]) -> str:
    """Clauses in a row, with a comma before 'and' wherever one of them is a list itself."""
    if len(clauses) == 2 and not any(" or " in c or " and " in c for c in clauses):
        return " and ".join(clauses)
    return ", ".join([*clauses[:-1], "and " * (len(clauses) > 1) + "".join(clauses[-1:])])
