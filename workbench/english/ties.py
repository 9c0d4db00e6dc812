"""Whether the words between a subject and a value put the two on one line.

Verbs that do are open-ended, so the checks here look for the ways in which one may not.
"""

from collections.abc import Sequence

from workbench.english import wordlists as lists
from workbench.english.chart import Misfit
from workbench.english.claims import SOMEONE, Claim, Who, same
from workbench.english.context import column_of, is_finite
from workbench.english.lexicon import Line, Token
from workbench.english.sentence import Sentence
from workbench.english.vocabulary import TITLES, stem
from workbench.english.wordlists import words
from workbench.puzzle.meaning import Const, all_of

# The symbols that the words of a tie may have.
GAP = "WORD|DET|PREP|BE|ONE|up|out|off|down|along|back|after|it|there|here"

_PARTICLES = words("up out off down along back after it")
_LINKS = _PARTICLES | lists.LOOSE_LINKS
_BEFORE_INFINITIVE = words("be like love prefer choose opt decide go have schedule set get due")
_NAMING = words("name call know title entitle")
_WITHIN = words("in at on inside aboard of")
_HOMES = words("home residence dwelling building cottage villa color colour shade")
_WHEN = words("in on at for during")
_LIKING = words("like love enjoy adore prefer fancy favor favour eat drink")


def unfamiliar(s: Sentence, token: Token) -> Misfit:
    return Misfit(
        f"{s.quote(token)} is not known to tie a line to a value; "
        'write "has" or "is", or use the word in the setting'
    )


def check_words(
    s: Sentence, tokens: Sequence[Token], line: Line | None = None, lenient: bool = False
) -> None:
    """Refuse strange words, stray particles, and verbs that only lead up to another."""
    for token in tokens:
        before, after = s.before(token), s.after(token)
        if token.word in _LINKS and "WORD" not in token.symbols:
            if before and f"{before.entry.base}_{token.word}" in lists.PHRASAL:
                continue
            if token.word in ("after", "it"):
                raise Misfit
            if not ("PREP" in token.symbols and _is_habit(s, token, line)):
                raise unfamiliar_phrase(s, before or token, token)
        elif token.word == "to" and before and after and _is_infinitive(s, before, after):
            if before.word == "used" or not _is_habit(s, before, line):
                raise unfamiliar_phrase(s, before, token)
        elif "WORD" in token.symbols and not token.entry.known and token.word not in TITLES:
            plain = (
                before
                and "DET" in before.symbols
                and after
                and after.word in ("in", "at", "on", "about")
            )
            modifier = plain or (after and "WORD" in after.symbols and not token.entry.inflected)
            if (modifier or lenient) and not token.word.endswith("ing") and token is not tokens[0]:
                continue
            if not (s.context.is_familiar(token) or token.entry.risky and s.excuses(token, line)):
                raise unfamiliar(s, token)


def unfamiliar_phrase(s: Sentence, first: Token, last: Token) -> Misfit:
    return Misfit(f'{s.quote(first, last)} may not mean that it is so; write "has" or "is"')


def _is_infinitive(s: Sentence, before: Token, after: Token) -> bool:
    """Whether "to" here puts the next verb off: "used to have", "tried to buy"."""
    if not ("BE" in after.symbols or (after.entry.verb and after.entry.base == after.word)):
        return False
    if before.word == "about":
        return True
    if not before.entry.verb or before.entry.base in _BEFORE_INFINITIVE:
        return False
    earlier = s.tokens[max(before.at - 2, 0) : before.at]
    passive = any(token.symbols & {"BE", "DET"} for token in earlier)
    return not passive or before.entry.base in lists.PARTING | {"ask", "aim", "tell", "invite"}


def _is_habit(s: Sentence, word: Token, line: Line | None) -> bool:
    """Whether several remarks tie a column with this word, and none with plain having."""
    if line is None or s.context.counts[word.entry.stem] < 2:
        return False
    used = s.context.usage[column_of(line)][word.entry.stem] > 1 or "PREP" in word.symbols
    return used and not _is_had(s, line)


def _is_had(s: Sentence, line: Line) -> bool:
    usage = s.context.usage[column_of(line)]
    return bool(usage[stem("have")] or usage["own"])


def _is_licensed(s: Sentence, verb: Token, who: Who) -> bool:
    """Whether the puzzle itself ties this column with this verb."""
    if s.names_column(verb, who.line) or verb.entry.stem in s.context.setting:
        return True
    gifts = s.context.stems(column_of(who.line)) & {"gift", "present"}
    return bool(gifts and verb.entry.base == "give") or _is_habit(s, verb, who.line)


def tie(s: Sentence, subject: Who, gap: Sequence[Token], who: Who) -> Claim:
    """That the subject is on the line of `who`, if the words between can be trusted to say so."""
    content = [token for token in gap if token.symbols.isdisjoint(("DET", "AUX"))]
    while content and _describes(s, content[-1], who):
        content.pop()
    naming = len(content) == 1 and content[0].entry.base in _NAMING
    if content and not (
        naming and (before := s.before(content[0])) and before.symbols & {"BE", "NOT"}
    ):
        _check_gap(s, subject, gap, who)
        _check_parties(s, subject, content, who)
    _check_contrary(s, gap, who)
    _check_coloured(s, subject, who)
    if who.form == "described" and (who.head and s.before(who.head) or who.head).word == "the":  # type: ignore[union-attr]
        return Claim(same(subject.line, who.line)).granting(*who.facts())
    # "does not drive a red Ford" grants nothing about Fords.
    said = all_of(*(same(subject.line, line) for line in (who.line, *who.also)))
    return Claim(said).granting(*who.given)


def _describes(s: Sentence, token: Token, who: Who) -> bool:
    """Whether a word just before the value only says what it is: "Officer Fox", "house 3"."""
    if token.word in TITLES or (token.entry.person and s.text[token.start].isupper()):
        return True
    finite = token.entry.verb and (token.entry.inflected or token.word.endswith("ing"))
    named = s.names_column(token, who.line) or (token.word == "number" and who.token is not None)
    after = s.after(token)
    return named and not finite and bool(after and after.symbols.isdisjoint(("PREP", "DET")))


def _check_gap(s: Sentence, subject: Who, gap: Sequence[Token], who: Who) -> None:
    figure = who.token.figure if who.token else None
    last = next((token for token in reversed(gap) if "DET" not in token.symbols), gap[-1])
    dated = bool(figure) and last.word in _WHEN and not isinstance(who.line, Const)
    liked = subject.inside and gap[0].entry.base in _LIKING
    # Whatever happened "in 1803" or "at noon" ties the line to it.
    excused = dated and not gap[0].entry.known and "WORD" in gap[0].symbols
    counted = bool(figure) and last.word == "of"
    check_words(s, gap[excused:], who.line, lenient=liked or dated or counted)
    if figure and (
        last.word in lists.LOOSE_LINKS
        or (
            counted
            and (limit := s.before(last))
            and limit.entry.base in lists.LIMITS
            and not s.names_column(limit, who.line)
        )
    ):
        raise Misfit(f"{s.quote(gap[0], last)} is not exact; give the value alone")
    if figure and figure.kind != "ordinal" and last.word in ("about", "by") and who.form == "name":
        raise Misfit(f"{s.quote(last, who.token or last)} is not exact; give the value alone")
    for token in gap:
        entry = token.entry
        if s.names_column(token, who.line) or "DET" in token.symbols or "PREP" in token.symbols:
            continue
        if entry.risky and not s.excuses(token, who.line):
            raise unfamiliar(s, token)
        if s.text[token.start].isupper() and entry.stem in s.context.setting:
            continue  # somebody from the story
        if token is not gap[0] and s.after(token) is not who.token and _stands_for_line(s, token):
            raise Misfit  # a second description starts here, and is read as one
        if entry.base in lists.THIRD_PARTIES and not is_finite(token):
            raise third_party(s, token)
        if entry.base in lists.PARTING and not figure and _parts_with(s, token, gap, last):
            # With no row, "the customer who wants the dragon" has the dragon for an order.
            orders = subject.inside and entry.base in ("want", "need") and not s.context.grid.row
            if not (_is_licensed(s, token, who) or (orders and not _is_had(s, who.line))):
                raise unfamiliar_phrase(s, token, token)
    if not figure:
        _check_passing(s, gap, who)
    if isinstance(who.line, Const) and not who.nouns and last is gap[0]:
        if not s.axes.suits_row(gap):
            raise Misfit(
                f'{s.quote(last)} does not speak of the row; write "is {s.context.grid.noun} 1"'
            )
    if last.word == "by" and s.context.grid.row:
        verbs = [t for t in gap if t.entry.verb and t.entry.base not in ("go", "come")]
        authored = s.people(who.line) == "names" and not s.is_own_name(who.line)
        authored = authored and not (subject.person or s.axes.is_spatial)
        if (len(gap) == 1 and not authored) or any(v.entry.base in lists.PLACING for v in verbs):
            raise Misfit('"by" does not say how near; write "next to"')


def _check_passing(s: Sentence, gap: Sequence[Token], who: Who) -> None:
    """Refuse what falls short of having: seeing it, asking for it, owning a picture of it."""
    column = column_of(who.line)
    for token in gap:
        base, after = token.entry.base, s.after(token)
        if not after or "WORD" not in token.symbols:
            continue
        over = base in ("stop", "finish") and after.word.endswith("ing") and not after.lines
        over = over or (token.word in ("done", "finished") and after.word == "with")
        likeness = base in lists.LIKENESSES and after.word == "of"
        passing = base in lists.PASSING and (token is gap[0] or token.entry.inflected)
        if passing and not over:
            apt = s.context.stems(column).intersection(map(stem, lists.PASSING[base]))
            passing = not apt and bool(s.context.grid.row or _is_had(s, who.line))
        if (over or likeness or passing) and not _is_licensed(s, token, who):
            if over or not s.context.tells_of(token):
                raise unfamiliar_phrase(s, token, after if "PREP" in after.symbols else token)


def _check_coloured(s: Sentence, subject: Who, who: Who) -> None:
    """Where houses have colours, red hair and a red car are something else."""
    context, column = s.context, column_of(who.line)
    if context.stems(column).isdisjoint(("color", "colour")):
        return
    for noun in who.nouns[:1] or (subject.nouns[-1:] if not subject.token else ()):
        if (
            noun.entry.base in lists.NOUNS
            and not context.tells_of(noun)
            and noun.entry.base not in _HOMES
        ):
            theirs = context.stems(None) & (context.stems(column) | context.usage[column].keys())
            if theirs and context.counts[noun.entry.stem] < 2:
                raise Misfit(f"{s.quote(noun)} is not what {context.name(column)} describes")


def _stands_for_line(s: Sentence, token: Token) -> bool:
    if "ONE" in token.symbols:
        return True
    before = s.before(token)
    if not before or before.symbols.isdisjoint(("DET", "WORD")):
        return False
    return token.entry.person or token.entry.stem in s.context.stems(None)


def _parts_with(s: Sentence, verb: Token, gap: Sequence[Token], last: Token) -> bool:
    """Whether the value is what is sold, lost or wanted, and not where it goes or what it is on."""
    after = s.after(verb)
    if verb.entry.base in ("want", "need", "seek", "plan", "pass"):
        return not (verb.word.endswith("ed") and last.word == "by" and verb.entry.base == "plan")
    if verb.entry.base == "try":
        return bool(after and "PREP" in after.symbols)
    if after and "PREP" in after.symbols and after.word != "by":
        return False
    # "gave the talk on figs" has an object of its own.
    return not (last.word in ("on", "about", "in", "at") and last is not after)


def third_party(s: Sentence, token: Token) -> Misfit:
    return Misfit(
        f"{s.quote(token)} brings in somebody whom the grid does not place; name them by a value"
    )


def _check_parties(s: Sentence, subject: Who, content: Sequence[Token], who: Who) -> None:
    """Refuse a verb that relates two lines: "Ida admires the owner of the plum"."""
    verbs = [token for token in content if token.entry.verb or not token.entry.known]
    bases = {verb.entry.base for verb in verbs}
    link = content[-1].word if "PREP" in content[-1].symbols else ""
    columns = [column_of(line) for line in (who.line, *who.also)]
    if subject.line != SOMEONE and column_of(subject.line) in columns:
        related = True
    elif link == "as" or any(s.names_column(t, who.line) for t in content if t.entry.person):
        related = False
    elif who.person or (subject.person and any(map(s.people, who.also))):
        related = _relates_people(s, subject, verbs, link, who)
    elif who.head and (who.form == "described" or _stands_for_line(s, who.head)):
        alike = bool(subject.head and subject.head.entry.stem == who.head.entry.stem)
        placed = link in _WITHIN and bases.isdisjoint(lists.PASSING)
        placed = placed or (link in ("to", "for", "from") and bases <= {"belong", "assign", "come"})
        held = not link and bool(verbs) and verbs[0].entry.base in lists.HOLDING
        licensed = not link and any(verb.entry.stem in s.context.setting for verb in verbs)
        related = (alike and "ONE" not in who.head.symbols) or not (placed or held or licensed)
    else:
        related = False
    if related:
        raise Misfit(
            f"{s.quote(*content)} is no relation of this puzzle; between two descriptions write "
            '"is", "is not" or a comparison such as "is next to"'
        )


def _relates_people(s: Sentence, subject: Who, verbs: list[Token], link: str, who: Who) -> bool:
    bases = {verb.entry.base for verb in verbs}
    social = any(
        verb.entry.base in lists.SOCIAL - {"marry", "wed"} and not _is_licensed(s, verb, who)
        for verb in verbs
    )
    if subject.inside and not s.people(who.line) and who.nouns and not link:
        return not bases & (_LIKING | lists.HOLDING)  # "who loves the spaghetti eater"
    named = s.people(who.line) == "names" and who.form != "described"
    if subject.person:
        casts = [c for c, topic in enumerate(s.context.topics) if topic.people == "names"]
        ours = (
            subject.line == SOMEONE or s.people(subject.line) == "names" or not s.context.grid.row
        )
        return social or not (named and len(casts) > 1 and ours)
    if not link:
        return not (named and bases & (lists.CASTING | {"have"}))
    vague = subject.head is not None and "ONE" in subject.head.symbols
    if vague and s.context.grid.row:
        return social or link not in ("by", "to") or not bases & (lists.HOLDING | {"belong"})
    return (vague and social) or (link == "with" and bool(s.context.grid.row))


def _check_contrary(s: Sentence, gap: Sequence[Token], who: Who) -> None:
    """In a column of dislikes, "likes the fig" cannot be the tie."""
    column = column_of(who.line)
    if column is not None and s.context.topics[column].contrary:
        for token in gap:
            if token.entry.base in _LIKING:
                raise Misfit(f"{s.quote(token)} is not what {s.context.name(column)} records")
