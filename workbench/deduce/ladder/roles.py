"""What each remark does, told with cross-references in place of the values that it names."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from workbench.deduce.ladder.claims import Claim
from workbench.deduce.ladder.voice import Voice, remarks, with_another
from workbench.deduce.ladder.web import Web
from workbench.puzzle.meaning import Pos
from workbench.text import listed

_MOST_LISTED = 3


class Roles:
    """Tells of remarks one after another, pointing back to those already told of."""

    def __init__(self, web: Web, voice: Voice) -> None:
        self.web, self.board, self.voice = web, web.board, voice
        self.told: list[int] = []
        # The values that the clause before spoke of, and that this one has so far.
        self._before: list[Pos] = []
        self._spoken: list[Pos] = []

    def note(self, numbers: Iterable[int]) -> None:
        """These remarks have been told of in some other way."""
        self.told += [number for number in dict.fromkeys(numbers) if number not in self.told]
        self._before, self._spoken = self._spoken, []

    def role(self, number: int) -> str:
        """'remark 7 ties a year to the duty just placed'."""
        claims, values = self.web.claims[number], self.web.values(number)
        # "Either A or B" also says that A and B differ, which is not what it is for.
        telling = [claim for claim in claims if claim.kind != "apart"]
        if len(claims) == 1 or (len(telling) == 1 and telling[0].cases):
            deed = self._deed((telling or claims)[0])
        elif telling:
            deed = f"says several things at once about {self._some(values)}"
        elif {frozenset(claim.values) for claim in claims} >= _pairings(values):
            deed = f"gives different {self.voice.nouns} to {self._some(values)}"
        else:
            deed = f"rules out several pairings among {self._some(values)}"
        self.note([number])
        return f"remark {number} {'again ' * (number in self.board.used)}{deed}"

    def shared(self, value: Pos, numbers: Sequence[int]) -> str:
        """'the year that remarks 2 and 3 share', 'a founder from remark 4'."""
        thing = self._thing(value, self.web.singles_out(numbers, value))
        if len(numbers) == 1:
            return f"{thing} from {remarks(numbers)}"
        return f"{thing} that {remarks(numbers)} share"

    def settled(self, value: Pos, *, locate: bool = True) -> str:
        """A settled value, by its line if the player is sure to know that line."""
        voice, board = self.voice, self.board
        if value.column not in board.grid.sought:
            return voice.line(board.lines[value])
        if value in board.fresh:
            alone = sum(other.column == value.column for other in board.fresh) == 1
            return f"{self._thing(value, alone)} just placed"
        if locate:
            return voice.cell(value.column, board.lines[value])
        return f"{voice.a_thing(value.column)} that is already placed"

    def _thing(self, value: Pos, definite: bool) -> str:
        voice = self.voice
        return f"the {voice.thing(value.column)}" if definite else voice.a_thing(value.column)

    def _deed(self, claim: Claim) -> str:
        voice, values = self.voice, claim.values
        by = "" if claim.scale is None else f" {voice.by(claim.scale)}"
        cases = f"{voice.count(len(claim.cases))} cases"
        match claim.kind:
            case "cases":
                return f"offers {cases} for {self._some(values)}"
            case "condition":
                return f"sets a condition on {self._some(values)}"
            case "matching":
                a, b, c, d = self._names(values)
                return f"matches {a} and {b} with {c} and {d}, either way round"
            case "either":
                subject, *options = self._names(values)
                return voice.vary(
                    "either",
                    f"ties {subject} to either {listed(options, 'or')}",
                    f"gives {subject} the choice of {listed(options, 'or')}",
                )
            case "between":
                middle, *ends = self._names([values[1], values[0], values[2]])
                return f"puts {middle} between {listed(ends)}{by}, which makes {cases}"
            case "other":
                return f"{'relates' if values[1:] else 'restricts'} {self._some(values)}{by}"
            case "limit" if claim.scale is not None:
                return f"limits the {voice.thing(claim.scale)} that goes with {self._some(values)}"
        return voice.vary(claim.kind, *self._wordings(claim))

    def _wordings(self, claim: Claim) -> tuple[str, ...]:
        """Ways to tell a claim about one value or two. What is new comes first."""
        noun = self.voice.noun
        # A settled value's line would be the very cell that a tie to it gives.
        a, *others = self._names(sorted(claim.values, key=self._known), claim.kind != "same")
        b = "".join(others)
        given = any(value.column not in self.board.grid.sought for value in claim.values)
        distance = f"sets {a} at a fixed distance from {b}"
        offsets: tuple[str, ...] = distance, f"fixes the gap between {a} and {b}"
        orders: tuple[str, ...] = f"ranks {a} against {b}", f"puts {a} to one side of {b}"
        if claim.scale is not None:
            numbers = f"the {self.voice.things(claim.scale)} that go with {a} and {b}"
            offsets = f"fixes the gap between {numbers}", f"gives the difference between {numbers}"
            orders = f"compares {numbers}", f"ranks {numbers}"
        return {
            "spot": (f"places {a} outright", f"says which {noun} {a} belongs to"),
            "bar": (f"rules out one {noun} for {a}",),
            "limit": (f"limits where {a} can go",),
            "same": (f"ties {a} to {b}", f"pairs {a} with {b}"),
            "apart": (f"keeps {a} apart from {b}", f"separates {a} from {b}"),
            "order": orders,
            "margin": (f"{orders[0]}, with a condition on the gap",),
            "offset": offsets,
            "beside": (f"puts {a} next to {b}", f"makes neighbours of {a} and {b}"),
            "gap": (f"{offsets[0]}, either way round",),
        }["spot" if given and claim.kind == "same" else claim.kind]

    def _some(self, values: Sequence[Pos]) -> str:
        """All of a few values; of many, those that connect with something."""
        shown = list(values)
        if len(values) > _MOST_LISTED + 1:
            shown = sorted(values, key=self._known, reverse=True)[: _MOST_LISTED - 1]
        names = self._names(sorted(shown, key=self._known))
        if len(shown) < len(values):
            names.append(f"{self.voice.count(len(values) - len(shown))} other values")
        return listed(names) or "the grid"

    def _known(self, value: Pos) -> int:
        """0 for a value that is new, 1 for one that has come up, 2 for one that is settled."""
        if value in self.board.lines:
            return 2
        return any(number in self.told for number in self.web.speakers[value])

    def _names(self, values: Sequence[Pos], locate: bool = True) -> list[str]:
        self._spoken += values
        columns = [value.column for value in values]
        return with_another(self._name(v, locate, columns.count(v.column) == 1) for v in values)

    def _name(self, value: Pos, locate: bool, lone: bool) -> str:
        if value in self.board.lines:
            return self.settled(value, locate=locate)
        sources = [number for number in self.told if number in self.web.speakers[value]][-1:]
        if not sources:
            return self.voice.a_thing(value.column)
        if lone and value in self._before and self.web.singles_out(sources, value):
            return f"that {self.voice.thing(value.column)}"
        return self.shared(value, sources)


def _pairings(values: Sequence[Pos]) -> set[frozenset[Pos]]:
    """Each two of the values that could otherwise share a line."""
    return {frozenset((a, b)) for a, b in combinations(values, 2) if a.column != b.column}
