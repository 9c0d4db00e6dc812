"""Drawing facts for the wider kinds: circles, traits, values that repeat, and speakers who lie."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import cycle
from random import Random

from workbench.author.generator.facts import DRAW, Facts, TrueClue
from workbench.author.generator.kinds import Mix
from workbench.english.write.phrasing import Phrasing
from workbench.puzzle import Cell, Grid, Solution, clues, holds
from workbench.puzzle.clues import Clue, Feature, Line
from workbench.puzzle.formula import Const, Has, Pos, mentions, on_line, unknowns
from workbench.puzzle.recognition import recognise

_OF_FEATURES = (clues.Holds, clues.Alike, clues.Near, clues.Tally)
_BY_NUMBER = (clues.NotAt, clues.Parity)
_DENIALS = 0.4  # how many of them are kept
_ON_A_SCALE = 0.3  # how often an offset is tried on a column, and not round the circle
# What people say, and how much likelier each is in speech than in narration.
_SPEECH: Mix = {
    clues.At: 3,
    clues.Same: 1,
    clues.Apart: 3,
    clues.Before: 0.5,
    clues.Offset: 0.5,
    clues.Beside: 1,
    clues.Holds: 1,
}
_TRIES = 12  # for something that a speaker could say


class WiderFacts(Facts):
    """Every value is sought, though only one that stands on just one line can describe it.

    A circle that is anchored gets no fact that tells one seat from another.
    """

    def __init__(self, grid: Grid, solution: Solution, rng: Random) -> None:
        super().__init__(grid, solution, rng, grid.sought)
        self.describing: Sequence[Line] = [*self.sought, *self.known] or _numbers(grid)
        self.sought = [Pos(c, v) for c in grid.sought for v in range(len(grid.columns[c].values))]
        self.features = _features(grid)
        self.repeating = [c for c in grid.sought if any(most > 1 for _, most in grid.uses[c])]

    @property
    def cells(self) -> list[Cell]:
        return self.grid.cells(self.solution)

    @cached_property
    def speakers(self) -> Sequence[Line]:
        """Those with names, if any have; or else by the first column that describes them all."""
        grid, phrasing = self.grid, Phrasing(self.grid)
        whole = list(filter(grid.is_one_to_one, range(len(grid.columns))))
        named = [column for column in whole if phrasing.values(column).is_name] or whole
        return [Pos(named[0], value) for value in range(grid.size)] if named else _numbers(grid)

    @cached_property
    def _turns(self) -> "cycle[Line]":
        return cycle(self.rng.sample(self.speakers, self.size))

    def suits(self, kind: type[Clue]) -> bool:
        grid = self.grid
        if kind is clues.Spoken:
            return grid.truthful is not None
        if kind in _OF_FEATURES:
            return bool(self.features) and (kind is not clues.Near or bool(grid.row))
        if grid.layout.is_circle and (
            kind is clues.AtEnd or (kind in _BY_NUMBER and grid.anchored)
        ):
            return False
        return super().suits(kind)

    def drawer(self, mix: Mix) -> Callable[[Pos], TrueClue | None]:
        self._mix = mix
        draw = super().drawer(mix)
        return lambda pos: None if not (fact := draw(pos)) or self._unmasks(fact.clue) else fact

    def draw(self, kind: type[Clue], a: Pos) -> TrueClue | None:
        if kind in _OF_FEATURES or kind is clues.Spoken:
            return _DRAW[kind](self, a)
        if not self.grid.is_single(a.column, a.value):
            return None
        if self.grid.layout.is_circle and kind in _ROUND_A_CIRCLE:
            return _ROUND_A_CIRCLE[kind](self, a)
        return None if kind is clues.At and self.grid.anchored else DRAW[kind](self, a)

    def last_resort(self, a: Pos) -> TrueClue | None:
        """Where the value is, by the plainest thing that fixes a line."""
        grid, line = self.grid, self._pick(self.grid.lines)
        value = self.solution[a.column][line - 1]
        if not grid.anchored:
            place = Const(line) if grid.row else Pos(0, line - 1)
            return TrueClue(recognise(on_line(grid, a.column, [value], place), grid))
        first = Pos(*grid.given[0][1:])
        meaning = on_line(grid, a.column, [value], grid.layout.onward(first, line - 1))
        return TrueClue(recognise(meaning, grid)) if Pos(a.column, value) != first else None

    def _unmasks(self, clue: Clue) -> bool:
        """Whether a sure fact says of someone by name that they lie, or do not."""
        if isinstance(clue, clues.Spoken) or (column := self.grid.truthful) is None:
            return False
        about = {each.column for each in unknowns(clue.formula) if isinstance(each, Pos | Has)}
        return column in about and not set(mentions(clue.formula)).isdisjoint(self.speakers)

    def _feature(self, a: Pos) -> tuple[Line, Feature]:
        """A line and a feature to speak of: one of the two has to do with this value."""
        if self.grid.is_single(a.column, a.value):
            return a, self._pick(self.features)
        return self._pick(self.describing), Feature(a.column, (a.value,))

    def _either_way(self, clue: clues.Deniable) -> TrueClue | None:
        """The clue if it is true; if not, its denial, which says less and so is kept less often."""
        if holds(clue.formula, self.grid, self.solution):
            return TrueClue(clue)
        return TrueClue(replace(clue, truth=False)) if self.rng.random() < _DENIALS else None

    def holding(self, a: Pos) -> TrueClue | None:
        who, feature = self._feature(a)
        if isinstance(who, Pos) and who.column == feature.column:
            return None
        clue = clues.Holds(who, feature)
        if len(self.grid.columns[feature.column].values) > 2:
            return self._either_way(clue)
        # Of two values, nobody would say "is not innocent".
        return TrueClue(clue) if holds(clue.formula, self.grid, self.solution) else None

    def alike(self, _: Pos) -> TrueClue | None:
        columns = [column for column in self.repeating if column != self.grid.truthful]
        if not columns:
            return None
        column, a, b = self._pick(columns), self._pick(self.describing), self._pick(self.describing)
        if self._line(a) == self._line(b) or any(
            isinstance(x, Pos) and x.column == column for x in (a, b)
        ):
            return None
        return self._either_way(clues.Alike(a, b, column, len(self.grid.columns[column].values)))

    def near(self, a: Pos) -> TrueClue | None:
        (who, feature), layout = self._feature(a), self.grid.layout
        if isinstance(who, Const):
            return None
        sides = (1, self.size - 1) if layout.is_circle else (-1, 1)
        offsets = self._pick([sides, sides, sides[:1], sides[1:]])
        return self._either_way(clues.Near(who, feature, offsets, layout))

    def tally(self, a: Pos) -> TrueClue | None:
        feature, among = self._feature(a)[1], self._pick(self.features)
        if among.column == feature.column or self.grid.truthful in (among.column, feature.column):
            return None
        held = zip(self.solution[feature.column], self.solution[among.column], strict=True)
        count = sum(one in feature.values and other in among.values for one, other in held)
        return TrueClue(clues.Tally(feature, "==", count, self.size, among))

    def _line(self, line: Line) -> int:
        return self.line(line) if isinstance(line, Pos) else int(line.number)

    def _seated(self, a: Pos, places: int) -> Pos | None:
        """A value so many seats clockwise."""
        return self._mate(a, (self.line(a) + places - 1) % self.size + 1)

    def _around(self, a: Pos, gaps: Sequence[int], said: int | None = None) -> TrueClue | None:
        """That it is one of these gaps from another; or with `said`, that it is not that gap."""
        if not gaps or self.size == 3:  # three are all next to each other
            return None
        gap = self._pick(gaps)
        if not (b := self._seated(a, self._pick((gap, -gap)))):
            return None
        a, b = self._turned(a, b)
        return TrueClue(clues.Around(a, b, said or gap, self.grid.layout, truth=not said))

    def neighbours(self, a: Pos) -> TrueClue | None:
        return self._around(a, [1])

    def not_neighbours(self, a: Pos) -> TrueClue | None:
        return self._around(a, range(2, self.size // 2 + 1), said=1)

    def across(self, a: Pos) -> TrueClue | None:
        """Opposite, if anybody is."""
        return self._around(a, [2] if self.size % 2 else [self.size // 2])

    def clockwise(self, a: Pos) -> TrueClue | None:
        if self.rankings and self.rng.random() < _ON_A_SCALE:
            return self.offset(a)
        places = self._pick((1, -1, 1, -1, 2, -2) if self.size > 4 else (1, -1))
        if not (b := self._seated(a, places)):
            return None
        self._tie(self.group(a), self.group(b))
        return TrueClue(clues.Clockwise(b, a, places, self.grid.layout))

    def flanked(self, a: Pos) -> TrueClue | None:
        left, right = self._seated(a, 1), self._seated(a, -1)
        if not (left and right) or self.size == 3:
            return None
        return TrueClue(clues.Flanked(a, *self._turned(left, right), self.grid.layout))

    def spoken(self, a: Pos) -> TrueClue | None:
        """The speakers take turns."""
        column, speaker = self.grid.truthful, next(self._turns)
        assert column is not None
        truthful = Feature(column, self.grid.columns[column].truthful)
        honest = holds(truthful.of(speaker), self.grid, self.solution)
        said = self.saying(self._mix, honest, a)
        return TrueClue(clues.Spoken(speaker, said, truthful)) if said else None

    def saying(self, mix: Mix, truth: bool, a: Pos) -> Clue | None:
        """Something short for a speaker to say. A lie is a fact of another solution."""
        grid, rng = self.grid, self.rng
        shuffled = (
            tuple(rng.sample(held, self.size)) if column in grid.sought else held
            for column, held in enumerate(self.solution)
        )
        story = WiderFacts(grid, self.solution if truth else tuple(shuffled), rng)
        story.gifts = _TRIES
        draw = Facts.drawer(story, {k: w * _SPEECH[k] for k, w in mix.items() if k in _SPEECH})
        for _ in range(_TRIES):
            said, more = draw(a), draw(a := self._pick(self.sought))
            clue = said and (self._of_two(said.clue, more.clue) if more else said.clue)
            if clue and holds(clue.formula, grid, self.solution) == truth:
                return clue
        return None

    def _of_two(self, one: Clue, other: Clue) -> Clue:
        """ "Jon lies" holds just as well if everybody changes sides. "Jon and Kit lie" does not."""
        if (
            not (isinstance(one, clues.Holds) and isinstance(other, clues.Holds))
            or one.a == other.a
        ):
            return one
        if len(self.grid.sought) > 1:
            return one
        return self._pick([clues.Several((one, other)), clues.Cases((one, other))])


_Draws = dict[type[Clue], Callable[[WiderFacts, Pos], TrueClue | None]]
_DRAW: _Draws = {
    clues.Holds: WiderFacts.holding,
    clues.Alike: WiderFacts.alike,
    clues.Near: WiderFacts.near,
    clues.Tally: WiderFacts.tally,
    clues.Spoken: WiderFacts.spoken,
}
# What stands, round a circle, for each type of a straight row.
_ROUND_A_CIRCLE: _Draws = {
    clues.Beside: WiderFacts.neighbours,
    clues.NotBeside: WiderFacts.not_neighbours,
    clues.Distance: WiderFacts.across,
    clues.Offset: WiderFacts.clockwise,
    clues.Between: WiderFacts.flanked,
}


def _numbers(grid: Grid) -> list[Const]:
    return list(map(Const, grid.lines))


def _features(grid: Grid) -> list[Feature]:
    """What a line may have that does not describe it: a trait, or a value that is not single."""
    features = []
    for at, column in enumerate(grid.columns):
        count = len(column.values)
        features += [Feature(at, values) for _, values in column.traits if 1 < len(values) < count]
        features += [Feature(at, (v,)) for v in range(count) if not grid.is_single(at, v)]
    return features
