"""One remark in its puzzle: what the grammar's meanings may ask about its tokens."""

from collections.abc import Sequence

from workbench.english import wordlists as lists
from workbench.english.axes import Amount, Axes, Axis, cued
from workbench.english.chart import Grammar, Misfit
from workbench.english.namesakes import Namesakes
from workbench.english.tokens import Line, Token, column_of, is_mild
from workbench.english.topics import stems_of
from workbench.english.wordlists import words
from workbench.puzzle.meaning import Const, Pos
from workbench.text import listed

GRAMMAR = Grammar()
rule = GRAMMAR.rule

_EXTENTS = {"tall": "height", "high": "height", "wide": "width", "deep": "depth"}
_MEASURED = words("length height width depth")
_LOOKS = stems_of(words("appearance disguise shape"))
_UNSURE = words("not never no nobody neither nor none if unless either false iff exactly most only")


class Sentence:
    def __init__(self, text: str, axes: Axes, namesakes: Namesakes) -> None:
        self.text = text
        self.axes = axes
        self._namesakes = namesakes
        self.context = axes.context
        self.grid = axes.context.grid
        self.tokens = axes.context.tokens(text)

    def quote(self, *tokens: Token) -> str:
        """The author's own spelling of the words from the first token to the last."""
        return f'"{self.text[tokens[0].start : tokens[-1].end]}"'

    def before(self, token: Token) -> Token | None:
        return self.tokens[token.at - 1] if token.at else None

    def after(self, token: Token) -> Token | None:
        return self.tokens[token.at + 1] if token.at + 1 < len(self.tokens) else None

    def follows(self, token: Token, *symbols: str) -> bool:
        """Whether the token before this one has any of the symbols."""
        return bool(token.at) and not self.tokens[token.at - 1].symbols.isdisjoint(symbols)

    def only_asserts(self) -> bool:
        """Whether no part is denied or supposed, so that a weak reading of a part stays weak."""
        return _UNSURE.isdisjoint(token.word for token in self.tokens)

    def people(self, line: Line) -> str:
        return self.context.topics[line.column].people if isinstance(line, Pos) else ""

    def names_column(self, token: Token, line: Line) -> bool:
        return token.entry.stem in self.context.stems(column_of(line))

    def excuses(self, token: Token, line: Line | None = None) -> bool:
        """Whether a risky word is just how this puzzle ties its lines to a column."""
        context, entry = self.context, token.entry
        columns = [line.column] if isinstance(line, Pos) else range(len(context.topics))
        for topic in (context.topics[column] for column in columns):
            if topic.is_named_for(entry) or (topic.contrary and entry.base in lists.AVERSIONS):
                return True
        if entry.base == "look" and any(context.stems(column) & _LOOKS for column in columns):
            return any(after.word == "like" for after in self.tokens[token.at + 1 : token.at + 2])
        repeated = context.counts[entry.stem] > 1
        dated = line is None or column_of(line) in self.axes.all  # "abandoned in 1890"
        if entry.stem in context.setting:
            return repeated or dated or context.is_open(line)
        if self.grid.row:
            return False
        if entry.base in lists.RELATING and self._is_noun(token):
            return True  # "the Maple trail"
        if dated:  # "missed 2 more days", where another "missed 8 days"
            measured = self.axes.all if line is None else [column_of(line)]
            return repeated and any(context.usage[column][entry.stem] for column in measured)
        if entry.base in lists.RELATING:
            return context.is_habit(token, line)
        return is_mild(token) and context.is_open(line) and context.is_habit(token, line)

    def _is_noun(self, token: Token) -> bool:
        placed = self.follows(token, "DET", "'s") or (token.at > 1 and self.follows(token, "VALUE"))
        after = self.after(token)
        ends = not after or not after.symbols.isdisjoint(("AUX", ",", "or", "nor", "and", "WHO"))
        if after and self.follows(token, "the"):
            ends = ends or after.finite or after.word in ("in", "on", "at", "off", "with", "from")
        return placed and ends and not token.entry.inflected

    def line(self, token: Token) -> Line:
        """What a token names. Where it stands in two columns, the words around it decide."""
        lines: Sequence[Line] = token.lines
        if token.figure:
            lines = [line for line in lines if self._measures(token, line)]
        if len(lines) > 1:
            lines = self._namesakes.decided(self.tokens, token, lines)
        if len(lines) == 1:
            return lines[0]
        homes = list(dict.fromkeys(self.context.name(column_of(line)) for line in token.lines))
        column = column_of(min(token.lines, key=lambda line: isinstance(line, Const)))
        spelt, example = self.quote(token), self.context.noun(column)
        cure = f'name its column, as in "whose {example} is {spelt[1:]}'
        if not lines:
            raise Misfit(f"the words around {spelt} do not fit {listed(homes, 'or')}; {cure}")
        if len(homes) == 1:
            raise Misfit(f"{spelt} fits several values of {homes[0]}; spell it in full")
        raise Misfit(f"{spelt} stands in {listed(homes)}; {cure}")

    def _measures(self, token: Token, line: Line) -> bool:
        """Whether a number can be this value: "25 kg", "scored 25" and "25 cats" are no age."""
        figure = token.figure
        if not figure or figure.kind != "number" or isinstance(line, Const):
            return True
        axis, after = self.axes.all.get(line.column), self.after(token)
        extent = _EXTENTS.get(after.word) if after else None
        if axis and extent and extent not in axis.kinds and axis.stems & _MEASURED:
            return False  # "20 ft wide" is no height
        if axis and after and self._counts_otherwise(axis, after):
            return False
        if axis and figure.unit and axis.scale.kind != "place":
            return bool(self.axes.measure(axis, Amount(figure.number, figure.unit)))
        before = self.before(token)
        if (
            axis
            and axis.kinds & {"money", "position"}
            and before
            and before.word in ("at", "to", "past")
        ):
            return all(column.scale.kind != "time" for column in self.grid.columns)  # "at 10"
        if not axis or axis.kinds not in ({"age"}, {"year"}):
            return True
        cues = (
            cued({before.entry.stem}) if before and not self.names_column(before, line) else set()
        )
        counted = after and "WORD" in after.symbols and after.word.endswith("s")
        counted = counted and not (axis.kinds == {"year"} and self.follows(token, "the"))
        return cues <= {"age", "year", "duration"} and not (after and counted and not after.finite)

    def _counts_otherwise(self, axis: Axis, noun: Token) -> bool:
        """Whether the next word shows that a number is no label or score: "2 stops"."""
        if noun.word == "old":
            return axis.kinds <= {"score", "rank", "position", "money"} and bool(axis.kinds)
        if noun.word in ("under", "over"):
            return "rank" in axis.kinds
        plural = "WORD" in noun.symbols and noun.word.endswith("s") and not noun.word.endswith("ss")
        labels = axis.kinds in ({"rank"}, {"position"}) and noun.entry.stem not in axis.stems
        named = self.tokens[max(noun.at - 2, 0)].entry.stem in axis.stems  # "gate 2 serves"
        return plural and labels and not named and not self.context.has_adopted(noun)
