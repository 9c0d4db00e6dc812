"""The guess that a setting is only story, where it might be a clue or change the rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from workbench.english.words import superlative
from workbench.files.mentions import Mentions
from workbench.files.sentences import sentences
from workbench.files.stated_rules import lies_in, states_a_circle
from workbench.puzzle import Declaration, Grid, Guess, Row
from workbench.puzzle.story_lists import without_rolls
from workbench.text import counted, fold, listed, plural

_CLUES = r"(?:clue|statement|remark|hint|fact|claim|sentence|assertion)s?"

# What a setting may say of the usual frame. It is struck out before the rest is looked at.
_USUAL = re.compile(
    r"(?:from )?(?:the )?left to (?:the )?right|(?:next to|beside) each other|side by side"
    r"|as seen from across the \w+|\b1, 2(?:(?:,| and) \d+)+"
    r"|(?:complete|fill(?: in| out)?) the (?:following )?table"
    r"|\b(?:lie|lies|lying) (?=in a (?:row|line)|along|side by)"
    r"|(?:(?:numbered|counted)(?: by \w+)? )?(?:from )?(?:position )?\b1"
    r"(?:,? (?:on|at) the (?:far )?(?:left|front|bottom)|, next to the \w+|, the \w+)?,?"
    r"(?: to |-| through )(?:position )?\d+(?:,? (?:on|at) the (?:far )?(?:right|rear|back|top))?"
    r"|(?:numbered|counted) from (?:the left|1(?=\.?$))|(?:numbered|counted) (?=(?:from )?left to)"
    rf"|^(?:all|each|every)(?: of)?(?: the)? {_CLUES}(?: below)? (?:is|are) true\.?$"
    rf"|(?:using|use|from) (?:only )?the (?:following )?{_CLUES}"
    r"|\bno (?:two|\w+ \w+) [\w ]{0,40}(?:the same|more than once)"
    r"|\b(?:right (?:answer|order|now|away)|first names?|last (?:names?|night|week|year))\b"
)
_CIRCLES = (
    r"circ[lu]\w*|(?<!\w)a?round\w*|in a ring|ring of (?:\w+ )?(?:seat|chair|hous|hut|tent)\w*"
    r"|form\w* a ring|\w*clockwise|loop\w*|oval|cycl(?:e|ic)\w*|wrap\w*|carousel|wheel|hub"
    r"|(?:camp|bon)fire|tables?(?! tennis)|sides"
    r"|fac(?:e|es|ing) (?:in|out|each|the|us)\w*"
    r"|opposite|across from|(?:two|three|both|four) (?:rows|sides|ends)|ends (?:meet|join|touch)"
    r"|(?:first|last) and (?:the )?(?:first|last)|\w+gon(?:al)?(?<!wagon)(?<!dragon)|in a square"
)
_LIES = (
    r"l(?:ie[sd]?|ying|iars?)|fals\w+|(?:un)?tru(?:e|th\w*)|fib\w*|wrong\w*|mistak\w+|errors?"
    r"|erroneous|incorrect\w*|(?:is|are) (?:correct|right)|\w*accura\w+|\w*trust\w*|belie[fv]\w+"
    r"|\w*reli(?:abl\w+|ed)|\w*honest\w*|knaves?|bluff\w*|misl(?:ead|ed)\w*|misremember\w*"
    r"|dece[ip]\w+|bogus|fak(?:e|ed|es)|fabricat\w+|made up|invent(?:s|ed)|red herrings?"
    rf"|ignor\w+|disregard\w*|negat\w+|{_CLUES}\b.*\b(?:not|never|only|except|but|\w+n't)"
    rf"|(?:one|two|three|four|five|six|half|some|most|none|not|any|\d+)(?: \w+){{0,3}} {_CLUES}"
    rf"|(?:first|second|third|last|final|odd|even|other) {_CLUES}|{_CLUES} \d+"
)
_DIRECTIONS = (
    r"(?:left|right|top|bottom|east|west|north|south)(?:-?most|-hand|wards?)|left|right"
    r"|(?:the|from) (?:top|bottom|back|rear|east|west|north|south|far end|other end)(?![-\w])"
    r"|(?:top|bottom) (?:to|down|up|floor|shelf|one)|back to front|down(?:wards?)"
    r"|revers\w+|backwards?|descending|mirror\w*|upside|(?:other|wrong) way|from behind"
    r"|\w*numbered|numbering|numbers (?:run|go|start|begin|rise|fall|\w+crease)"
    r"|count(?:s|ed|ing)? (?:from|down|as)|(?:start|begin)\w* (?:at|from|with) (?:\d+|zero)"
    r"|(?:odd|even) numbers?|no (?:\w+ )?(?:number )?13|skip\w*|(?:is|as) (?:\w+ )?(?:number )?[01]"
    r"|(?:first|last) (?:\w+ )?(?:is|was|stands|being)"
    r"|next (?:to|door)|beside|adjacent|(?:are|as) neighbou?rs"
)
_TERMS = (
    r"means?|meaning|either|(?:in|ex)clusive\w*|(?:allow\w*|or|be) both|both (?:may|can|could)"
    r"|same|shar(?:e|es|ed|ing)|more than (?:once|one)|twice|ties?|tied|empty|vacant|unused"
    r"|unoccupied|initials?|alphabetical\w*|respectively|in (?:that|this) order|as listed"
    r"|tell(?:s|ing)|sa(?:ys?|id)|speaks?|claim\w*|swears?|not|never|cannot|\w+n't|except|unless"
)
_PLACING = r"first|second|third|fourth|fifth|sixth|last|final|middle|ends?|number|order"
_RANKING = r"in turn|then|than|after|before|behind|from \w+ to|\w{3,}est"
_RULES = re.compile(rf"\b(?:{_CIRCLES}|{_LIES}|{_DIRECTIONS}|{_TERMS})\b")
_ANY_LIES = re.compile(rf"\b(?:{_LIES})\b")
# What is no news once the file declares a circle, or speakers who may lie.
_OF_A_CIRCLE = re.compile(
    r"\b(?!anti|counter|fac\w+ out|\w+ rows)(?<!anti-)(?<!counter-)"
    rf"(?:(?:numbered|counted) clockwise|{_CIRCLES})\b"
)
_OF_LIARS = re.compile(rf"\b(?:{_LIES}|tell(?:s|ing)?|sa(?:ys?|id)|speaks?|claim\w*|swears?)\b")
_LONGEST_QUOTE, _MOST_QUOTED = 240, 8


def setting_guesses(
    grid: Grid, setting: str, story: Sequence[str], remarks: Sequence[str] = (), lies: bool = False
) -> Iterator[Guess]:
    """About the doubtful sentences that `story` does not hold.

    One that plainly states a rule is asked about alone, and the opposite declares that rule.
    """
    doubtful = []
    for sentence in doubtful_sentences(grid, setting, lies):
        if sentence in story:
            continue
        rule, keys = _rule_in(sentence, grid, remarks, lies)
        if keys:
            guess = _only_story([sentence])
            yield replace(guess, text=f"{guess.text} The opposite is that {rule}.", opposite=keys)
        else:
            doubtful.append(sentence)
    if doubtful:
        yield _only_story(doubtful)


def _only_story(doubtful: Sequence[str]) -> Guess:
    unquoted = len(doubtful) - _MOST_QUOTED
    more = f" and {counted(unquoted, 'sentence')} more" * (unquoted > 0)
    quotes = " ".join(map(quote, doubtful[:_MOST_QUOTED]))
    return Guess(
        f"Is this only story, which is no clue and changes no rule: {quotes}{more}?",
        yes=tuple(Declaration("top", "story", sentence) for sentence in doubtful),
    )


def _rule_in(
    sentence: str, grid: Grid, remarks: Sequence[str], lies: bool
) -> tuple[str, tuple[Declaration, ...]]:
    """A rule that the sentence states and the file lacks: in words, and as keys."""
    if grid.row and grid.row.shape != "circle" and grid.size > 2 and states_a_circle(sentence):
        return f"the {plural(grid.noun)} form a circle", (Declaration("row", "shape", "circle"),)
    if not lies and grid.truthful is None and (stated := lies_in([sentence], remarks, grid)):
        keys = [Declaration("top", "lies", stated.false)]
        keys += [Declaration("top", "quoted", True)] * stated.among_all
        return str(stated), tuple(keys)
    return "", ()


def doubtful_sentences(grid: Grid, setting: str, lies: bool = False) -> list[str]:
    """Those that seem to change the rules, and then those that name a value."""
    told = dict.fromkeys(s for part in setting.split("\n\n") if part for s in sentences(part))
    liars = lies or grid.truthful is not None
    ruling = dict.fromkeys(s for s in told if may_change_rules(_undeclared(s, grid, liars), grid))
    mentions = beside_liars = Mentions.of(grid)
    if others := tuple(column for column in grid.columns if liars and not column.truthful):
        beside_liars = Mentions.of(replace(grid, columns=others))  # the rule has to name its kinds

    def names_a_value(sentence: str) -> bool:
        known = beside_liars if liars and speaks_of_lies(sentence) else mentions
        named = known.within(_unusual(sentence, grid))
        return bool(named) and not _is_a_roll_call(sentence, known, named)

    return [*ruling, *(s for s in told if s not in ruling and names_a_value(s))]


def _is_a_roll_call(sentence: str, known: Mentions, named: set[tuple[int, int]]) -> bool:
    """Whether it lists the whole of one column, in no order, and names no other value."""
    columns = {column for column, _ in named}
    if len(columns) > 1 or re.search(rf"\b(?:{_PLACING}|{_RANKING})\b", known.without(sentence)):
        return False
    return not known.within(without_rolls(sentence, known.columns[columns.pop()]))


def _undeclared(sentence: str, grid: Grid, liars: bool) -> str:
    """The sentence less its words for a circle or for lies, where the file declares those."""
    if liars and speaks_of_lies(sentence):
        sentence = _OF_LIARS.sub("_", fold(sentence))
    return (
        _OF_A_CIRCLE.sub("_", fold(sentence))
        if grid.row and grid.row.shape == "circle"
        else sentence
    )


def may_change_rules(sentence: str, grid: Grid) -> bool:
    """Whether it speaks of circles, lies, another numbering, or what a word is to mean."""
    rest = _unusual(sentence, grid)
    if _has_rule_words(rest):
        return True
    return bool(grid.row and grid.columns and _renumbers(fold(sentence), rest, grid.row, grid.size))


@lru_cache(maxsize=512)
def speaks_of_lies(sentence: str) -> bool:
    return bool(_ANY_LIES.search(fold(sentence)))


def quote(sentence: str) -> str:
    """A sentence for a question. A long one is cut down to the words that put it in doubt."""
    if len(sentence) > _LONGEST_QUOTE:
        doubt = _RULES.search(sentence.lower())
        start = (
            sentence.rfind(" ", 0, max(0, doubt.end() - _LONGEST_QUOTE // 2)) + 1 if doubt else 0
        )
        end = start + _LONGEST_QUOTE
        sentence = "…" * bool(start) + sentence[start:end] + "…" * (end < len(sentence))
    return f'"{sentence}"'


def _unusual(sentence: str, grid: Grid) -> str:
    """The sentence, folded, less the usual frame and any list of the columns' names."""
    text = fold(sentence)
    if grid.columns[1:] and " and " in text:
        text = text.replace(listed(fold(column.name) for column in grid.columns), "_")
    return _less_the_usual(text)


@lru_cache(maxsize=512)  # the puzzles of a set share their sentences
def _less_the_usual(text: str) -> str:
    return _USUAL.sub("_", text)


@lru_cache(maxsize=512)
def _has_rule_words(text: str) -> bool:
    return bool(_RULES.search(text))


@lru_cache(maxsize=512)
def _renumbers(sentence: str, rest: str, row: Row, size: int) -> bool:
    """Whether the row's numbers are said to run otherwise than the file has them.

    `rest` is the sentence less the usual frame.
    """
    span = re.search(r"\b(\d+)(?:\D{0,30}? to (?:position )?|-| through )(\d+)\b", sentence)
    if span and (span[1], span[2]) != ("1", str(size)):
        return True
    if any(int(digits) < size for digits in re.findall(r"\b\d\d?\b", rest)):
        return True
    if fold(row.noun) in rest and re.search(rf"\b(?:{_PLACING})\b|{size}\W*$", rest):
        return True
    first = re.search(r"\b1,? (?:\w+ )?the (\w+(?:est|most)|last|loser)\b", sentence)
    return first is not None and first[1] not in map(superlative, map(fold, row.lower))
