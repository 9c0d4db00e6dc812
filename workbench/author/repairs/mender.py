"""The search for repairs: what to drop, what to reword and what to add."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, groupby, islice

from workbench.author.repairs.drops import against, corrections
from workbench.author.repairs.options import Addition, options
from workbench.author.repairs.stronger import stronger
from workbench.english.write import Writer
from workbench.errors import Undecided
from workbench.puzzle import Meaning, Puzzle, Remark, Solution, holds, limits
from workbench.puzzle.formula import FALSE, Compare, Pos, mentions
from workbench.solve import Search, decide

MOST_ADDED = 150  # past this it is a new puzzle, not a repair
_OFFERED = 3
_LONG = 6  # of repairs with more changes than this, one is enough to read
_OPENINGS = 8  # first remarks tried for each set of drops
_MOST_CUTS = 300  # of each size, where they are found by trial
_GIFT = 100  # the boldness of a remark that hands over a cell
_PROPAGATIONS_A_UNIT = 20


@dataclass(frozen=True)
class Repair:
    """Drop these remarks, numbered from 1, and add those. One solution is left."""

    drop: tuple[int, ...]
    add: tuple[Remark, ...]
    reworded: int | None = None  # the dropped remark that the first added one strengthens

    @property
    def size(self) -> int:
        """How many remarks change."""
        return len(self.drop) + len(self.add) - (self.reworded is not None)

    def applied_to(self, puzzle: Puzzle) -> Puzzle:
        kept = (remark for n, remark in enumerate(puzzle.remarks, 1) if n not in self.drop)
        return replace(puzzle, remarks=(*kept, *self.add))


def find_repairs(puzzle: Puzzle, search: Search, conflict: Sequence[int] = ()) -> list[Repair]:
    """Up to three repairs, the best first. `search` is open on the remarks.

    Raises Undecided if the budget ends before one is proved.
    """
    mender, allowed = _Mender(puzzle, search), search.budget - search.spent
    ranked: dict[Repair, int] = {}
    finished = False
    with suppress(Undecided):
        for dropped in mender.drops(conflict):
            for repair, boldness in mender.completions(dropped):
                ranked.setdefault(repair, boldness)
            if sum(repair.size <= len(dropped) for repair in ranked) >= _OFFERED:
                break
        finished = True
    search.budget = search.spent + allowed
    offered: list[Repair] = []
    while ranked and len(offered) < _OFFERED:
        repair = min(ranked, key=lambda r: _rank(r, ranked[r], offered))
        del ranked[repair]
        if offered and repair.size > _LONG:
            break
        is_new = all((o.drop, set(o.add)) != (repair.drop, set(repair.add)) for o in offered)
        if is_new and mender.proves(repair):
            offered.append(repair)
    if not offered and not finished:
        raise Undecided("undecided: the work budget ran out before a repair was found")
    return offered


def _rank(repair: Repair, boldness: int, offered: Sequence[Repair]) -> tuple[int, ...]:
    """The smallest comes first; of those, the one least like the repairs already offered."""
    traits = _traits(*(remark.meaning for remark in repair.add))
    echoes = sum(len(traits & _traits(*(r.meaning for r in other.add))) for other in offered)
    return repair.size, boldness >= _GIFT, repair.reworded is None, echoes, boldness


def _traits(*meanings: Meaning) -> set[object]:
    """What makes remarks sound alike: the values that they name, and the form of each."""
    forms = (tuple(map(type, (m.left, m.right))) for m in meanings if isinstance(m, Compare))
    return {*forms, *(pos for meaning in meanings for pos in mentions(meaning))}


class _Mender:
    """Remarks are known by index here, and `base` is a list of the selectors in force."""

    def __init__(self, puzzle: Puzzle, search: Search) -> None:
        self.puzzle, self.grid, self.search = puzzle, puzzle.grid, search
        self.writer = Writer(self.grid)
        self.cells = self.grid.size * len(self.grid.columns)
        self._worded: dict[Meaning, Remark | None] = {}
        self._selectors = dict(zip(puzzle.meanings, search.selectors, strict=True))

    def drops(self, conflict: Sequence[int]) -> list[frozenset[int]]:
        """The sets of remarks worth dropping, first those that leave the fewest solutions."""
        if answer := self.puzzle.answer:
            return list(islice(against(self.puzzle, answer), _OFFERED))
        if not conflict:
            return [frozenset()]
        indexes = [number - 1 for number in conflict]
        sets = self.by_trial() if self.puzzle.statements else corrections(self.search, indexes)
        found = islice(sets, 40)
        return sorted(found, key=lambda dropped: len(self.sample(self.without(dropped), 12)))[:5]

    def by_trial(self) -> list[frozenset[int]]:
        """Under `lies`, a cut can make a conflict as well as end one, so each is simply tried."""
        later_first = range(len(self.puzzle.remarks))[::-1]
        for size in (1, 2, 3):
            cuts = map(frozenset, islice(combinations(later_first, size), _MOST_CUTS))
            if found := [cut for cut in cuts if self.search.possible(self.without(cut))]:
                return found
        return []

    def completions(self, dropped: frozenset[int]) -> Iterator[tuple[Repair, int]]:
        """Repairs that drop these remarks, each with how bold its changes are."""
        base, drop = self.without(dropped), tuple(sorted(at + 1 for at in dropped))
        sample = self.sample(base, min(1000, 40_000 // self.cells))
        if len(sample) == 1:
            yield Repair(drop, ()), 0
            return
        for boldness, at, remark in islice(self.rewordings(dropped, sample), _OFFERED):
            yield Repair(tuple(sorted((*drop, at + 1))), (remark,), at + 1), boldness
        topics = [set(mentions(self.puzzle.remarks[at].meaning)) for at in dropped]
        for opening in self.openings(sample, topics):
            if not (chosen := self.finish(base, opening, topics)):
                return
            add = tuple(filter(None, (self.worded(option.meaning) for option in chosen)))
            yield Repair(drop, add), sum(_boldness(option, topics) for option in chosen)
            if len(add) > 2 * _LONG and self.proves(Repair(drop, add)):
                return

    def rewordings(
        self, dropped: frozenset[int], sample: Sequence[Solution]
    ) -> Iterator[tuple[int, int, Remark]]:
        """Remarks of which a stronger form is enough, each once, the least bold first."""
        few = sample[: 20_000 // (len(self.puzzle.remarks) + 1)]
        forms = [
            (boldness, at, form)
            for at, remark in enumerate(self.puzzle.remarks)
            if at not in dropped and not remark.quoted
            for boldness, form in stronger(remark.meaning, self.grid, few)
        ]
        base, done = self.without(dropped), set()
        for boldness, at, form in sorted(forms, key=lambda f: f[:2])[:200]:
            if at in done or not self.aims_true(form):
                continue
            if len(self.sample([*base, self.selector(form)], 2)) == 1:
                old = self.puzzle.remarks[at]
                if remark := self.in_own_words(old, form) or self.worded(form):
                    done.add(at)
                    yield boldness, at, remark

    def in_own_words(self, old: Remark, form: Meaning) -> Remark | None:
        """The remark's own text, sharpened, where that text is what was read."""
        return (
            self.writer.sharpened(old.text, form) if not old.stated and old.plain is None else None
        )

    def openings(self, sample: Sequence[Solution], topics: list[set[Pos]]) -> Iterator[Addition]:
        """First remarks to add: those that are enough alone, then those that need one more."""
        ranked = self.ranked(sample, topics)
        kept = list(dict.fromkeys(option.kept for option in ranked))[:400]
        finishable = {a for a in kept[:100] if any((a & b).bit_count() == 1 for b in kept)}

        def tier(option: Addition) -> tuple[bool, ...]:
            alone, new = option.kept.bit_count() == 1, option.values not in topics
            return not alone, option.kept not in finishable, option.hands_over_a_cell, new

        return islice(self.wordable(_varied(sorted(ranked, key=tier), tier)), _OPENINGS)

    def finish(self, base: list[int], opening: Addition, topics: list[set[Pos]]) -> list[Addition]:
        """Add the remark that keeps fewest solutions until one is left; then shed the needless."""
        chosen = {self.selector(opening.meaning): opening}
        while len(sample := self.sample([*base, *chosen], min(200, 3000 // self.cells))) > 1:
            option = next(self.wordable(self.ranked(sample, topics)), None)
            if option is None or len(chosen) == MOST_ADDED:
                return []
            chosen[self.selector(option.meaning)] = option
        other = self.search.unlike(self.grid.cells(sample[0]))
        needed = self.search.conflict(list(chosen), [*base, other])
        return [chosen[selector] for selector in needed]

    def ranked(self, sample: Sequence[Solution], topics: list[set[Pos]]) -> list[Addition]:
        aim = 1 if self.puzzle.answer else -1  # the answer is the sample's first solution
        found = [option for option in options(self.grid, sample) if option.kept & aim]
        self.spend(len(found))
        return sorted(found, key=lambda o: (o.kept.bit_count(), _boldness(o, topics)))

    def wordable(self, ranked: Iterable[Addition]) -> Iterator[Addition]:
        return (option for option in islice(ranked, 2000) if self.worded(option.meaning))

    def proves(self, repair: Repair) -> bool:
        """Whether the repaired puzzle has one solution. A new remark has been read back, and no
        remark changes what another is read as."""
        repaired = repair.applied_to(self.puzzle)
        too_long = any(len(remark.text) > limits.REMARK_CHARACTERS for remark in repair.add)
        uncounted = self.puzzle.statements and not repaired.statements
        if too_long or uncounted or len(repaired.remarks) > limits.REMARKS:
            return False
        if repaired.beyond_classic:  # a cut may change the count of lies, or who has seat 1
            proof = decide(repaired)
            return proof.status == "unique" and proof.puzzle.answer in (None, proof.answer)
        try:
            selectors = list(map(self.selector, repaired.meanings))
            found = list(islice(self.search.solutions(selectors), 2))
        except Undecided:
            return False
        return len(found) == 1 and self.puzzle.answer in (None, *found)

    def sample(self, base: list[int], most: int) -> list[Solution]:
        """Some solutions, the author's answer first; `base` is true of it."""
        found = list(islice(self.search.solutions(base), most))
        self.spend((len(found) + 1) * (self.cells + len(base) // 8))
        answer = self.puzzle.answer
        return [answer, *(other for other in found if other != answer)] if answer else found

    def spend(self, effort: int) -> None:
        """Count work done outside the solver, of which a unit takes as long as many of its own."""
        self.search.charge(effort * _PROPAGATIONS_A_UNIT)

    def without(self, dropped: frozenset[int]) -> list[int]:
        if dropped.isdisjoint(number - 1 for number in self.puzzle.statements):
            return [x for at, x in enumerate(self.search.selectors) if at not in dropped]
        cut = Repair(tuple(at + 1 for at in dropped), ()).applied_to(self.puzzle)
        # With no statement left, `lies` would have nothing to count.
        return list(map(self.selector, cut.meanings if cut.statements else [FALSE]))

    def aims_true(self, meaning: Meaning) -> bool:
        return not self.puzzle.answer or holds(meaning, self.grid, self.puzzle.answer)

    def selector(self, meaning: Meaning) -> int:
        if meaning not in self._selectors:
            self._selectors[meaning] = self.search.add(meaning)
        return self._selectors[meaning]

    def worded(self, meaning: Meaning) -> Remark | None:
        if meaning not in self._worded:
            self.spend(300)
            self._worded[meaning] = self.writer.remark(meaning)
        return self._worded[meaning]


def _boldness(option: Addition, topics: Sequence[set[Pos]]) -> int:
    """A remark about just what a dropped one named is likely what the author meant to write."""
    if option.hands_over_a_cell:
        return _GIFT
    return option.reluctance + (0 if topics and option.values in topics else 10)


def _varied(ranked: Sequence[Addition], tier: Callable[[Addition], object]) -> Iterator[Addition]:
    """Within each tier, next the option least like those before it, so that three repairs are
    not one said three ways. A set of values comes once."""
    used: Counter[object] = Counter()
    seen: list[set[Pos]] = []
    for _, group in groupby(ranked, tier):
        waiting = [(option, _traits(option.meaning)) for option in islice(group, 200)]
        while waiting:
            option, traits = best = min(waiting, key=lambda w: sum(used[trait] for trait in w[1]))
            waiting.remove(best)
            if option.values not in seen:
                seen.append(option.values)
                used.update(traits)
                yield option
