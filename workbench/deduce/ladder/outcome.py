"""The second half of a reading: why the remarks leave no choice, and what else that settles."""

from collections.abc import Sequence

from workbench.deduce.ladder.board import value_of
from workbench.deduce.ladder.claims import Claim
from workbench.deduce.ladder.narrowing import Stage, stages
from workbench.deduce.ladder.roles import Roles
from workbench.deduce.ladder.voice import agreeing, remarks
from workbench.puzzle import Cell
from workbench.text import listed

_MOST_LISTED = 3
_MOST_NUMBERS = 5


class Outcome:
    """Each way of telling it returns its words, and takes the cells that it covers off `untold`."""

    def __init__(self, roles: Roles) -> None:
        self.roles, self.web, self.board, self.voice = roles, roles.web, roles.board, roles.voice
        self.untold = list(self.web.cells)

    def _all_placed(self) -> bool:
        """Whether the remarks are about where their values go, and settle that for each."""
        web = self.web
        return bool(web.speakers) and not web.measured and web.speakers.keys() <= web.forced.keys()

    def _cover_named(self) -> None:
        self.untold = [cell for cell in self.untold if value_of(cell) not in self.web.speakers]

    def of_one_remark(self, role: str) -> list[str]:
        web, voice = self.web, self.voice
        claims = web.claims[web.numbers[0]]
        choices = [claim for claim in claims if claim.cases]
        if len(choices) == 1 and (verdict := self._choice(choices[0])):
            self.untold = self._last_standing()
            return [f"{role}, but {verdict}"]
        if not self._all_placed():
            return [role, *self.by_narrowing()]
        self._cover_named()
        columns = sorted({value.column for value in web.speakers})
        kind = claims[0].kind if len(claims) == 1 else "other"
        if len(web.speakers) == 1:
            return [role + self._only_place(claims[0]._replace(kind=kind), columns[0])]
        if kind == "same":
            return [f"{role}, and only one {voice.noun} still has both cells open"]
        return [f"{role}; {self._room()}that fits only one way"]

    def _choice(self, claim: Claim) -> str:
        search, in_force = self.board.search, self.board.selectors(self.web.numbers)
        viable = sum(search.possible([*in_force, search.add(case)]) for case in claim.cases)
        if viable > 1:
            return ""
        if claim.kind == "condition":
            return "one half of it is already decided, which decides the other"
        return self.voice.vary(
            "choice",
            "only one case squares with the grid as it stands",
            "by now only one case can hold",
        )

    def _only_place(self, claim: Claim, column: int) -> str:
        """Why the one open value of a remark has only one line to go to."""
        voice = self.voice
        lacking = f"still without {voice.a_thing(column)}"
        free = voice.lines(len(self.board.open_lines(column)))
        given = any(value.column not in self.board.grid.sought for value in claim.values)
        match claim.kind:
            case "spot" | "same" if given or claim.kind == "spot":
                return voice.vary("outright", ", with no help from any other", "")
            case "same":
                return voice.vary(
                    "tie",
                    f", so both belong to the same {voice.noun}",
                    f", which gives its {voice.noun}",
                    "",
                )
            case "offset":
                return voice.vary(
                    "count", ", so count from there", f", and counting finds the {voice.noun}"
                )
            case "bar" | "apart":
                return f"; with only {free} {lacking}, that decides it"
            case "beside":
                return f"; only one neighbouring {voice.noun} is {lacking}"
            case "gap":
                return f"; only one {voice.noun} at that distance is {lacking}"
            case "order":
                return f"; of the {free} {lacking}, only one lies to that side"
        return f"; of the {free} {lacking}, only one {voice.noun} will do"

    def of_chain(self) -> list[str]:
        """For a set that is one chain and is placed whole; empty for any other."""
        web = self.web
        chain = web.longest_chain(web.numbers)
        chained = {link.remark for link in chain}
        loose = [x for x in web.links if x.remark not in chained and x.claim.kind != "same"]
        if len(chain) < 2 or loose or not self._all_placed():
            return []
        self._cover_named()
        return [f"{self._room()}the chain fits only one way"]

    def _room(self) -> str:
        """'with the tenor taken, ': what is settled in the columns that the remarks have to fill."""
        board, voice = self.board, self.voice
        columns = sorted({value.column for value in self.web.speakers})
        taken = {c: [v for v in board.lines if v.column == c] for c in columns}
        crowded = [column for column in columns if taken[column]]
        lines = {tuple(sorted(board.lines[v] for v in values)) for values in taken.values()}
        secret = any(value.column in columns for value in board.fresh)
        if not crowded:
            return ""
        if len(lines) == 1 and not secret and len(only := lines.pop()) <= _MOST_LISTED:
            return f"with {voice.named_lines(only)} taken, "
        things = listed(map(voice.things, crowded)) if len(crowded) <= _MOST_LISTED else "cells"
        return f"around the {things} already placed, "

    def by_narrowing(self) -> list[str]:
        """Pick one forced cell, and say how its candidates fall."""
        web, voice = self.web, self.voice
        named = [value for value in web.speakers if value in web.forced]
        if named:
            pivot = max(named, key=lambda value: len(web.speakers[value]))
            cell = web.forced[pivot]
            subject = self.roles.shared(pivot, web.speakers[pivot][:_MOST_LISTED])
            options = [cell._replace(line=line) for line in self.board.open_lines(cell.column)]
            candidates = f"{voice.count(len(options))} open {voice.nouns}"
            opening = voice.vary("pivot", "follow", "concentrate on", "now try placing")
        else:
            cell = max(web.cells, key=self._prominence)
            subject = f"the {voice.thing(cell.column)} {self._whose(cell.line)}"
            options = [cell._replace(value=v) for v in self.board.open_values(cell.column)]
            candidates = f"{voice.count(len(options))} candidates"
            opening = voice.vary("slot", "look at", "consider")
        self.untold.remove(cell)
        options.remove(cell)
        return [f"{opening} {subject}: {self._falling(candidates, stages(web, options))}"]

    def _prominence(self, cell: Cell) -> tuple[bool, bool]:
        values = (value for number in self.web.numbers for value in self.web.values(number))
        anchored = any(self.board.lines.get(value) == cell.line for value in values)
        return anchored, cell.column in self.web.measured

    def _whose(self, line: int) -> str:
        """The line, named in a way that does not show where this step has put something."""
        for number in self.web.numbers:
            for value in self.web.values(number):
                if value in self.board.fresh and self.board.lines[value] == line:
                    return f"that goes with {self.roles.settled(value)}"
        return self.voice.of_line(line)

    def _falling(self, candidates: str, found: Sequence[Stage]) -> str:
        voice = self.voice
        *early, last = found
        if not early:
            who = {1: "the remark", 2: "both remarks"}.get(len(last.remarks), "all these remarks")
            return voice.vary(
                "trial",
                f"of its {candidates}, only one can satisfy {who}",
                f"suppose each of its {candidates} in turn, and all but one will clash with {who}".replace(
                    "both remarks", "the pair"
                ).replace("all these", "these"),
            )
        clauses = [
            f"{agreeing(early[0].remarks, 'cut')} its {candidates} to {voice.count(early[0].left)}"
        ]
        clauses += [f"adding {remarks(s.remarks)} leaves {voice.count(s.left)}" for s in early[1:]]
        if len(last.remarks) > _MOST_NUMBERS:
            clauses.append("only one survives being carried through the rest")
        else:
            clauses.append(f"with {remarks(last.remarks)} as well only one survives")
        return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"

    def _last_standing(self) -> list[Cell]:
        """In each column that these cells fill, an untold value that no remark speaks of."""
        last: dict[int, Cell] = {}
        for cell in self.untold:
            filled = sum(other.column == cell.column for other in self.web.cells)
            if value_of(cell) not in self.web.speakers:
                if filled == len(self.board.open_values(cell.column)):
                    last[cell.column] = cell
        return [last[column] for column in sorted(last)]

    def consequences(self) -> list[str]:
        """The forced cells that nothing said so far accounts for."""
        voice, last = self.voice, self._last_standing()
        others = [cell.column for cell in self.untold if cell not in last]
        sentences = []
        if others:
            tally = voice.tally(others)
            more = (
                listed(tally)
                if len(tally) <= _MOST_LISTED
                else f"{voice.count(len(others))} other cells"
            )
            sentences.append(
                voice.vary(
                    "more",
                    f"the same reasoning also settles {more}",
                    f"with that you can place {more} as well",
                )
            )
        if len(last) == 1:
            thing = voice.thing(last[0].column)
            sentences.append(
                voice.vary(
                    "last",
                    f"one {thing} is then left for one {voice.noun}",
                    f"the remaining {thing} goes by elimination",
                    f"that leaves the final {thing} only one {voice.noun}",
                )
            )
        elif last:
            things = listed(voice.things(cell.column) for cell in last)
            if len(last) > _MOST_LISTED:
                things = f"{voice.count(len(last))} columns"
            sentences.append(
                f"elimination then completes {'the ' * (len(last) <= _MOST_LISTED)}{things}"
            )
        return sentences
