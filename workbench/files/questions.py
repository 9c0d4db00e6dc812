"""The `question` of a puzzle file, and the guesses that its reading rests on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from heapq import nlargest

from workbench.english import Refusal, read_question
from workbench.english.round_trip import equivalent
from workbench.english.write.questions import plain_questions
from workbench.errors import Unreadable
from workbench.files.liars import about_liars
from workbench.files.remarks import Refused
from workbench.files.source import Entry, quoted
from workbench.puzzle import Declaration, Grid, Guess, Question, Remark, limits
from workbench.puzzle.formula import mentions
from workbench.text import tidy

_MOST_EVIDENCE = 20  # remarks
_EXAMPLE = '{ text = "Whodunnit?", plain = "Which name has the rope?" }'


@dataclass
class QuestionReader:
    """Reads a puzzle's questions, and adds to `guesses` those that its remarks have not raised."""

    grid: Grid
    remarks: Sequence[str]  # these and the setting steer only guesses
    setting: str
    guesses: list[Guess]
    readings: Sequence[Remark | Refused] = ()  # of the remarks, for a question on who lies

    def read(self, text: str, plain: str | None = None) -> Question:
        """Raises Unreadable."""
        asked = plain or text
        if liars := about_liars(asked, self.grid, self.readings):
            return replace(liars, text=text, plain=plain)
        question, guesses = read_question(self.grid, asked, self._like(asked), self.setting)
        if isinstance(question, Refusal):
            raise Unreadable(question.cause)
        named = (pos for case in question.cases for pos in mentions(case))
        if not all(self.grid.is_single(pos.column, pos.value) for pos in named):
            raise Unreadable("it names a value that may not be on just one line")
        question = replace(question, text=text, plain=plain)
        raised = {each for guess in self.guesses for each in guess.yes}
        if new := [guess for guess in guesses if not guess.yes or not raised.issuperset(guess.yes)]:
            self.guesses += self._settling(question, new)
        return question

    def _like(self, question: str) -> list[str]:
        """The remarks that share most words with it, since reading all of them again is slow."""
        words = set(question.lower().rstrip("?").split())
        return nlargest(_MOST_EVIDENCE, self.remarks, lambda r: len(words & {*r.lower().split()}))

    def _settling(self, question: Question, guesses: list[Guess]) -> list[Guess]:
        """One guess that gives it `plain`, or failing that, those that declare its phrases."""
        phrased = []
        for wording in plain_questions(self.grid, question):
            other, left = read_question(self.grid, wording)
            if isinstance(other, Question) and self._alike(question, other):
                if not left:
                    return [_restating(question, wording)]
                phrased += [wording] * all(guess.yes for guess in left)
        if all(guess.yes for guess in guesses):
            return [replace(g, text=f"{g.text} (in {quoted(question.text)})") for g in guesses]
        if not phrased:
            raise Unreadable("it has no plain wording")
        return [_restating(question, phrased[0])]

    def _alike(self, one: Question, other: Question) -> bool:
        pairs = zip(one.cases, other.cases, strict=True)
        return one.column == other.column and all(equivalent(*pair, self.grid) for pair in pairs)


def restatement(text: str, plain: str) -> Declaration:
    """What gives the question with this text its `plain`."""
    return Declaration("top", "question", (text, plain))


def _restating(question: Question, plain: str) -> Guess:
    text = f'Does the question {quoted(question.text)} mean "{plain.removesuffix("?")}"?'
    return Guess(text, yes=(restatement(question.text, plain),))


def read_questions(entry: Entry, reader: QuestionReader) -> tuple[Question, ...]:
    items = entry.several()
    if len(items) > limits.QUESTIONS:
        entry.exceed(f"{len(items):,} questions are over the limit of {limits.QUESTIONS}")
    if entry.source.past_a_limit:
        return ()
    return tuple(filter(None, (_one(item, reader) for item in items)))


def _one(item: Entry, reader: QuestionReader) -> Question | None:
    parts = item.fields(("text", "plain"), "") if isinstance(item.value, dict) else {"text": item}
    words = {key: tidy(e.value) if isinstance(e.value, str) else "" for key, e in parts.items()}
    if "text" not in words or not all(words.values()):
        item.refuse(f"a question is a sentence in quotes, or {_EXAMPLE}")
        return None
    if max(map(len, words.values())) > limits.REMARK_CHARACTERS:
        item.exceed("a question is over the limit of 1,000 characters; shorten it")
        return None
    try:
        return reader.read(words["text"], words.get("plain"))
    except Unreadable as cause:
        asked = quoted(words.get("plain", words["text"]))
        cure = f"say it plainly, as in {_EXAMPLE}"
        item.refuse(f"the question {asked} is not understood: {cause}; {cure}")
        return None
