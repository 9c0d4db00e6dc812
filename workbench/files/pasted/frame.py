"""The guess at a pasted puzzle's frame, wherever its text holds something that is not understood.

A passage is understood only if it has one of the few forms here. So a sentence that changes the
rules is put to the author however it is worded; words that look like rules only move it forward.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from workbench.english.words import singular
from workbench.files.pasted.labels import PREMISE, QUESTION_LEAD, SPECIMEN, WH, Labelled
from workbench.files.pasted.lines import Passage
from workbench.files.pasted.lists import Listing
from workbench.files.pasted.sorting import IN_ORDER, Part, asserts
from workbench.files.setting import may_change_rules, quote, speaks_of_lies
from workbench.files.stated_rules import Lies
from workbench.puzzle import Grid, Guess
from workbench.text import NUMBER_WORDS, counted, fold, listed, plural

# The words in which puzzles head their parts, say that each value is used once, and set the task.
_PLAIN = frozenset(
    """a an the of and to in on at by for from with as there here this these it they them their you
    your we is are was were be has have had each every everyone everybody all who what which
    following below above given known know only using use stand stands stood sit sits sat lie lay
    hang live lives lived occupied person people attribute characteristics category value option
    clue hint fact remark statement constraint condition rule information active more true
    puzzle riddle logic grid table story backstory setting setup situation scenario intro
    introduction question task goal job instruction answer answering solution explanation example
    final format json output reply step provided please while fill show give find figure work
    out determine deduce identify match solve name good luck fun enjoy""".split()  # noqa: SIM905
)
_ONE_EACH = r"(?:\w+ an? )?(?:different|unique|distinct)\b|,? in (?:some|any|no(?: \w+)?) order"
_STRAIGHT = r"in a (?:single |straight )?(?:row|line)|side by side|next to each other"
_FORM = r"""[|{}<>\[\]]|__|\.\.\.|…|" ?:"""
_LONGEST_LEAD = 10  # words
_QUOTED_CHARACTERS = 400
_MOST_PRESSING = 8


def not_understood(
    text: Sequence[Labelled], parts: Sequence[Part], grid: Grid
) -> Iterator[Labelled]:
    """The passages that are neither clues nor known to leave the clues as they are."""
    count = rf"\b(?:{grid.size}|{NUMBER_WORDS[grid.size]}) (?!to\b|from\b)([a-z]+)"
    counted_nouns = (noun for each in text[:20] for noun in re.findall(count, each.bare)[:1])
    names = " ".join([grid.noun, next(counted_nouns, ""), *(fold(c.name) for c in grid.columns)])
    nouns = {singular(word) for word in re.findall(r"\w+", names)}
    for at, (each, part) in enumerate(zip(text, parts, strict=True)):
        if part == "title":
            understood = _is_a_name(each.passage) and not may_change_rules(each.passage.text, grid)
        elif part in ("clue", "list"):
            understood = True
        elif part == "choice":
            understood = not each.passage.is_item or _is_an_option(each)
        elif each.label == "form":
            understood = not may_change_rules(each.passage.text, grid)
        elif each.label == "question":
            understood = only_asks(each.bare)
        elif part == "left out" and each.named:
            understood = _is_an_answer(each, text[at - 1]) or _only_sets_the_task(each, nouns)
        else:
            understood = _is_usual(each, grid, nouns)
        if not understood:
            yield each


def says_more(listing: Listing, grid: Grid) -> bool:
    """Whether the words before a list may do more than name it."""
    lead = fold(listing.lead)
    if not listing.plain or " " not in lead:
        return False
    wordy = len(lead.split()) > _LONGEST_LEAD or re.search(rf"[,;(]|in turn|{IN_ORDER}", lead)
    return bool(wordy) or may_change_rules(lead, grid)


def frame_guess(
    grid: Grid, lies: Lies | None, ignored: Sequence[Labelled], clues: Sequence[Passage]
) -> Guess:
    """One question that states the frame, and quotes what was ignored, the most pressing first."""
    frame = [_layout(grid), *_repeats(grid), _truth(grid, lies)]
    if any("either" in clue.text.lower() for clue in clues):
        frame.append('"either … or" means one and not both')
    question = f"Is it right that {'; '.join(frame)}"
    if not ignored:
        return Guess(f"{question}?")
    urgency = {
        e: (may_change_rules(e.passage.text, grid), asserts(e), bool(e.named)) for e in ignored
    }
    ranked = sorted(ignored, key=urgency.__getitem__, reverse=True)
    quotes: list[str] = []
    for each in ranked:
        quoted = quote(each.passage.text)
        pressing = any(urgency[each]) and len(quotes) < _MOST_PRESSING
        if quotes and not pressing and sum(map(len, (*quotes, quoted))) > _QUOTED_CHARACTERS:
            break
        quotes.append(quoted)
    rest = _unquoted([each.passage for each in ranked[len(quotes) :]])
    rule = "no other rule" if is_wider(grid, lies) else "no rule"
    return Guess(
        f"{question}; and that this is no clue and changes {rule}: {' '.join(quotes)}{rest}?"
    )


def is_wider(grid: Grid, lies: Lies | None) -> bool:
    """Whether the frame is other than the usual one, and so has to be confirmed."""
    circle = grid.row and grid.row.shape == "circle"
    return bool(lies or circle or any(c.uses or c.truthful for c in grid.columns))


def _layout(grid: Grid) -> str:
    if not grid.row:
        return "nothing stands in a row"
    lines = f"{grid.size if grid.columns else 'the'} {plural(grid.noun)}"
    if grid.row.shape == "circle":
        return f"{lines} form a circle, numbered clockwise and facing inward"
    return f"{lines} stand in a straight row, numbered from the left"


def _repeats(grid: Grid) -> Iterator[str]:
    for column in grid.columns:
        if not column.length:
            yield f"each line has any one of {listed(column.values)}"
        for value, (least, _) in zip(column.values, column.uses, strict=False):
            if least > 1:
                yield f'"{value}" is on {least} lines'


def _truth(grid: Grid, lies: Lies | None) -> str:
    if grid.truthful is None:
        return str(lies or "every clue is true")
    column = grid.columns[grid.truthful]
    honest = listed((column.values[at] for at in column.truthful), "or")
    return f"a statement is true just if its speaker's {column.name} is {honest}"


def _unquoted(passages: Sequence[Passage]) -> str:
    lines = sorted({passage.line for passage in passages})
    if not lines:
        return ""
    where = listed(lines) if len(lines) <= _MOST_PRESSING else f"{lines[0]} to {lines[-1]}"
    return f" and {counted(len(passages), 'more passage')} (line{'s' * (len(lines) > 1)} {where})"


def only_asks(question: str) -> bool:
    """Whether it is one clause, with no premise."""
    question = re.sub(rf"^{QUESTION_LEAD} ?|, and (?={WH})", "", question)
    one_clause = re.fullmatch(rf"(?:(?:in|at|on|to|so,?|now,?) )?{WH}[^,;:()—]*\?", question)
    premise = re.search(rf"{PREMISE}| (?:when|while|now that|once|unless|but|as)\b", question)
    return bool(one_clause) and not (premise or speaks_of_lies(question))


def _is_a_name(title: Passage) -> bool:
    """Whether it is set out as a title, and not as a sentence that lacks its full stop."""
    words = title.text.split()
    capitals = all(not word[0].islower() for word in words if len(word) > 4)
    return bool(title.label) or len(words) < 3 or (capitals and not words[-1][0].islower())


def _is_an_option(each: Labelled) -> bool:
    """A numbered sentence under a question might as well be one more clue."""
    lettered = re.fullmatch(r"\(?[A-Za-z][.)] ", each.passage.label)
    only_a_value = not re.search(r"[^\W_]", each.bare)
    return bool(each.named) and (bool(lettered) or only_a_value) and not speaks_of_lies(each.bare)


def _is_an_answer(each: Labelled, above: Labelled) -> bool:
    """As "Answer: …" is, a line of a form, and the question above with a value for its "who"."""
    if re.match(SPECIMEN, each.bare) or (re.search(_FORM, each.passage.text) and not asserts(each)):
        return not speaks_of_lies(re.sub("correct", "", each.bare))
    if above.label != "question" or len(each.named - above.named) != 1:
        return False
    said, asked = (set(re.findall(r"[^\W_]+", one.bare)) for one in (each, above))
    said -= {"the", "it", "is", "does"}
    return said <= asked and (above.named <= each.named or not said)


def _only_sets_the_task(each: Labelled, nouns: set[str]) -> bool:
    """As "Find out who has the fig" does."""
    task, *asked = re.split(f"(?={WH})", each.bare.rstrip(".!"), maxsplit=1)
    if each.label != "command" or asserts(each) or not _is_plain(task, {*nouns, "owner"}):
        return False
    return not asked or only_asks(asked[0] + "?")


def _is_usual(each: Labelled, grid: Grid, nouns: set[str]) -> bool:
    """Whether it says only what holds of every puzzle, or what the grid has taken from it."""
    held = Counter(column for column, _ in each.named)
    if each.label == "roll" and set(held.values()) != {grid.size}:
        return False
    if re.fullmatch(r"[^\w]*(?:\"[^\"]*\" ?: ?\"[_.…]*\"\W*)*", each.bare):
        return True  # a line of a JSON form
    text = each.bare if each.label == "roll" else fold(each.passage.text)
    rest = _beyond_the_usual(text, grid.size, bool(grid.row))
    return _is_plain(rest, nouns) and not may_change_rules(each.passage.text, grid)


@lru_cache(maxsize=512)  # the puzzles of a set share their sentences
def _beyond_the_usual(text: str, lines: int, in_a_row: bool) -> str:
    size = f"(?:{lines}|{NUMBER_WORDS[lines]})"
    numbers = (
        rf"(?:from )?(?:1(?: to |-| through ){size}|{', '.join(map(str, range(1, lines + 1)))})\b"
    )
    usual = [_ONE_EACH, rf"\b{size} (?=[a-z])"]
    if in_a_row and re.search(rf"numbered|{_STRAIGHT}|{numbers}", text):
        usual[:0] = [
            rf"{_STRAIGHT}|numbered|positions|(?:from )?1 on the left to {size} on the right",
            rf"{numbers}|(?:from )?left to right(?:, as seen from [a-z ]{{1,20}})?",
        ]
    return re.sub("|".join(usual), " ", text)


def _is_plain(text: str, nouns: set[str]) -> bool:
    words = re.findall(r"[^\W_]+", text.replace("'s ", " "))
    return all(
        word in _PLAIN or singular(word) in _PLAIN or singular(word) in nouns for word in words
    )
