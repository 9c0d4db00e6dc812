"""What each remark does, told with cross-references in place of the values that it names."""

from collections.abc import Iterable, Sequence

from workbench.deduce.ladder.claims import Claim
from workbench.deduce.ladder.voice import Voice, remarks
from workbench.deduce.ladder.web import Web
from workbench.puzzle.meaning import Pos
from workbench.text import listed

_MOST_LISTED = 3


class Roles:
    """Tells of remarks one after another, pointing back to those already told of."""

    def __init__(self, web: Web, voice: Voice) -> None:
        self.web, self.board, self.voice = web, web.board, voice
        self.told: list[int] = []
        self._previous = 0  # the remark that the last clause was about, if it was about one

    def note(self, numbers: Iterable[int]) -> None:
        """These remarks have been told of in some other way."""
        self.told += [number for number in dict.fromkeys(numbers) if number not in self.told]
        self._previous = 0

    def role(self, number: int) -> str:
        """'remark 7 ties a year to the duty just placed'."""
        claims = self.web.claims[number]
        choices = [claim for claim in claims if claim.cases]
        if len(claims) == 1:
            deed = self._deed(claims[0])
        elif len(choices) == 1:
            deed = self._deed(choices[0]._replace(values=tuple(self.web.values(number))))
        elif all(claim.kind == "apart" for claim in claims):
            deed = f"makes several exclusions{self._involving(self.web.values(number))}"
        else:
            deed = f"says several things at once{self._involving(self.web.values(number))}"
        self.note([number])
        self._previous = number
        return f"remark {number} {deed}"

    def shared(self, value: Pos, numbers: Sequence[int]) -> str:
        """'the year that remarks 2 and 3 share', 'a founder in remark 4'."""
        alike = set.intersection(*(set(self.web.values(number)) for number in numbers))
        alone = sum(other.column == value.column for other in alike) == 1
        thing = (
            f"the {self.voice.thing(value.column)}" if alone else self.voice.a_thing(value.column)
        )
        return (
            f"{thing} that {remarks(numbers)} share"
            if numbers[1:]
            else f"{thing} in {remarks(numbers)}"
        )

    def settled(self, value: Pos, *, locate: bool = True) -> str:
        """A settled value, by its line if the player is sure to know that line."""
        voice, board = self.voice, self.board
        if value.column not in board.grid.sought:
            return voice.line(board.lines[value])
        if value in board.fresh:
            alone = sum(other.column == value.column for other in board.fresh) == 1
            thing = f"the {voice.thing(value.column)}" if alone else voice.a_thing(value.column)
            return f"{thing} just placed"
        if locate:
            return f"the {voice.thing(value.column)} {voice.of_line(board.lines[value])}"
        return f"{voice.a_thing(value.column)} that is already placed"

    def _deed(self, claim: Claim) -> str:
        voice = self.voice
        if claim.cases or claim.kind == "other":
            deeds = {"cases": f"offers {voice.count(len(claim.cases))} cases"}
            deeds["condition"] = "makes one fact depend on another"
            return deeds.get(claim.kind, "sets a test") + self._involving(claim.values)
        # What is new comes first, and leans on what is known.
        values = sorted(claim.values, key=self._known)
        a, *others = self._names(values, locate=claim.kind != "same")
        b = "".join(others)
        by = "" if claim.scale is None else f" by {voice.thing(claim.scale)}"
        measure = "" if claim.scale is None else voice.thing(claim.scale)
        limits = f"limits the {measure} that can go with {a}" if by else f"limits where {a} can go"
        if values[-1].column not in self.board.grid.sought and claim.kind == "same":
            return voice.vary("given", f"places {a} outright", f"says which line {a} belongs to")
        wordings = {
            "spot": (f"places {a} outright", f"says which {voice.noun} {a} belongs to"),
            "bar": (f"rules out one {voice.noun} for {a}",),
            "limit": (limits,),
            "same": (f"ties {a} to {b}", f"pairs {a} with {b}"),
            "apart": (f"keeps {a} apart from {b}", f"separates {a} from {b}"),
            "order": (f"ranks {a} against {b}{by}", f"puts {a} to one side of {b}{by}"),
            "margin": (f"ranks {a} against {b}{by}, with a condition on the gap",),
            "offset": (
                f"sets {a} at a fixed distance from {b}{by}",
                f"fixes the gap between {a} and {b}{by}",
            ),
            "beside": (f"puts {a} next to {b}", f"makes neighbours of {a} and {b}"),
            "gap": (f"sets {a} at a fixed distance from {b}{by}, to either side",),
        }
        return voice.vary(claim.kind, *wordings[claim.kind])

    def _involving(self, values: Sequence[Pos]) -> str:
        known = [value for value in values if self._known(value)]
        shown = values if len(values) <= _MOST_LISTED else (known or values)[: _MOST_LISTED - 1]
        names = self._names(sorted(shown, key=self._known), locate=True)
        names += ["more"] * (len(shown) < len(values))
        return f" involving {listed(names)}" if names else ""

    def _known(self, value: Pos) -> bool:
        return value in self.board.lines or any(n in self.told for n in self.web.speakers[value])

    def _names(self, values: Sequence[Pos], *, locate: bool) -> list[str]:
        names: list[str] = []
        for value in values:
            name = self._name(value, locate)
            article, _, rest = name.partition(" ")
            repeated = name in names and article in ("a", "an")
            names.append(f"another {rest}" if repeated else name)
        return names

    def _name(self, value: Pos, locate: bool) -> str:
        if value in self.board.lines:
            return self.settled(value, locate=locate)
        sources = [number for number in self.told if number in self.web.speakers[value]]
        if not sources:
            return self.voice.a_thing(value.column)
        name = self.shared(value, sources[-1:])
        if sources[-1] == self._previous and name.startswith("the "):
            return f"that {self.voice.thing(value.column)}"
        return name
