"""Phrases that name one line: "Ida", "the fig owner", "the bell cast in 1803", "the oldest"."""

from collections.abc import Sequence

from workbench.english import wordlists as lists
from workbench.english.axes import cued
from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import SOMEONE, Claim, Group, Join, Predicate, Who, substituted
from workbench.english.comparatives import ADJECTIVES, LENGTHS, SUPERLATIVES
from workbench.english.context import column_of, is_finite, words_around
from workbench.english.lexicon import Line, Token
from workbench.english.sentence import Sentence, rule
from workbench.english.ties import GAP, check_words, third_party, tie, unfamiliar
from workbench.english.vocabulary import doer_of
from workbench.english.wordlists import words
from workbench.puzzle.meaning import And, Compare, Const, Meaning, Pos, all_of

Tokens = Sequence[Token]

_WHOLE = words("row line queue street road group lot list order race set bunch block")
_DOING = ("er", "or", "ist", "ic", "ant", "ent", "ing", "ed", "phobe")
_MAKES_ADJECTIVES = words("flavor flavour color colour shape theme size number base power style")
_OTHER_TIMES = words("old future childhood original spare")
_FINISHING = words("finish place rank come")
_PERIODS = words("season year month week weekend night day morning afternoon evening semester term")


def _article(s: Sentence, first: Token) -> str:
    """The determiner that governs a value, across any adjectives."""
    for token in reversed(s.tokens[max(first.at - 4, 0) : first.at]):
        if "DET" in token.symbols:
            return "a" if token.word in ("a", "an", "some") else "the"
        if "WORD" not in token.symbols or is_finite(token):
            break
    return "the" if first.word.startswith("the ") else "name"


def _check_nouns(s: Sentence, nouns: Tokens, line: Line, bare: bool = False) -> None:
    """The words after a value must say what it is, and not start a clause of their own."""
    for noun in nouns:
        entry = noun.entry
        if s.names_column(noun, line) or "ONE" in noun.symbols:
            continue
        if entry.risky or (entry.person and _parted(s, noun)):
            raise unfamiliar(s, noun)
        counted = column_of(line) in s.axes.all and isinstance(line, Pos)
        if entry.base in lists.THIRD_PARTIES and not (counted or s.context.tells_of(noun)):
            raise third_party(s, noun)
        if _is_verb(s, noun, first=noun is nouns[0] and not bare, last=noun is nouns[-1]):
            raise Misfit
        if noun.word.endswith(_DOING) or (entry.inflected and noun is not nouns[-1]):
            if not s.context.is_familiar(noun):
                raise unfamiliar(s, noun)


def _is_verb(s: Sentence, word: Token, first: bool, last: bool) -> bool:
    """Whether a word among nouns is a verb, as in "before the Dane arrived"."""
    entry = word.entry
    if not entry.inflected or entry.person or s.text[word.start - 1] == "-":
        return False
    if word.word.endswith("s"):
        return entry.verb and not (first or entry.base in lists.NOUNS or s.context.tells_of(word))
    return last and word.word not in lists.NOUNS and entry.base not in _MAKES_ADJECTIVES


def _check_line_nouns(s: Sentence, token: Token, nouns: Tokens) -> None:
    """ "the third house" is a line of the row; "the third floor" and "third prize" are not."""
    for noun in nouns:
        if not (
            "ONE" in noun.symbols or s.axes.is_line(noun) or noun.entry.stem in s.context.setting
        ):
            raise Misfit(f"{s.quote(token, noun)} is not a {s.context.grid.noun} of the row")


def _named(s: Sentence, line: Line, first: Token, nouns: Tokens) -> Who:
    form = _article(s, first)
    head = nouns[-1] if nouns else None
    people = s.people(line)
    if head and not (s.names_column(head, line) and people):
        person = head.entry.person and not (
            head.entry.inflected or head.word in lists.IRREGULAR_PLURALS
        )
        person = (person or people == "nations") and not (people == "names" and not person)
    else:
        person = {"names": form == "name", "roles": form != "name", "nations": True}.get(
            people, False
        )
    return Who(line, form, head, person, first, tuple(nouns))  # type: ignore[arg-type]


@rule("named", "{VALUE}+ {WORD|ONE}*")
def value(s: Sentence, values: Tokens, nouns: Tokens) -> Who:
    """ "Ida", "the fig owner", "the red Ford"."""
    lines = [s.line(token) for token in values]
    first, line = values[0], lines[-1]
    who = _named(s, line, first, nouns)
    if len(nouns) > 4:
        raise Misfit
    if isinstance(line, Const) and values[-1].figure:
        _check_line_nouns(s, first, nouns)
    _check_nouns(s, nouns, line, who.form == "name" and s.people(line) == "names")
    if first.at == 1 and first.word.isalpha() and "NUMBER" in first.symbols and nouns:
        if nouns[-1].entry.inflected or nouns[-1].word == "people":
            raise Misfit  # "the four teams"
    if len(values) > 1:
        columns = {column_of(line) for line in lines}
        counted = first.figure and (first.figure.kind == "ordinal" or not values[-1].exact)
        verbal = who.form == "name" and (is_finite(first) or s.people(lines[0]) == "names")
        if len(columns) < len(lines) or None in columns or counted or verbal:
            raise Misfit
        if first.figure and not first.figure.unit and who.form == "name":
            raise Misfit  # "has 25 figs" counts them
    return who._replace(also=tuple(lines[:-1]))


@rule("named", "{VALUE} {WORD} &VALUE <named>")
def with_adjective(s: Sentence, token: Token, ending: Token, who: Who) -> Who:
    """ "the 40-year-old doctor", "the red-haired Dane"."""
    line, form = s.line(token), _article(s, token)
    hyphened = s.text[ending.start - 1] == "-" and ending.word.endswith(("ed", "ing"))
    if form == "name" or not (hyphened or ending.word == "old") or isinstance(line, Const):
        raise Misfit
    if (
        ending.entry.base in lists.PARTING
        or ending.entry.risky
        or column_of(line) == column_of(who.line)
    ):
        raise Misfit
    check_words(s, [ending])
    return _named(s, who.line, token, who.nouns)._replace(also=(line, *who.also))


def _place(s: Sentence, line: int, first: Token, nouns: Tokens) -> Who:
    if not s.context.grid.row:
        return _ranked_by_order(s, line, first, nouns)
    if line not in s.context.grid.lines:
        raise Misfit(f"{s.quote(first)} counts past the end of the row")
    _check_line_nouns(s, first, nouns)
    _check_nouns(s, nouns, Const(line))
    return _named(s, Const(line), first, nouns)


def _ranked_by_order(s: Sentence, line: int, first: Token, nouns: Tokens) -> Who:
    """Without a row, "arrived first" and "finished last" are extremes of a time or a rank."""
    if first.lines or line not in s.context.grid.lines:
        raise Misfit
    ranks = [axis for axis in s.axes.all.values() if "rank" in axis.kinds]
    finishing = any(t.entry.base in _FINISHING for t in s.tokens[max(first.at - 2, 0) : first.at])
    if len(ranks) == 1 and finishing and (column := ranks[0].column) is not None:
        numbers = ranks[0].scale.numbers
        return _named(s, Pos(column, numbers.index(sorted(numbers)[line - 1])), first, nouns)
    return _extreme(s, "before", 1, line, first, first, nouns)


@rule("named", "!VALUE {first} {WORD|ONE}*")
def earliest(s: Sentence, first: Token, nouns: Tokens) -> Who:
    return _place(s, 1, first, nouns)


@rule("named", "!VALUE {last} {WORD|ONE}*")
def last(s: Sentence, first: Token, nouns: Tokens) -> Who:
    return _place(s, s.context.grid.size, first, nouns)


@rule("named", "{next} to last {WORD|ONE}*", "{last} but one {WORD}*", "{penultimate} {WORD|ONE}*")
def last_but_one(s: Sentence, first: Token, nouns: Tokens) -> Who:
    return _place(s, s.context.grid.size - 1, first, nouns)


@rule("named", "{ORDINAL} to|from? last {WORD|ONE}*", "{ORDINAL} {WORD|ONE}* from the end|right")
def from_the_end(s: Sentence, ordinal: Token, nouns: Tokens) -> Who:
    assert ordinal.figure
    return _place(s, s.context.grid.size + 1 - int(ordinal.figure.number), ordinal, nouns)


@rule("named", "{ORDINAL} {WORD|ONE}* from the left|start|front")
def from_the_start(s: Sentence, ordinal: Token, nouns: Tokens) -> Who:
    assert ordinal.figure
    s.axes.positions("from the left")
    return _place(s, int(ordinal.figure.number), ordinal, nouns)


@rule(
    "named",
    "{leftmost|rightmost} {WORD|ONE}*",
    "far|extreme {SIDE} end|side? {WORD|ONE}*",
    "furthest|farthest to|on? the? {SIDE} {WORD}*",
    "{SIDE} most {WORD|ONE}*",
    "{SIDE} hand? end {WORD|ONE}*",
)
def outermost(s: Sentence, side: Token, nouns: Tokens) -> Who:
    if not s.context.grid.row:
        raise Misfit(f"{s.quote(side)} needs lines that stand in order; give the puzzle a [row]")
    low = side.word.startswith("left") == (s.axes.all[None].declared.get("left", -1) < 0)
    return _place(s, 1 if low else s.context.grid.size, side, nouns)._replace(form="the")


@rule("named", "!VALUE {middle|center|centre|central} {WORD|ONE}*")
def middle(s: Sentence, first: Token, nouns: Tokens) -> Who:
    size = s.context.grid.size
    if not s.context.grid.row or _article(s, first) != "the":
        raise Misfit
    if size % 2 == 0:
        raise Misfit(f"a row of {size} has no one {s.quote(first)}; give the number")
    return _place(s, size // 2 + 1, first, nouns)


@rule("named", "{top|bottom} {WORD}")
def top_or_bottom(s: Sentence, end: Token, noun: Token) -> Who:
    if "level" not in cued({noun.entry.stem}):
        raise Misfit
    return _extreme(s, "above" if end.word == "top" else "below", 1, 1, end, end, [noun])


@rule("named", "{ORDINAL}? {SUPERLATIVE} {WORD|ONE}*")
def superlative(s: Sentence, ordinal: Token | None, most: Token, nouns: Tokens) -> Who:
    """ "the oldest bell", "the second most expensive", "the fewest points"."""
    before = s.before(most)
    if before and before.word == "at":
        raise Misfit
    word, sign = s.context.lexicon.superlatives.get(most.word) or SUPERLATIVES[most.word], 1
    if word in ("more", "less") and nouns and nouns[0].word in ADJECTIVES:
        word, sign, nouns = ADJECTIVES[nouns[0].word], 1 if word == "more" else -1, nouns[1:]
    rank = int(ordinal.figure.number) if ordinal and ordinal.figure else 1
    return _extreme(s, word, sign, rank, ordinal or most, most, nouns)


def _extreme(
    s: Sentence, word: str, sign: int, rank: int, first: Token, most: Token, nouns: Tokens
) -> Who:
    verbs = [t for t in words_around(s.tokens, first.at, most.at) if t.at < first.at]
    verbs = [t for t in verbs if not s.axes.is_line(t) or t.entry.verb]
    # "the oldest bell" is a line, but "the most points" says what is compared.
    compared = [n for n in nouns if not ("ONE" in n.symbols or _is_any_line(s, n))]
    if any(noun.entry.base in lists.GENDERED | lists.THIRD_PARTIES for noun in compared):
        raise Misfit(f'{s.quote(first, *nouns)} may be one of only some; write "the {most.word}"')
    _check_nouns(s, nouns, SOMEONE)
    axis, direction, _ = s.axes.choose(word, verbs, compared)
    numbers = axis.scale.numbers
    ranked = sorted(numbers, reverse=direction * sign > 0)
    if not 1 <= rank <= len(ranked) or numbers.count(ranked[rank - 1]) > 1:
        raise Misfit(f"no one value of {s.context.name(axis.column)} is {s.quote(first, most)}")
    index = numbers.index(ranked[rank - 1])
    line = Const(index + 1) if axis.column is None else Pos(axis.column, index)
    return _named(s, line, first, nouns)._replace(form="the", token=most)


def _is_any_line(s: Sentence, noun: Token) -> bool:
    entry = noun.entry
    if noun.word == "person":
        return True
    if cued({entry.stem}) - {"position"} or noun.word.endswith("s") or entry.stem == "number":
        return False
    if entry.stem in s.context.stems(None) or entry.base in ("person", "item", "thing"):
        return True
    if any(entry.stem in axis.stems for axis in s.axes.all.values()):
        # "the earliest flight", where flights are numbered
        return any(noun.word in topic.words[1:] for topic in s.context.topics)
    gendered = entry.base in lists.GENDERED | lists.THIRD_PARTIES
    return s.context.tells_of(noun) or (not gendered and (entry.person or not s.context.grid.row))


rule("core", "<named>")(unchanged)
rule("phrase", "<core>")(unchanged)
rule("who", "<described>")(unchanged)
rule("object", "<phrase>", "<described>")(unchanged)


@rule("core", "<named> {PREP} {DET}? {WORD}+")
def with_scenery(s: Sentence, who: Who, link: Token, _: Token | None, nouns: Tokens) -> Who:
    """ "in the ring", "as a hobby", "of gold": words that name no value and change nothing."""
    last = nouns[-1]
    if len(nouns) > 3 or (
        len(nouns) > 1 and is_finite(last) and last.entry.base not in lists.NOUNS
    ):
        raise Misfit
    own = any(s.names_column(noun, who.line) for noun in nouns)
    stems = {noun.entry.stem for noun in nouns}
    measured = any(axis.column is not None and axis.stems & stems for axis in s.axes.all.values())
    counted = who.token is not None and who.token.figure and not isinstance(who.line, Const)
    strict = not counted and not (who.token and who.token.lines and not isinstance(who.line, Const))
    strict = strict or (who.person and who.form == "name")
    for noun in nouns if not own else ():
        if noun.entry.base in _WHOLE or (
            counted
            and link.word in ("of", "per", "to", "from")
            and not noun.entry.risky
            and not noun.entry.person
        ):
            continue
        plain = s.context.tells_of(noun) or s.context.counts[noun.entry.stem] > 1
        denied = any("NOT" in token.symbols for token in s.tokens[: link.at])
        harmless = noun.entry.known and not noun.entry.person and (counted or not denied)
        limits = measured or cued(stems) and not counted and not plain
        if (
            limits
            or noun.entry.risky
            and not s.excuses(noun)
            or not (
                plain
                or (
                    harmless
                    and (not strict or noun.entry.verb and not noun.entry.base in lists.NOUNS)
                )
            )
        ):
            raise Misfit(f"{s.quote(link, last)} may limit what is said; leave it out")
    return who


@rule("core", "<named> in it|all|total", "<named> of them? all", "<named> overall")
@rule(
    "core", "&FIGURE <named> a|each day|week|month|year|night|hour", "&NUMBER <named> each|apiece"
)
def in_all(s: Sentence, who: Who) -> Who:
    return who


@rule("core", "&NUMBER <named> away|down|up|out|across")
def so_far(s: Sentence, who: Who) -> Who:
    """ "20 miles away"."""
    axis = s.axes.all.get(column_of(who.line))
    if not axis or not (axis.kinds & LENGTHS):
        raise Misfit
    return who


@rule("core", "<named> last|this|that|next {WORD}")
def in_the_story(s: Sentence, who: Who, time: Token) -> Who:
    """ "played 5 games last season", if the story is about that season."""
    if not (time.entry.stem in s.context.setting or s.context.counts[time.entry.stem] > 1):
        raise Misfit(
            f"{s.quote(s.before(time) or time, time)} may limit what is said; leave it out"
        )
    if time.entry.base not in _PERIODS:
        raise Misfit
    return who


@rule("core", "&SUPERLATIVE|ORDINAL|last <named> of all? the? {NUMBER} {WORD}?")
def of_so_many(s: Sentence, who: Who, count: Token, _: Token | None) -> Who:
    if not count.figure or count.figure.number != s.context.grid.size:
        raise Misfit
    return who


def _owned(s: Sentence, owner: Who, nouns: Tokens) -> Who:
    """ "Ida's bell" is on Ida's line. Her brother need not be."""
    head = nouns[-1] if nouns else None
    column = column_of(owner.line)
    for noun in nouns:
        entry = noun.entry
        if (entry.risky and not s.excuses(noun)) or noun.word in _OTHER_TIMES:
            raise unfamiliar(s, noun)
        if entry.inflected and entry.verb and entry.base not in lists.NOUNS:
            if not s.context.tells_of(noun) and (
                noun is not nouns[0] or not noun.word.endswith("s")
            ):
                if noun is nouns[-1] or noun is not nouns[0]:
                    raise Misfit
        elif not entry.known and entry.inflected and noun is not nouns[0]:
            raise Misfit
        agent = not entry.known and noun.word.endswith(("er", "or", "ist", "ian", "ee", "man"))
        if not (entry.person or agent) or (agent and s.context.is_familiar(noun)):
            continue
        homes = [c for c, topic in enumerate(s.context.topics) if entry.stem in topic.stems]
        elsewhere = any(c != column for c in homes)
        if entry.base in lists.THIRD_PARTIES or owner.person:
            if not (elsewhere or _is_kin(s, noun, column)):
                raise third_party(s, noun)
            _check_namesakes(s, owner, homes, noun)
    person = bool(head and head.entry.person)
    return owner._replace(form="the", head=head, person=person, token=None, nouns=tuple(nouns))


def _is_kin(s: Sentence, noun: Token, column: int | None) -> bool:
    """Whether this is the parent of a value from a column of children, or the reverse."""
    stems = s.context.stems(column)
    pairs = ((lists.PARENTS, lists.CHILDREN), (lists.CHILDREN, lists.PARENTS))
    return any(noun.entry.base in ours and stems & theirs for ours, theirs in pairs)


def _check_namesakes(s: Sentence, owner: Who, homes: list[int], noun: Token) -> None:
    """In "Alice is Eric's child", a bare Alice must not be taken for her namesake."""
    for token in s.tokens[: noun.at]:
        if token is not owner.token and len(token.lines) > 1:
            if any(column_of(line) in homes for line in token.lines):
                raise Misfit(
                    f'{s.quote(token)} stands in two columns; write "whose {noun.word} is"'
                )


@rule("core", "<named> 's {WORD|ONE}*", "<named> 's {WORD}+ name")
def possessive(s: Sentence, owner: Who, nouns: Tokens) -> Who:
    if len(nouns) > 4:
        raise Misfit
    return _owned(s, owner, nouns)


@rule("core", "<named> 's {WORD}+ 's {WORD}+")
def twice_possessive(s: Sentence, owner: Who, first: Tokens, nouns: Tokens) -> Who:
    """ "Ida's mother's name"."""
    return _owned(s, _owned(s, owner, first), nouns)


@rule("core", "<named> 's <named>")
def possessed_value(s: Sentence, owner: Who, thing: Who) -> Who:
    """ "Ida's red car"."""
    if thing.person or not (thing.token and thing.token.lines) or isinstance(thing.line, Const):
        raise Misfit
    also = (*owner.also, thing.line, *thing.also)
    return owner._replace(form="the", head=thing.head, person=False, token=None, also=also)


@rule("phrase", f"<core> &PREP|VERB {{{GAP}}}+ <object>")
def qualified(s: Sentence, who: Who, gap: Tokens, other: Who) -> Who:
    """ "the Dane in the red house", "the fig grown by Ida"."""
    _check_reduced(gap[0])
    if who.token and "ADVERB" in who.token.symbols and not who.nouns:
        raise Misfit  # "first seen by"
    if gap[0].word == "to" and len(gap) > 1 and gap[1].entry.verb:
        raise Misfit  # "the last to have the fig"
    if isinstance(other.line, Const) and other.token and not other.nouns and gap[-1].word == "the":
        if len(gap) == 1 or gap[-2].word != "in":
            raise Misfit
    tie(s, who._replace(inside=True), gap, other)
    also = (*who.also, other.line, *other.also)
    return who._replace(also=also, given=(*who.given, *other.given))


def _check_reduced(first: Token) -> None:
    """A clause with no "who" opens with a preposition, a participle or an adjective."""
    if first.entry.verb and first.word.endswith("s") or first.word in ("had", "after"):
        raise Misfit


@rule(
    "phrase", "<core> WHO <predicate>", "<core> , WHO <predicate> ,?", "<core> ( WHO <predicate> )"
)
@rule("phrase", "<core> <aside>", "<core> <whose>", "<core> , <whose> ,?")
def with_clause(s: Sentence, who: Who, predicate: Predicate) -> Who:
    """ "Jon, who has the plum,"."""
    claim = predicate.of(who._replace(also=(), given=(), inside=True))
    return who._replace(given=(*who.given, claim))


@rule("who", "{DET}? {WORD}* <phrase>")
def introduced(s: Sentence, _: Token | None, nouns: Tokens, who: Who) -> Who:
    """ "the fig", "Officer Fox", "house 3"."""
    for noun in nouns:
        entry = noun.entry
        if s.names_column(noun, who.line):
            continue
        if entry.base in lists.THIRD_PARTIES:
            raise third_party(s, noun)
        if is_finite(noun) or noun.word.endswith("ing") or entry.risky or len(nouns) > 3:
            raise Misfit
        if entry.base in lists.PARTING or noun.word == "future":
            raise Misfit
    if not (who.token and who.token.figure and who.form == "the" and len(nouns) == 1):
        check_words(s, nouns)
    if nouns and not who.head and nouns[-1].entry.stem in s.context.stems(None):
        return who._replace(head=nouns[-1], form="the")
    return who


def anchored(s: Sentence, head: Token, predicate: Predicate) -> Who:
    """The line of "the one who …": that of the first value which its words tie it to."""
    person = head.entry.person or head.word in ("someone", "somebody", "whoever", "he", "she")
    someone = Who(SOMEONE, "described", head, person, inside=True)
    claim = predicate.of(someone)
    line = anchor(claim.meaning)
    if line is None:
        raise Misfit(
            f"the words after {s.quote(head)} do not pick out one line; name it by a value"
        )
    rest = [substituted(p, line) for p in _parts(claim.meaning) if anchor(p) != line]
    rest += (substituted(part, line) for part in claim.given)
    given = (Claim(all_of(*rest), rules=claim.rules),) if rest else ()
    return Who(line, "described", head, person, given=given)


def _parts(meaning: Meaning) -> tuple[Meaning, ...]:
    return meaning.parts if isinstance(meaning, And) else (meaning,)


def anchor(meaning: Meaning) -> Line | None:
    for part in _parts(meaning):
        if isinstance(part, Compare) and part.op == "==" and part.right == SOMEONE:
            if isinstance(part.left, Pos | Const):
                return part.left
    return None


@rule("head", "the|a|an {WORD|ONE}+")
def head_noun(s: Sentence, nouns: Tokens) -> Token:
    if len(nouns) > 4 or any(noun.entry.risky and not s.excuses(noun) for noun in nouns):
        raise Misfit
    if any(is_finite(noun) and noun.entry.base not in lists.NOUNS for noun in nouns[1:]):
        raise Misfit
    return nouns[-1]


@rule("head", "{someone|somebody|he|she}")
def head_pronoun(s: Sentence, pronoun: Token) -> Token:
    return pronoun


@rule("described", "<head> WHO <predicate>", "<head> <whose>", "{whoever} <predicate>")
def with_relative(s: Sentence, head: Token, predicate: Predicate) -> Who:
    """ "the person who drinks tea"."""
    return anchored(s, head, predicate)


@rule(
    "described",
    "<head> where|when they|he|she <predicate>",
    "<head> PREP which they|he|she <predicate>",
)
def with_their_doing(s: Sentence, head: Token, predicate: Predicate) -> Who:
    """ "the trip where they saw 16 meteors"."""
    if head.entry.person:
        raise Misfit
    return anchored(s, head, predicate)


@rule("whose", "whose {WORD|'s}+ <predicate>")
def whose(s: Sentence, nouns: Tokens, predicate: Predicate) -> Predicate:
    """ "whose favourite colour is red"."""

    def of(who: Who) -> Claim:
        owned = [noun for noun in nouns if noun.word != "'s"]
        return predicate.of(_owned(s, who, owned)._replace(inside=True, person=False))

    return Predicate(of)


@rule("described", "the {WORD} <possession>")
def clumsy_whose(s: Sentence, head: Token, predicate: Predicate) -> Who:
    """ "the person's child is named Fred", where "whose" was meant."""
    if not head.entry.person:
        raise Misfit
    return anchored(s, head, predicate)


@rule("possession", "'s {WORD} BE named|called? <named>")
def possession(s: Sentence, noun: Token, who: Who) -> Predicate:
    if not s.names_column(noun, who.line):
        raise Misfit
    return Predicate(lambda subject: tie(s, subject, (), who))


@rule("described", f"<head> &PREP|WORD {{{GAP}}}+ <object>")
def with_reduced(s: Sentence, head: Token, gap: Tokens, who: Who) -> Who:
    """ "the bell cast in 1803", "the man with the fig", "the owner of the plum"."""
    first = gap[0]
    _check_reduced(first)
    before = s.before(head)
    if before and "DET" not in before.symbols:  # it may be a verb: "the man barred from"
        if head.word.endswith(("ed", "ing")) and head.entry.base not in lists.NOUNS:
            raise Misfit
        check_words(s, [head])
    if "WORD" in first.symbols and not (first.entry.inflected or first.word.endswith("ing")):
        if first.entry.base not in lists.ADJECTIVES and not s.names_column(first, who.line):
            raise Misfit  # more of the head
    if _article(s, head) == "a" and not s.context.tells_of(head):  # "a dearth of figs"
        if not s.context.is_familiar(head) or (
            head.entry.base in lists.LIKENESSES and first.word == "of"
        ):
            raise unfamiliar(s, head)
    if first.word == "of" and len([t for t in gap if "DET" not in t.symbols]) == 1:
        if head.word.endswith(("er", "or")) and not s.context.is_familiar(head):
            raise unfamiliar(s, head)
        if head.entry.base in lists.PARTING or _parted(s, head):
            raise unfamiliar(s, head)
        owned = _owned(s, who, [head])
        return owned._replace(form="described", token=None)
    if first.word in ("to", "for") and head.entry.base in lists.THIRD_PARTIES and who.person:
        raise third_party(s, head)
    return anchored(s, head, Predicate(lambda subject: tie(s, subject, gap, who)))


def _parted(s: Sentence, head: Token) -> bool:
    return doer_of(head.word) in lists.PARTING and not s.context.tells_of(head)


@rule("described", f"<head> <relative>? {{DET}}? {{WORD}}* <named> &VERB|AUX {{{GAP}|AUX}}+")
def with_object_clause(
    s: Sentence,
    head: Token,
    link: Token | None,
    _: Token | None,
    nouns: Tokens,
    who: Who,
    gap: Tokens,
) -> Who:
    """ "the comet Ida discovered", "the house where the horse is kept"."""
    verbs = [token for token in gap if "WORD" in token.symbols]
    if len(verbs) != 1 or not verbs[0].entry.inflected and "AUX" not in gap[0].symbols and not link:
        raise Misfit
    if not link and (
        not who.person and who.form == "name" and not s.text[who.token.start].isupper()
    ):  # type: ignore[union-attr]
        raise Misfit
    if not (gap[-1] is verbs[0] or gap[-2] is verbs[0]) or "DET" in gap[-1].symbols:
        raise Misfit
    who = introduced(s, None, nouns, who)
    verb = verbs[0]
    check_words(s, gap)
    if verb.entry.risky and not s.excuses(verb, who.line):
        raise unfamiliar(s, verb)
    related = verb.entry.base in lists.SOCIAL and not verb.entry.stem in s.context.setting
    if head.entry.person and (who.person or related) or ("ONE" in head.symbols and related):
        if sum(topic.people == "names" for topic in s.context.topics) < 2 or related:
            raise Misfit(
                f"{s.quote(verb)} is no relation of this puzzle; describe the line by a value"
            )
    if verb.entry.base in lists.PARTING and not s.context.tells_of(verb):
        raise unfamiliar(s, verb)
    if s.context.grid.row and gap[-1].word in ("by", "with", "to") and verb.entry.base != "belong":
        raise unfamiliar(s, verb)
    return who._replace(form="described", head=head, person=head.entry.person, token=None, nouns=())


@rule("relative", "{WHO|whom|where}", "{PREP} which|whom")
def relative(s: Sentence, word: Token) -> Token:
    return word


def lists_of(phrase: str, item: str) -> None:
    """Define "A, B, C" and the ways of joining such a list, for one kind of item."""
    items = f"{phrase} list"
    name = items.replace(" ", "_")

    @rule(name, f"<{item}>")
    def one(s: Sentence, only: object) -> tuple[object, ...]:
        return (only,)

    @rule(name, f"<{item}> , <{name}>")
    def more(s: Sentence, first: object, rest: tuple[object, ...]) -> tuple[object, ...]:
        return (first, *rest)

    joins: dict[str, Join] = {
        f"<{name}> ,? and <{item}>": "and",
        f"both <{name}> and <{item}>": "and",
        f"<{name}> ,? or <{item}>": "or",
        f"either? <{name}> ,? or <{item}> ,? or both": "or",
        f"either <{name}> ,? or <{item}>": "either",
        f"either? <{name}> ,? or <{item}> ,? but not both": "exactly one",
        f"neither <{name}> ,? nor <{item}>": "neither",
    }
    for pattern, join in joins.items():
        rule(phrase, pattern)(lambda s, first, final, join=join: Group(join, (*first, final)))
    for word, join in (("nor", "neither"), ("or", "either")):
        pattern = f"{join} <{item}> ,? {word} <{item}> ,? {word} <{item}>"
        rule(phrase, pattern)(lambda s, *members, join=join: Group(join, members))


lists_of("group", "who")
