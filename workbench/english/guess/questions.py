"""From what the remarks' parses assume to the questions for the author: one for each phrase."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from workbench.english.assumptions import (
    Alias,
    Assumption,
    Counted,
    Gender,
    Measure,
    Noun,
    OneOff,
    Tie,
)
from workbench.english.axes import Axis
from workbench.english.phrasebook import Key, Phrasebook
from workbench.english.tokens import spell, without
from workbench.english.words import singular
from workbench.english.write.inflection import of_one
from workbench.puzzle import Declaration, Grid, Guess, Meaning
from workbench.puzzle.formula import TRUE
from workbench.puzzle.guess import Table
from workbench.puzzle.units import UNITS
from workbench.text import indefinite, listed, plural

# A phrase that is declared may account for those of a later kind.
_ORDER = (Gender, Noun, Alias, Tie, Measure, Counted, OneOff)
_FUTURE: Key = ("top", "future", ())
_ENDS = {"before": "first", "after": "last"}
_COMPARISONS = [["less"], ["more"], ["lower"], ["higher"]]  # one of these can take a unit too


@dataclass
class _Question:
    text: str
    table: Table = "top"
    yes: list[Declaration] = field(default_factory=list)
    opposite: list[Declaration] = field(default_factory=list)
    remarks: set[int] = field(default_factory=set)


def questions(book: Phrasebook, assumed: Mapping[int, Sequence[Assumption]]) -> tuple[Guess, ...]:
    """`assumed` has what each remark rests on, by its number."""
    pending = [(each, number) for number, all_ in assumed.items() for each in all_]
    if not pending:
        return ()
    asking = _Asking(book, [each for each, _ in pending])
    for assumption, number in sorted(pending, key=lambda pair: _rank(pair[0])):
        asking.take(assumption, number)
    asked = sorted(asking.asked.values(), key=lambda question: _place(question.table))
    return tuple(
        Guess(q.text, tuple(sorted(q.remarks)), q.table, tuple(q.yes), tuple(q.opposite))
        for q in asked
    )


def in_full(grid: Grid, meaning: Meaning) -> OneOff:
    """A question that shows all that a remark is taken to say."""
    from workbench.english.write import Writer  # it reads back what it writes

    if meaning == TRUE:
        return OneOff(1, "Does it state nothing about the grid?")
    return OneOff(1, f"Does it say just that {Writer(grid).describe(meaning)}?")


def _rank(assumption: Assumption) -> tuple[int, int, int]:
    """Of the spellings of one phrase, the plainest is the one to ask about."""
    if isinstance(assumption, Tie):
        odd = ("says", "name", "denies").index(assumption.role) + assumption.inverted
        return _ORDER.index(Tie), odd, len(assumption.tokens)
    odd = isinstance(assumption, Measure) and {"stands": 0, "": 1, "once": 3}.get(
        assumption.relation.key, 2
    )
    return _ORDER.index(type(assumption)), odd, 0


def _place(table: Table) -> int:
    return table if isinstance(table, int) else -2 if table == "top" else -1


class _Asking:
    """Takes each guess as if it were confirmed, so that no later one asks the same."""

    def __init__(self, book: Phrasebook, assumptions: Sequence[Assumption]) -> None:
        self.grid = book.grid
        self.book = book.draft()
        self.asked: dict[str, _Question] = {}
        self.answers: dict[Key, _Question] = {}
        self.compared: dict[tuple[int, Table], _Question] = {}
        self.nouns = self._ask_of_nouns([each for each in assumptions if isinstance(each, Noun)])
        genders = [each.token for each in assumptions if isinstance(each, Gender)]
        self.gender = listed({token.word: f'"{token.spelt}"' for token in genders}.values())

    def take(self, assumption: Assumption, number: int) -> None:
        if isinstance(assumption, Tie | Measure):
            self._rely_on_nouns(assumption, number)
        question = self._answered(assumption) or self._new(assumption, number)
        if question:
            question.remarks.add(number)
            if isinstance(assumption, Measure):
                self.compared[number, assumption.axis.table] = question

    def _answered(self, assumption: Assumption) -> _Question | None:
        if not isinstance(assumption, Noun | Tie | Measure | Counted):
            return None
        keys = assumption.keys(self.book)
        if not keys:  # the nouns, or the future tense, were all that it lacked
            return self.answers.get(_FUTURE) if _is_future(assumption) else self.nouns
        return next((self.answers[key] for key in keys if key in self.answers), None)

    def _rely_on_nouns(self, assumption: Tie | Measure, number: int) -> None:
        words = (("top", "noun", (singular(token.word),)) for token in assumption.tokens)
        if self.nouns and any(key in self.answers for key in words):
            self.nouns.remarks.add(number)

    def _ask(
        self, text: str, table: Table, *yes: Declaration, opposite: Declaration | None = None
    ) -> _Question:
        question = self.asked.setdefault(text, _Question(text, table))
        question.opposite += [opposite] if opposite and not question.opposite else []
        for declaration in yes:
            self._declare(question, declaration)
        return question

    def _declare(self, question: _Question, declaration: Declaration) -> None:
        if declaration not in question.yes:
            question.yes.append(declaration)
            for key in self.book.declare(declaration):
                self.answers.setdefault(key, question)
            if self.book.future:
                self.answers.setdefault(_FUTURE, question)

    def _ask_of_nouns(self, nouns: Sequence[Noun]) -> _Question | None:
        spelt = [
            " ".join(
                [*(t.spelt.lower() for t in n.tokens[:-1]), singular(n.tokens[-1].spelt.lower())]
            )
            for n in nouns
        ]
        words = [word for word, _ in Counter(spelt).most_common()]
        if not words:
            return None
        quoted = listed(f'"{word}"' for word in words)
        text = f"Is {quoted} just a word for one of the lines?"
        if len(words) > 1:
            text = f"Are {quoted} each just a word for one of the lines?"
        elif nouns[0].example and "'s" in (token.word for token in nouns[0].example):
            text = f'Is {quoted}, in "{spell(nouns[0].example)}", just a word for one of the lines?'
        return self._ask(text, "top", *(Declaration("top", "noun", word) for word in words))

    def _new(self, assumption: Assumption, number: int) -> _Question | None:
        match assumption:
            case Gender(token) if token.trait:
                return self._ask(f'Does "{spell([token])}" say nothing of who it is?', "top")
            case Gender():
                text = f"Does gender ({self.gender}) play no part in who is who?"
                text += " If it does, who are the women?"
                return self._ask(text, "top", Declaration("top", "gender", False))
            case Alias(_, token, pos):
                value = self.grid.columns[pos.column].values[pos.value]
                text = f'Does "{token.spelt}" mean {value}?'
                alias = Declaration(pos.column, "aliases", (token.spelt, value))
                declarable = not token.figure and token.word != value.lower()
                return self._ask(text, pos.column, *[alias] * declarable)
            case Tie():
                return self._ask_of_tie(assumption)
            case Measure():
                return self._ask_of_measure(assumption)
            case Counted():
                return self._ask_of_gap(assumption, number)
            case OneOff(_, text):
                return self._ask(text, "top")
        return None

    def _ask_of_tie(self, tie: Tie) -> _Question:
        table, name = tie.axis.table, tie.axis.name
        # "Whose fruit is not the fig" is accounted for by the name without its denial.
        phrase = spell([*tie.head, *(without(tie.tokens, "NOT") if tie.head else tie.tokens)])
        if tie.verb and tie.role != "name" and not phrase.startswith("{}"):
            phrase = of_one(phrase)
        role = "denies" if tie.reverses and tie.role == "says" else tie.role
        if tie.reverses and tie.role != "says":  # no key holds a denial that gives the value
            return self._ask(
                f'Does "{phrase}" speak of a {name} that the line does not have?', table
            )
        text = f'Does "{phrase}" {"rule out" if role == "denies" else "give"} the {name}?'
        if phrase == "{}":
            text = f"Is a value that stands in two columns the {name}, where it stands alone?"
        other = {"says": "denies", "denies": "says"}.get(role)
        opposite = Declaration(table, other, phrase) if other else None
        return self._ask(text, table, Declaration(table, role, phrase), opposite=opposite)

    def _ask_of_measure(self, measure: Measure) -> _Question:
        axis, table, key = measure.axis, measure.axis.table, measure.relation.key
        phrase = spell(measure.relation.phrase)
        if measure.relation.form == "sum":
            return self._ask(f"Is the total about the {axis.name}?", table)
        if (
            not measure.relation.word
            or key == "stands"
            or (measure.sure and table == "row" and key != "once")
        ):
            return self._ask_of_place(measure, phrase)
        ways = ("more", "less") if measure.sign > 0 else ("less", "more")
        text = f'Does "{phrase}" mean {_direction(axis, measure.sign)}?'
        if measure.relation.form == "rank" and measure.relation.word in _ENDS:
            end = phrase.replace(f"{{}} {measure.relation.word}", _ENDS[measure.relation.word])
            text = f'Does "{end}" mean {_direction(axis, measure.sign, extreme=True)}?'
        if key == "once":
            return self._ask(text, table)
        if key == "most":
            ways = ("most", "least") if measure.sign > 0 else ("least", "most")
            text = f'Is "{phrase}" the one with {_direction(axis, measure.sign, extreme=True)}?'
        bare = not self.book.signature(measure.tokens, axis, measure.verb).said
        if (
            bare
            and measure.relation.word in (token.word for token in measure.relation.phrase)
            and not measure.sure
        ):
            phrase = measure.relation.word
            ways = ("higher", "lower") if measure.sign > 0 else ("lower", "higher")
            text = f'Does "{phrase}" mean {_direction(axis, measure.sign)}?'
        yes, opposite = (Declaration(table, way, phrase) for way in ways)
        return self._ask(text, table, yes, opposite=opposite)

    def _ask_of_place(self, measure: Measure, phrase: str) -> _Question:
        table = measure.axis.table
        what = "a place in the row" if table == "row" else f"the {measure.axis.name}"
        key = measure.relation.key or ("more" if measure.sign > 0 else "less")
        declarable = table == "row" and key != "once"
        text = f'Is "{phrase}" about {what}?'
        return self._ask(text, table, *[Declaration(table, key, phrase)] * declarable)

    def _ask_of_gap(self, counted: Counted, number: int) -> _Question:
        axis, noun = counted.axis, " ".join(counted.noun)
        unit, step = (Declaration(axis.table, key, noun) for key in ("unit", "step"))
        comparison = self.compared.get((number, axis.table))
        plain = not counted.in_places and (axis.step == 1 or noun in UNITS)
        if plain and comparison and [each.key for each in comparison.yes] in _COMPARISONS:
            self.asked.pop(comparison.text)
            comparison.text = f"{comparison.text[:-1]}, counted in {plural(noun)}?"
            self.asked[comparison.text] = comparison
            comparison.opposite += [unit] if comparison.opposite else []
            self._declare(comparison, unit)
            return comparison
        gap = f"a gap in {plural(noun)}"
        if counted.in_places:
            return self._ask(
                f"Does {gap} count places in the order of {axis.name}?", axis.table, step
            )
        if plain:
            return self._ask(f"Is {gap} a difference in {axis.name}?", axis.table, unit)
        text = f"Is {gap} a difference in {axis.name}, and not a count of places in order?"
        return self._ask(text, axis.table, unit, opposite=step)


def _is_future(assumption: Assumption) -> bool:
    return any(token.word == "will" for token in getattr(assumption, "tokens", ()))


def _direction(axis: Axis, sign: int, extreme: bool = False) -> str:
    """'a lower price', 'the latest month'."""
    words = ("earl", "lat") if axis.in_time else ("low", "high")
    word = words[sign > 0].replace("earl", "earli") + ("est" if extreme else "er")
    name = f"{axis.name} number" if axis.table == "row" else axis.name
    if axis.scale.kind == "ordinal" and axis.table != "row":
        return f"{'the' if extreme else 'a'} {word} number for the {name}"
    return f"the {word} {name}" if extreme else indefinite(f"{word} {name}")
