"""Each move as a sentence: the remark, then what is already known, then what follows."""

from workbench.deduce.walkthrough.board import Layout
from workbench.deduce.walkthrough.moves import Move
from workbench.deduce.walkthrough.phrases import Phrases, joined
from workbench.deduce.walkthrough.steps import numbered
from workbench.deduce.walkthrough.techniques import Technique
from workbench.english.writer import Writer
from workbench.puzzle import Meaning
from workbench.puzzle.meaning import Compare, Const, Pos
from workbench.text import capitalised, listed


class Narrator:
    def __init__(self, layout: Layout, writer: Writer) -> None:
        self.layout = layout
        self.writer = writer
        self.say = Phrases(layout, writer)

    def text(self, move: Move, previous: Move | None) -> str:
        """One sentence, after the supposition if the move is the first to rest on it."""
        clauses = []
        if previous and previous.opens:
            clauses.append(f"suppose that {self.say.facts(previous.conclusions)}")
        if move.clash:
            clauses += [self._contradiction(move.clash), f"so {self.say.facts(move.conclusions)}"]
        else:
            again = previous is not None and previous.cited == move.cited
            clauses.append("then " * bool(move.supposing) + self._inference(move, again))
        return " ".join(map(_sentence, clauses))

    def _inference(self, move: Move, again: bool) -> str:
        say = self.say
        known, found = say.facts(move.premises), say.facts(move.conclusions)
        match move.technique:
            case Technique.LAST:
                return say.elimination(move.conclusions[0])
            case Technique.CARRY:
                return self._carried(move)
            case Technique.DIRECT | Technique.CASES if not known:
                found = say.facts(move.conclusions, denied=True)  # "A or B" may repeat the remark
                if found == self._said(move) or all(_is_a_box(c.meaning) for c in move.cited):
                    return f"by {_remarks(move)}, {found}"
            case Technique.DISJOINT:
                return f"{joined(list(map(say.about, move.premises)))}, so {found}"
            case Technique.SUBSET:
                return f"{self._subset(move)}, so {found}"
            case Technique.TOGETHER:
                found += f", or else {self._squeeze(move)}"
            case Technique.TRIAL:
                found = f"trying each combination shows that {found}"
            case Technique.SEARCH:
                return (
                    "no short argument was found here, but a computer search through every case "
                    f"of {_remarks(move) if move.cited else 'the earlier steps'} shows that {found}"
                )
        if again and known:
            return f"by {_remarks(move)} again: {known}, so {found}"
        return f"by {_remarks(move)}, {self._said(move)}{'; ' * bool(known)}{known}, so {found}"

    def _carried(self, move: Move) -> str:
        """Two items are one, so what is known of the first holds for the second."""
        say, layout = self.say, self.layout
        if len(move.conclusions) > 1 and move.conclusions[0].is_tick:  # kin follow one to its line
            line = layout.partner(move.conclusions[0])
            placed = next(fact for fact in move.premises if layout.partner(fact) == line)
            found = say.about(*(layout.tick(line, fact.item) for fact in sorted(move.conclusions)))
            return f"{say.about(placed)}, and what is known of one holds for the other: {found}"
        return f"{say.chained(move.premises)}, so {say.facts(move.conclusions)}"

    def _subset(self, move: Move) -> str:
        say, (first, axis, among) = self.say, move.premises[0]
        if self.layout.is_line(first):  # lines make poor subjects
            names = listed(map(say.name, self.layout.items(axis, among)))
            lines = say.choice(0, sum(1 << fact.item for fact in move.premises))
            return f"only {names} can be {lines}, and each is needed there"
        names = listed(say.name(fact.item) for fact in move.premises)
        every = "both" if len(move.premises) == 2 else "all three"
        return f"{names} can only be {say.choice(axis, among)}, which takes up {every}"

    def _squeeze(self, move: Move) -> str:
        if move.upshot:
            rivals = listed(self.say.name(fact.item) for fact in move.upshot)
            return f"{rivals} would both be {self.say.choice(*move.upshot[0][1:])}"
        return "the two comparisons could not both hold"

    def _contradiction(self, move: Move) -> str:
        if move.technique is Technique.LAST:
            return f"but now {self.say.elimination(move.premises[0])}"
        known = self.say.facts(move.premises)
        if not move.cited:
            return f"but now {known}, which cannot all be true"
        return f"but by {_remarks(move)}, {self._said(move)}, which is impossible now that {known}"

    def _said(self, move: Move) -> str:
        in_order = sorted(move.cited, key=lambda cited: cited.remark)
        return joined([self.writer.describe(cited.meaning) for cited in in_order])


def _sentence(clause: str) -> str:
    return capitalised(clause) + "." * (not clause.endswith("."))


def _is_a_box(meaning: Meaning) -> bool:
    match meaning:
        case Compare("==" | "!=", Pos() | Const(), Pos() | Const()):
            return True
    return False


def _remarks(move: Move) -> str:
    return numbered("remark", move.remarks)
