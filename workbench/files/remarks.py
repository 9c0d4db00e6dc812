"""Turning an author's remarks into meanings, whichever kind of file they came from."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, islice
from typing import NamedTuple

from workbench.english import Refusal, read_all
from workbench.english.write import Writer
from workbench.errors import Unreadable
from workbench.files.statements import declared, heard, quotes_speech
from workbench.puzzle import Grid, Guess, Meaning, Remark, limits, parse_means
from workbench.puzzle.formula import TRUE, all_of, mentions
from workbench.puzzle.puzzle import RULES, Rule
from workbench.puzzle.quotation import Quotation, quotation_in
from workbench.puzzle.scale_guesses import scale_guesses
from workbench.text import listed

BULLET = r"(?:(?:[-*] )?\[ ?\] |[-*+–—] |[•◦▪●○■□◆★‣⁃·→➤►▶✓✔☐\uf0b7①-⑳]\ufe0f? ?)"
# "3.", "3)", "(3)", "#3" or "Clue 3:", but not the start of "3.50", "3:15" or "#3 is Ida's".
LABEL = (
    r"(?:(?:(?i:clue|remark|hint|fact|rule|statement) ?#?|#)\d{1,4}"
    r"(?: ?[-.:)—–]+ ?(?!\d)| ?[.:)] | (?=[A-Z]))"
    r"|(?i:(?:clue|hint) (?:one|two|three|four|five|six|seven|eight|nine|ten)) ?[.:] "
    r"|\d\ufe0f?\u20e3 ?"  # a keycap
    r"|[(\[]\d{1,4}[)\]][.:]? ?|\d{1,4} ?(?:\.?\) ?|\.(?: |(?=[^\W\d]))))"
)
# These could begin a sentence, so they are labels only where the number is the remark's own.
LOOSE_LABEL = r"(\d{1,4})(?: ?: | [-—–] | (?=[A-Z]))"
_LABELS, _LOOSE = re.compile(rf"(?:{LABEL}|{BULLET})+(?=\S)"), re.compile(LOOSE_LABEL)
_SUSPECTS = 3


class Written(NamedTuple):
    """A remark before it is read."""

    text: str
    means: str | None = None
    plain: tuple[str, ...] | None = None
    rules: tuple[Rule, ...] = ()  # that the text relies on, where it is not read
    quoted: bool | None = None  # whether it is a statement, where its text would mislead

    @property
    def sentences(self) -> tuple[str, ...]:
        """The English that gives its meaning."""
        if self.means is not None:
            return ()
        return (self.text,) if self.plain is None else self.plain


class Refused(Unreadable):
    """A remark with no meaning yet. The message gives the cause and the cure."""

    def __init__(
        self,
        cause: str,
        text: str = "",
        span: tuple[int, int] | None = None,
        offers: Sequence[Remark] = (),
        cure: str = "",
    ) -> None:
        super().__init__(f"{cause}; {cure}" if cure else cause)
        self.cause = cause
        self.text = text
        self.span = span  # where in the text the words at fault stand
        self.offers = tuple(offers)  # plain sentences that it might mean

    @property
    def pointed(self) -> str:
        """The text, with the words at fault set off."""
        if not self.span:
            return self.text
        start, end = self.span
        return f"{self.text[:start]}»{self.text[start:end]}«{self.text[end:]}"


def unnumbered(texts: Sequence[str]) -> list[str]:
    """The remarks without the numbers or bullets typed in front of them."""
    bare = [text[found.end() :] if (found := _LABELS.match(text)) else text for text in texts]
    loose = list(map(_LOOSE.match, bare))
    if len(bare) > 1 and all(label and int(label[1]) == n for n, label in enumerate(loose, 1)):
        return [text[label.end() :] for text, label in zip(bare, loose, strict=True) if label]
    return bare


def too_many(count: int) -> str | None:
    if count > limits.REMARKS:
        return f"{count:,} remarks are over the limit of {limits.REMARKS:,} remarks"
    return None


def too_long(text: str) -> str | None:
    if len(text) > limits.REMARK_CHARACTERS:
        limit = f"{limits.REMARK_CHARACTERS:,} characters"
        return f"its {len(text):,} characters are over the limit of {limit}; split it in two"
    return None


def oversized_means(grid: Grid, written: Sequence[Written]) -> tuple[int, str] | None:
    """The index and fault of a `means` that passes a limit, found without reading all the rest."""
    sizes = {at: _size(remark.means) for at, remark in enumerate(written) if remark.means}
    for at in sorted(sizes, key=sizes.__getitem__, reverse=True)[:_SUSPECTS]:
        try:
            parse_means(written[at].means or "", grid)
        except Unreadable as refusal:
            if "the limit of" in str(refusal):
                return at, str(refusal)
    return None


def _size(means: str) -> float:
    """Roughly what share of a limit it takes, on nesting or on terms."""
    brackets = accumulate(1 if mark == "(" else -1 for mark in re.findall("[()]", means))
    clauses = re.split(r"\band\b|\bor\b|,", means)
    chains = (len(re.findall(r"[-+*%]|\bnot\b", clause)) for clause in clauses)
    nesting = max(brackets, default=0) + max(chains)
    return max(nesting / limits.NESTING, len(means) / (2 * limits.TERMS))


def read_remarks(
    grid: Grid, written: Sequence[Written], setting: str, lies: bool = False
) -> tuple[list[Remark | Refused], list[Guess]]:
    """Each remark with its meaning or its refusal, and the guesses that the meanings rest on.

    `lies` is whether the puzzle counts its false statements.
    """
    owners = [number for number, remark in enumerate(written, 1) for _ in remark.sentences]
    sentences = [sentence for remark in written for sentence in remark.sentences]
    parts, guesses = read_all(grid, sentences, setting) if sentences else ((), ())
    unclaimed = iter(parts)
    remarks = [_remark(grid, w, list(islice(unclaimed, len(w.sentences))), lies) for w in written]
    renumbered = []
    for guess in guesses:
        resting = sorted({owners[at - 1] for at in guess.remarks})
        kept = tuple(number for number in resting if isinstance(remarks[number - 1], Remark))
        if kept or not resting:
            renumbered.append(replace(guess, remarks=kept))
    meant = {n: remark for n, remark in enumerate(remarks, 1) if isinstance(remark, Remark)}
    # A list's order is asked first, since confirming a comparative for it would let it stand.
    return remarks, [*scale_guesses(grid, meant), *renumbered]


def offered(grid: Grid, meanings: Sequence[Meaning]) -> list[Remark]:
    """A plain sentence for each of the meanings that has one."""
    said = (Writer(grid).remark(meaning) for meaning in meanings if meaning != TRUE)
    return [remark for remark in said if remark]


def _remark(
    grid: Grid, written: Written, parts: Sequence[Remark | Refusal], lies: bool
) -> Remark | Refused:
    """`parts` are the readings of its sentences."""
    read = []
    for sentence, part in zip(written.sentences, parts, strict=True):
        if isinstance(part, Refusal):
            return _refused(grid, written, sentence, part)
        read.append(part)
    try:
        if written.means is None:
            remark = _joined(written, read, heard(grid, read, lies))
            _check_single(grid, remark.meaning)
        else:
            remark = Remark(written.text, parse_means(written.means, grid), written.rules, True)
        return _as_declared(grid, written, remark, lies)
    except Unreadable as error:
        return Refused(str(error), written.text)


def _check_single(grid: Grid, meaning: Meaning) -> None:
    """The engines would take such a `pos` for the one line that has the value."""
    if not any(column.uses for column in grid.columns):
        return
    for pos in mentions(meaning):
        if not grid.is_single(pos.column, pos.value):
            value = grid.columns[pos.column].values[pos.value]
            raise Unreadable(f'"{value}" may not be on just one line; say which line has it')


def _as_declared(grid: Grid, written: Written, remark: Remark, lies: bool) -> Remark:
    """A text that was not read is a statement if it quotes speech, unless `quoted` says not."""
    if remark.quoted and written.quoted is False:
        raise Unreadable("it is read as a quoted statement; remove quoted = false, or reword it")
    if remark.quoted or written.quoted is False:
        return remark
    unread = (remark.stated or remark.plain is not None) and remark.meaning != TRUE
    if written.quoted or (lies and unread and quotes_speech(written.text, grid)):
        return replace(remark, quoted=declared(grid, remark.meaning, lies))
    if grid.truthful is not None and remark.stated:
        return replace(remark, quoted=quotation_in(remark.meaning, grid))
    return remark


def _joined(written: Written, read: Sequence[Remark], quoted: Quotation | None) -> Remark:
    relied_on = {*written.rules, *(rule for part in read for rule in part.rules)}
    stating = [part.meaning for part in read if part.meaning != TRUE] or [TRUE]
    return Remark(
        written.text,
        all_of(*stating) if stating[1:] else stating[0],
        tuple(rule for rule in RULES if rule in relied_on),
        plain=written.plain,
        quoted=quoted,
        compares=tuple(sorted({column for part in read for column in part.compares})),
    )


def _refused(grid: Grid, written: Written, sentence: str, refusal: Refusal) -> Refused:
    offers = offered(grid, refusal.offers)
    choices = listed((f'"{offer.text}"' for offer in offers), "or")
    hint = f"it may mean {choices}; " * bool(offers)
    if written.plain is None:
        cure = f"{hint}reword it, or give it a `plain` sentence, as `workbench confirm` can"
        return Refused(refusal.cause, written.text, refusal.span, offers, cure)
    # An offer stands for one sentence, and taking it would lose any others.
    offers = offers if len(written.plain) == 1 else []
    cause = f'in plain "{sentence}", {refusal.cause}'
    return Refused(cause, written.text, None, offers, f"{hint}reword that sentence")
