"""A clue about traits, or about values that repeat, as a clause."""

import re

from workbench.english.words import base_form
from workbench.english.write.comparisons import so_many
from workbench.english.write.inflection import denial, of_several
from workbench.english.write.seating import Seating, be
from workbench.puzzle.clues import Alike, Clue, Feature, Holds, Near, Tally
from workbench.puzzle.formula import Pos
from workbench.text import indefinite, plural

# A trait that is a noun. Taking it for an adjective, or the reverse, costs only an article.
_A_KIND = re.compile(r"(\w*man|child|boy|girl|adult|\w{3,}(ist|ian|or)|\w{4,}er)")


class Features(Seating):
    def featured(self, clue: Clue) -> str | None:
        match clue:
            case Holds(a, feature):
                trait = self._trait(feature)
                if trait and not self._is_personal(feature):
                    return f"{self.attribute(feature.column, a)} {_is(trait, clue.truth)}"
                if trait:
                    return f"{self.name(a)} {_is(trait, clue.truth)}"
                return self.linked(a, _options(feature), clue.truth)
            case Alike(a, b, column):
                both, topic = f"{self.name(a)} and {self.name(b)}", self.phrasing.topic(column)
                return f"{both} {'have' if clue.truth else 'do not have'} the same {topic}"
            case Near(a, feature) if where := self._where(clue):
                return f"{self.name(a)} {where} {self._someone(feature)}"
            case Tally():
                return self._tally(clue)
        return None

    def having(self, feature: Feature, truth: bool = True) -> str:
        """'is a woman', 'has a sharp weapon', 'does not drink port'."""
        if not (trait := self._trait(feature)):
            phrases = self.phrasing.values(feature.column)
            if not phrases.is_bare or phrases.is_name:
                return self.predicate(_options(feature), truth)
            thing = f"the {self.phrasing.topic(feature.column)} {self._spelt(feature)}"
        elif self._is_personal(feature):
            return _is(trait, truth)
        elif _is(trait) == f"is {trait}":
            thing = indefinite(f"{trait} {self.phrasing.topic(feature.column)}")
        else:
            thing = f"{indefinite(self.phrasing.topic(feature.column))} that {_is(trait)}"
        return f"{'has' if truth else 'does not have'} {thing}"

    def _trait(self, feature: Feature) -> str:
        """Its name as a trait, unless it is just one value that repeats."""
        column, values = feature
        named = values[1:] or self.grid.is_single(column, values[0])
        return self.grid.columns[column].trait_of(values) if named else ""

    def _is_personal(self, feature: Feature) -> bool:
        """Whether the trait is the line's own, as a gender is, or one of a column of names."""
        gendered = self._trait(feature) in ("woman", "man")
        return gendered or self.phrasing.values(feature.column).is_name

    def _spelt(self, feature: Feature) -> str:
        return self.filled("{}", _options(feature))

    @property
    def _person(self) -> str:
        """The noun for a line that is counted."""
        phrasing = self.phrasing
        if phrasing.noun != "one":
            return phrasing.noun
        return "person" if phrasing.has_names or not self.grid.row else self.grid.noun

    def _kind(self, feature: Feature | None, several: bool = False) -> str:
        """'woman', 'tall people', 'guests who drink port'."""
        number = plural if several else str
        if not feature:
            return number(self._person)
        if (trait := self._trait(feature)) and self._is_personal(feature):
            if _A_KIND.fullmatch(trait):
                return number(trait)
            if _is(trait) == f"is {trait}" and " " not in trait:
                return f"{trait} {number(self._person)}"
        having = self.having(feature)
        if having.startswith("has "):
            return f"{number(self._person)} with {having.removeprefix('has ')}"
        relative = self.phrasing.relative(of_several(having) if several else having, self._person)
        return f"{number(self._person)} {relative}"

    def _someone(self, feature: Feature) -> str:
        kind = self._kind(feature)
        return re.sub(r"^a person\b", "someone", indefinite(kind))

    def _where(self, clue: Near) -> str:
        """How its subject stands to the line with the feature; empty if English has no word."""
        size, circle, offsets = self.grid.size, clue.layout.is_circle, clue.offsets
        if circle:
            offsets = tuple(sorted(min(k, k - size, key=abs) for k in offsets))
        gap = abs(offsets[0])
        if offsets == (-gap, gap) or (circle and offsets == (gap,) and 2 * gap == size):
            return self.either_side(gap, clue.truth)
        if len(offsets) == 1:
            return self.to_the_left(-offsets[0] if circle else offsets[0], clue.truth)
        if not circle and len(offsets) == size - 1 and offsets[0] * offsets[-1] > 0:
            vague = "is somewhere" if clue.truth else "is not anywhere"
            return f"{vague} to the {'left' if offsets[0] > 0 else 'right'} of"
        return ""

    def _tally(self, clue: Tally) -> str:
        if (clue.op, clue.number) == ("==", 0):
            which = "no" if clue.having else "every"
            who = f"{which} {self._kind(clue.among)}"
            return f"{'nobody' if who == 'no person' else who} {self.having(clue.feature)}"
        several, said = clue.number != 1, self.having(clue.feature, clue.having)
        how_many = so_many(clue.op, clue.number)
        return (
            f"{how_many} {self._kind(clue.among, several)} {of_several(said) if several else said}"
        )


def _options(feature: Feature) -> list[Pos]:
    """Its values, to be spelt. They need not name lines."""
    return [Pos(feature.column, value) for value in feature.values]


def _is(trait: str, truth: bool = True) -> str:
    """'is tall', 'is not a woman', 'wears glasses'."""
    verb, _, rest = trait.partition(" ")
    if rest and verb.endswith("s") and (verb in ("is", "has") or base_form(verb)):
        return trait if truth else denial(trait) or f"is not one who {trait}"
    return f"{be(truth)} {indefinite(trait) if _A_KIND.fullmatch(trait) else trait}"
