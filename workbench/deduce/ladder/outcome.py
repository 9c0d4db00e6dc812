"""The second half of a reading: why the remarks leave no choice, and what else that settles."""

from collections import Counter
from collections.abc import Sequence

from workbench.deduce.ladder.board import value_of
from workbench.deduce.ladder.claims import Claim, Kind
from workbench.deduce.ladder.narrowing import narrowing
from workbench.deduce.ladder.roles import Roles
from workbench.puzzle import Cell
from workbench.text import listed

_MOST_LISTED = 3


class Outcome:
    """Each way of telling it returns clauses, and takes the cells that they cover off `untold`."""

    def __init__(self, roles: Roles) -> None:
        self.roles, self.web, self.board, self.voice = roles, roles.web, roles.board, roles.voice
        self.untold = list(self.web.cells)

    def of_one_remark(self, role: str) -> list[str]:
        web, voice = self.web, self.voice
        claims = web.claims[web.numbers[0]]
        choices = [claim for claim in claims if claim.cases]
        if len(choices) == 1:
            return self._of_a_choice(role, choices[0])
        kind = claims[0].kind if len(claims) == 1 else "other"
        if kind == "offset" and web.measured and (sum_ := self._by_arithmetic(claims[0])):
            return [f"{role}; {sum_}"]
        if not self._cover_named():
            return [role, self.by_narrowing()]
        if len(web.speakers) == 1:
            return [role + self._only_place(kind)]
        if kind == "same":
            return [f"{role}, and only one {voice.noun} still has both cells open"]
        return [f"{role}; {self._room()}that fits only one way"]

    def of_a_chain(self) -> str:
        """For a set that is a chain and ties, and is placed whole; empty for any other."""
        web = self.web
        others = [link for link in web.links if link not in web.chain]
        if len(web.chain) < 2 or any(link.claim.kind != "same" for link in others):
            return ""
        told = all(link.remark in self.roles.told for link in web.chain)
        whole = "the chain" if told and not others else "the whole arrangement"
        return f"{self._room()}{whole} fits only one way" if self._cover_named() else ""

    def by_narrowing(self) -> str:
        """Pick one forced cell, and say how its candidates fall."""
        cell, clause = narrowing(self.roles)
        self.untold.remove(cell)
        return clause

    def consequences(self) -> list[str]:
        """The forced cells that nothing said so far accounts for."""
        last = self._last_standing()
        others = [cell for cell in self.untold if cell not in last]
        clauses = [self._besides(others)] if others else []
        return [*clauses, self._eliminated(last)] if last else clauses

    def _cover_named(self) -> bool:
        """Whether the remarks are about where their values go and place them all, which is told."""
        web = self.web
        if web.measured or not web.speakers or not web.speakers.keys() <= web.forced.keys():
            return False
        self.untold = [cell for cell in self.untold if value_of(cell) not in web.speakers]
        return True

    def _of_a_choice(self, role: str, claim: Claim) -> list[str]:
        search, in_force = self.board.search, self.board.selectors(self.web.numbers)
        if sum(search.possible([*in_force, search.add(case)]) for case in claim.cases) > 1:
            return [f"{role}; it does not matter yet which way that goes", self.by_narrowing()]
        if claim.kind == "condition":
            told = f"{role}, and by now only one way of meeting it remains"
        else:
            told = self.voice.vary(
                "choice",
                f"{role}, but only one case squares with the grid as it stands",
                f"{role}, and by now only one case can hold",
            )
        placed = [cell for cell in self.untold if value_of(cell) in self.web.speakers]
        if self.web.measured or not placed:
            return [told, self.by_narrowing()]
        self.untold = [cell for cell in self.untold if cell not in placed]
        return [f"{told}, which places {listed(self.voice.tally(cell.column for cell in placed))}"]

    def _by_arithmetic(self, offset: Claim) -> str:
        """For an offset on a column that is itself sought, where one end has its number."""
        board, (column,) = self.board, offset.scales
        thing, blank = self.voice.thing(column), board.open_lines(column)
        for known, other in (offset.values, offset.values[::-1]):
            if board.lines.get(known, blank[0]) in blank:
                continue
            for cell in self.untold:
                if cell.column == column and cell.line == board.lines.get(other):
                    self.untold.remove(cell)
                    return f"one {thing} is known, so you can work out the other"
                if value_of(cell) == other and cell.line not in blank:
                    self.untold.remove(cell)
                    return f"work out the {thing} that this calls for, which is already placed"
        return ""

    def _only_place(self, kind: Kind) -> str:
        """Why the one open value of a remark has only one line to go to."""
        web, voice = self.web, self.voice
        column = next(iter(web.speakers)).column
        lacking = f"still without {voice.a_thing(column)}"
        free = voice.lines(len(self.board.open_lines(column)))
        given = any(v.column not in self.board.grid.sought for v in web.values(web.numbers[0]))
        match "spot" if kind == "same" and given else kind:
            case "spot":
                return voice.vary("alone", ", with no help from any other", "", "")
            case "same":
                same = f", so both belong to the same {voice.noun}"
                return voice.vary("tie", same, "", f", and that gives its {voice.noun}", "")
            case "offset":
                finds = f", and counting finds its {voice.noun}"
                return voice.vary("count", ", so count from there", finds)
            case "bar" | "apart":
                return f"; with only {free} {lacking}, that decides it"
            case "beside":
                return f"; only one neighbouring {voice.noun} is {lacking}"
            case "gap":
                return f"; only one {voice.noun} at that distance is {lacking}"
            case "order":
                return f"; only one {voice.noun} to that side is {lacking}"
        return f"; of the {free} {lacking}, only {voice.one(voice.noun)} will do"

    def _room(self) -> str:
        """'with the tenor taken, ': what is settled in the columns that the remarks must fill."""
        board, voice = self.board, self.voice
        columns = sorted({value.column for value in self.web.speakers})
        taken = [sorted(set(board.grid.lines) - set(board.open_lines(c))) for c in columns]
        crowded = [column for column, lines in zip(columns, taken, strict=True) if lines]
        if not crowded:
            return ""
        known = not any(value.column in columns for value in board.fresh)
        if known and taken.count(taken[0]) == len(taken) and len(taken[0]) <= _MOST_LISTED:
            return f"with {voice.named_lines(taken[0])} taken, "
        return f"with only {self._vacancies(crowded)}, "

    def _vacancies(self, columns: Sequence[int]) -> str:
        tightest = min(columns, key=lambda column: len(self.board.open_lines(column)))
        free = self.voice.lines(len(self.board.open_lines(tightest)))
        return f"{free} still without {self.voice.a_thing(tightest)}"

    def _last_standing(self) -> list[Cell]:
        """In each column that the deduction fills, an untold value that no remark speaks of."""
        filled = Counter(cell.column for cell in self.web.cells)
        last = {
            cell.column: cell
            for cell in self.untold
            if value_of(cell) not in self.web.speakers
            and filled[cell.column] == len(self.board.open_values(cell.column))
        }
        return [last[column] for column in sorted(last)]

    def _besides(self, cells: Sequence[Cell]) -> str:
        voice = self.voice
        told = {cell.column for cell in self.web.cells if cell not in self.untold}
        tally = voice.tally((cell.column for cell in cells), more=told)
        more = listed(tally)
        if len(tally) > _MOST_LISTED:
            more = f"{voice.count(len(cells))} more cells"
        return voice.vary(
            "besides",
            f"the same reasoning settles {more}",
            f"you can then place {more}",
            f"that also fixes {more}",
        )

    def _eliminated(self, last: Sequence[Cell]) -> str:
        voice = self.voice
        if len(last) > _MOST_LISTED:
            return f"elimination then completes {voice.count(len(last))} columns"
        if len(last) > 1:
            things = listed(voice.things(cell.column) for cell in last)
            return f"elimination then completes the {things}"
        thing = voice.thing(last[0].column)
        return voice.vary(
            "last",
            f"one {thing} is then left for one {voice.noun}",
            f"the remaining {thing} goes by elimination",
            f"the final {thing} then has nowhere else to go",
        )
