"""One remark in its puzzle: what the grammar's meanings may ask about its tokens."""

from collections.abc import Sequence

from workbench.english.axes import Amount, Axes, cued
from workbench.english.chart import Grammar, Misfit
from workbench.english.context import Context, column_of, words_around
from workbench.english.lexicon import Line, Token
from workbench.english.wordlists import AVERSIONS
from workbench.puzzle.meaning import Const, Pos
from workbench.text import listed

GRAMMAR = Grammar()
rule = GRAMMAR.rule


class Sentence:
    def __init__(self, text: str, context: Context, axes: Axes) -> None:
        self.text = text
        self.context = context
        self.axes = axes
        self.tokens = context.lexicon.tokens(text)

    def quote(self, *tokens: Token) -> str:
        """The author's own spelling of the words from the first token to the last."""
        return f'"{self.text[tokens[0].start : tokens[-1].end]}"'

    def before(self, token: Token, distance: int = 1) -> Token | None:
        return self.tokens[token.at - distance] if token.at >= distance else None

    def after(self, token: Token) -> Token | None:
        return self.tokens[token.at + 1] if token.at + 1 < len(self.tokens) else None

    def people(self, line: Line) -> str:
        return self.context.topics[line.column].people if isinstance(line, Pos) else ""

    def names_column(self, token: Token, line: Line) -> bool:
        return token.entry.stem in self.context.stems(column_of(line))

    def excuses(self, token: Token, line: Line | None = None) -> bool:
        """Whether a risky word is just how this puzzle ties its lines to a column."""
        context, entry = self.context, token.entry
        columns = [line.column] if isinstance(line, Pos) else range(len(context.topics))
        for topic in (context.topics[column] for column in columns):
            if entry.stem in topic.stems or (topic.contrary and entry.base in AVERSIONS):
                return True
        return entry.stem in context.setting and (
            context.counts[entry.stem] > 1 or line is None or column_of(line) in self.axes.all
        )

    def line(self, token: Token) -> Line:
        """What a token names. Where it stands in two columns, the words around it decide."""
        lines: Sequence[Line] = token.lines
        if token.figure:
            lines = [line for line in lines if self._measures(token, line)]
        if len(lines) > 1:
            lines = self._decided(token, lines)
        if len(lines) == 1:
            return lines[0]
        homes = list(dict.fromkeys(self.context.name(column_of(line)) for line in token.lines))
        if not lines:
            raise Misfit(f"the words around {self.quote(token)} do not fit {listed(homes, 'or')}")
        if len(homes) == 1:
            raise Misfit(f"{self.quote(token)} fits several values of {homes[0]}; spell it in full")
        spelt = self.quote(token)[1:-1]
        example = next(home for home in homes if home != "the row")
        raise Misfit(
            f'"{spelt}" stands in {listed(homes)}; say which, as in "whose {example} is {spelt}"'
        )

    def _measures(self, token: Token, line: Line) -> bool:
        """Whether a number can be this value: "25 kg" and "scored 25" are not an age."""
        axis = self.axes.all.get(column_of(line))
        if not token.figure or token.figure.kind != "number" or not axis or axis.column is None:
            return True
        if token.figure.unit and axis.scale.kind != "place":
            return bool(self.axes.measure(axis, Amount(token.figure.number, token.figure.unit)))
        if axis.kinds in ({"age"}, {"year"}):
            before, after = self.before(token), self.after(token)
            if before and not self.names_column(before, line):
                if cued({before.entry.stem}) - {"age", "year", "duration"}:
                    return False
            counted = after and "WORD" in after.symbols and after.word.endswith("s")
            return not (after and counted and not after.entry.verb)
        return True

    def _decided(self, token: Token, lines: Sequence[Line]) -> Sequence[Line]:
        context = self.context
        around = words_around(self.tokens, token.at, token.at)
        beside = {word.entry.stem for word in around if abs(word.at - token.at) == 1}
        stems = {word.entry.stem for word in around}
        names = {line: context.stems(column_of(line)) - {"nam"} for line in lines}
        shared = frozenset.intersection(*names.values())
        for words in (beside, stems):
            if named := [line for line in lines if words & (names[line] - shared)]:
                return named
        if stems & shared:  # "colour" is the column of that name, and not "hair colour"
            return [line for line in lines if names[line] == shared] or lines
        if token.figure and (measured := self._by_measure(token, lines, stems)):
            return measured
        if not stems - {"nam"} or not any(word.at < token.at for word in around):
            if own := [line for line in lines if self.is_own_name(line)]:
                return own
        stems = {w.entry.stem for w in around if not w.entry.person and not self.axes.is_line(w)}
        usage = [context.usage[column_of(line)] for line in lines]
        used = [
            line for line, seen in zip(lines, usage, strict=True) if seen.keys() & stems - {"hav"}
        ]
        return used if len(used) == 1 and all(usage) else lines

    def _by_measure(self, token: Token, lines: Sequence[Line], stems: set[str]) -> list[Line]:
        unit = token.figure.unit if token.figure else None
        axes = {line: axis for line in lines if (axis := self.axes.all.get(column_of(line)))}
        if unit:
            return [line for line, axis in axes.items() if axis.unit]
        before = self.before(token)
        if before and self.axes.is_line(before) and not before.entry.person:
            return [line for line in lines if isinstance(line, Const)]
        if found := [line for line, axis in axes.items() if axis.kinds & cued(stems)]:
            return found
        if before and "BE" in before.symbols and not stems:
            return [line for line, axis in axes.items() if "age" in axis.kinds]
        return []

    def is_own_name(self, line: Line) -> bool:
        """Whether a value is from the column that names the lines themselves."""
        if not isinstance(line, Pos):
            return False
        topic = self.context.topics[line.column]
        return topic.people == "names" and topic.stems <= {"nam", "person", "first"}
