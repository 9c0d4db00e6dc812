"""Whether the words between a subject and a value put the two on one line.

Verbs that do are open-ended, so the checks here look for the ways in which one may not.
"""

from workbench.english import wordlists as lists
from workbench.english.chart import LastResort, Misfit, Veto
from workbench.english.choosing import is_a_side_event, is_other_event
from workbench.english.claims import Claim, Form, Who, same
from workbench.english.offsets import check_bearing
from workbench.english.parties import check_parties, is_licensed
from workbench.english.sentence import Sentence
from workbench.english.tokens import Token, Tokens, column_of, open_words
from workbench.english.vocabulary import EPITHET, TITLES, look_up, stem
from workbench.english.wording import check_words, stands_for_line, third_party, unsure
from workbench.english.wordlists import words
from workbench.puzzle.meaning import Const, Pos, all_of

_HOMES = words("home residence dwelling building cottage villa wall color colour shade")
_ALIASES = frozenset(map(stem, words("alias handle nickname pseudonym")))
_WHEN = lists.WHEN | {"for"}
_CAPS = [["max"], ["maximum"], ["minimum"], ["tops"]]
_NEARLY = ("close to", "short by")
_BELONGINGS = frozenset(map(stem, words("car dish drink food fruit hat shirt vehicle")))
_PRETENDING = words("disguise dress impersonate pose train")
_CONCERNING = words("about at for from of on to with")
_TASTES = words("appetite fondness liking love passion penchant preference talent taste weakness")
_CONTAINERS = words("bag basket bowl box garden house plate room yard")
_SUBJECTS = frozenset(map(stem, words("genre interest subject theme topic")))
_AT_ODDS = {
    "at": words("mad"),
    "from": words("hide hides keep run safe"),
    "with": words("cross parted split"),
}
_LIFE_EVENTS = words("bear die marry retire repair restore rebuild renovate")


def tie(s: Sentence, subject: Who, gap: Tokens, who: Who) -> Claim:
    """That the subject is on the line of `who`, if the words between can be trusted to say so."""
    content = [token for token in gap if token.symbols.isdisjoint(("DET", "AUX"))]
    while content and _describes(s, content[-1], who):
        content.pop()
    if _only_names(s, content, who):
        content = []
    if content:
        check_gap(s, subject, gap, who)
        check_parties(s, subject, content, who)
    _check_column(s, subject, gap, who)
    _check_age(s, who)
    _check_sides(s, subject, who)
    if who.form == "described" and who.head and article(s, who.head) != "a":
        return Claim(same(subject.line, who.line)).granting(*who.facts())
    # "does not drive a red Ford" grants nothing about Fords.
    said = all_of(*(same(subject.line, line) for line in (who.line, *who.also)))
    return Claim(said).granting(*who.given)


def _only_names(s: Sentence, content: Tokens, who: Who) -> bool:
    """Whether the words are "is called" or, before a nickname, "goes by"."""
    bases = [token.entry.base for token in content]
    if bases == ["go", "by"]:
        return not s.context.stems(column_of(who.line)).isdisjoint(_ALIASES)
    return len(bases) == 1 and bases[0] in lists.NAMING and s.follows(content[0], "BE", "NOT")


def article(s: Sentence, first: Token) -> Form:
    """The determiner that governs a word, across any adjectives."""
    for token in reversed(s.tokens[max(first.at - 4, 0) : first.at]):
        if "DET" in token.symbols:
            return "a" if token.word in ("a", "an", "some") else "the"
        if "WORD" not in token.symbols or token.finite:
            break
    return "the" if first.word.startswith("the ") else "name"


def starts_a_description(s: Sentence, gap: Tokens, who: Who) -> bool:
    """Whether the gap runs on into "the owner of", which has to be read as a description."""
    for token in gap[1:]:
        if stands_for_line(s, token) and not s.names_column(token, who.line):
            storied = token.capital and token.entry.stem in s.context.setting
            if not storied and s.after(token) is not who.token:
                return True
    return False


def _describes(s: Sentence, token: Token, who: Who) -> bool:
    """Whether a word just before the value only says what it is: "Officer Fox", "house 3"."""
    if token.word in TITLES or token.entry is EPITHET or (token.entry.person and token.capital):
        return True
    if token.entry.person and who.figure and s.tokens[token.at + 1].word == "number":
        return True  # "is racer number 17"
    verb = token.finite or (token.entry.verb and token.word.endswith("ing"))
    named = s.names_column(token, who.line) or (token.word == "number" and who.token is not None)
    after = s.after(token)
    return named and not verb and bool(after and after.symbols.isdisjoint(("PREP", "DET")))


def check_gap(s: Sentence, subject: Who, gap: Tokens, who: Who) -> None:
    """Refuse words that stop short of the value, reverse the tie or leave it inexact."""
    if starts_a_description(s, gap, who):
        raise Misfit
    last = next((token for token in reversed(gap) if "DET" not in token.symbols), gap[-1])
    if who.figure and isinstance(who.line, Pos):
        _check_figure(s, subject, gap, last, who)
    else:
        liked = subject.inside and gap[0].entry.base in lists.LIKING
        # With no row, "the patient grumbling of a cough" can only be there to name a line.
        naming = subject.inside and not s.grid.row
        check_words(s, gap, who.line, lenient=liked, trusted=naming)
        free = naming and s.context.ties_freely(None) and not s.context.is_held(who.line)
        for verb in () if free else open_words(gap):
            if _falls_short(s, subject, verb, last, who) and not is_licensed(s, verb, who):
                raise unsure(s, verb)
    for token in gap:
        third = token.entry.base in lists.THIRD_PARTIES and not token.finite and not token.capital
        if third and not s.names_column(token, who.line):
            raise third_party(s, token)
    ranked = isinstance(who.line, Const) and who.figure and not who.nouns
    if ranked and last is gap[0] and not s.axes.suits_row(gap):
        raise LastResort(f'{s.quote(last)} does not speak of the row; write "is {s.grid.noun} 1"')
    if last.word == "by" and s.grid.row:
        authored = s.people(who.line) == "names" and not s.context.is_own_name(who.line)
        authored = authored and not (subject.person or s.axes.is_spatial)
        verbs = {token.entry.base for token in gap} - {"go", "come", "be"}
        if (len(gap) == 1 and not authored) or verbs & lists.PLACING:
            raise Misfit('"by" does not say how near; write "next to"')


def _check_figure(s: Sentence, subject: Who, gap: Tokens, last: Token, who: Who) -> None:
    """Almost any words tie a line to a number, so long as they leave it exact."""
    # Whatever happened "in 1803" or "at noon" ties the line to it.
    dated, first = last.word in _WHEN, gap[0]
    stranger = dated and "WORD" in first.symbols and not first.entry.known and not first.entry.risky
    again = first.word.startswith("re") and look_up(first.word[2:] or "re").verb  # "recast"
    trusted = not s.grid.row and (subject.inside or dated or s.context.ties_freely(None))
    rest = gap[stranger and not again :]
    check_words(s, rest, who.line, lenient=dated or last.word == "of", trusted=trusted)
    check_exact(s, last, who)
    check_bearing(s, gap, last, who)
    column = column_of(who.line)
    passive = gap[1:2] if first.entry.base == "get" else ()  # "got married"
    for word in (first, *passive, *who.nouns[:1]):
        other = _is_other_event(s, word, who) and not s.context.has_adopted(word)
        if other or s.context.is_not_paying(word, column):
            raise Misfit(
                f'{s.quote(word)} is not what {s.context.name(column)} records; write "is"'
            )


def check_exact(s: Sentence, last: Token, who: Who) -> None:
    """Refuse a last word before a number that makes it a limit or a guess."""
    limit = s.before(last) if last.word == "of" else None
    inexact = limit and limit.entry.base in lists.LIMITS and not s.names_column(limit, who.line)
    unit = who.figure and who.figure.unit
    deadline = last.word == "by" and not (who.nouns or (unit and unit.family != "calendar"))
    rough = (last.word == "about" or deadline) and who.form == "name"
    if [noun.word for noun in who.nouns] in _CAPS and not s.context.tells_of(who.nouns[0]):
        raise Misfit(f"{s.quote(*who.nouns)} is not exact; give the value alone")
    pair = f"{s.tokens[last.at - 1].word} {last.word}"
    if inexact or rough or last.word in lists.LOOSE_LINKS | {"topped"} or pair in _NEARLY:
        raise Misfit(f"{s.quote(limit or last, last)} is not exact; give the value alone")


def _is_other_event(s: Sentence, verb: Token, who: Who) -> bool:
    """Whether this is "died in 1712", where the years may well be of something else."""
    axis = s.axes.all.get(column_of(who.line))
    if not axis or not axis.kinds & {"year", "moment"}:
        return False
    if is_a_side_event(s.context, verb, axis):
        return True
    if verb.entry.base not in _LIFE_EVENTS:
        return is_other_event(verb.entry.stem, axis.stems.union(s.context.usage[axis.column]))
    if verb.entry.base != "bear" and not s.context.ties_freely(None):
        return True
    usual = any(look_up(word).verb and n > 1 for word, n in s.context.usage[axis.column].items())
    births = any(name.startswith("birth") for name in axis.stems)
    return usual and not births if verb.entry.base == "bear" else usual or births


def _falls_short(s: Sentence, subject: Who, verb: Token, last: Token, who: Who) -> bool:
    """Whether a word stops short of having: selling it, seeing it, owning a picture of it."""
    base, after, context = verb.entry.base, s.after(verb), s.context
    if not after:
        return False
    if _is_idiom(s, verb, after, who) or is_only_about(s, subject, verb, last, who):
        return True
    if base in lists.WANTING:
        # With no row, "the customer who wants the dragon" has the dragon for an order.
        orders = not _needs_having(s, subject, who) and (
            subject.inside or context.ties_freely(None)
        )
        return not (orders or (base == "plan" and last.word == "by"))
    if base == "try":
        return "PREP" in after.symbols
    if base in lists.PARTING:
        # The value is not what is given in "gave the talk on figs", nor sent in "sent to Oslo".
        whither = "PREP" in after.symbols and after.word not in ("by", "on", "up", "over")
        whither = whither or (after.word == "on" and base != "pass")
        if verb.word == "given" and s.follows(verb, "BE", "NOT") and "PREP" not in after.symbols:
            return False
        # "was given by Ida" ties the gift to its giver, where the lines are no people.
        whither = whither or (after.word == "by" and _is_their_doing(s, subject, who))
        return not (whither or (last.word in ("on", "about", "in", "at") and last is not after))
    if base in lists.PASSING and (verb.entry.inflected or not s.follows(verb, "DET", "WORD")):
        apt = context.stems(column_of(who.line)).intersection(map(stem, lists.PASSING[base]))
        ordered = base == "ask" and not (s.grid.row or context.is_had(who.line))
        return not (apt or ordered) and _needs_having(s, subject, who)
    if base in ("stop", "finish") and after.word.endswith("ing") and not after.lines:
        return True
    if base in lists.LIKENESSES and after.word == "of":  # unless the column is of pictures
        return context.stems(column_of(who.line)).isdisjoint(map(stem, lists.LIKENESSES))
    return verb.word in ("done", "finished") and after.word == "with"


def _is_their_doing(s: Sentence, subject: Who, who: Who) -> bool:
    named = who.form == "name" and bool(who.token and who.token.capital)
    doers = s.context.is_bystander(who.line) or not s.context.is_held(subject.line)
    unkept = s.context.is_open(who.line) or column_of(subject.line) in s.axes.all
    return named and doers and unkept and s.context.ties_freely(None) and not subject.person


def _needs_having(s: Sentence, subject: Who, who: Who) -> bool:
    """Whether wanting or seeing a value cannot be how this puzzle ties a line to it."""
    context = s.context
    if s.grid.row or context.is_had(who.line):
        return True
    column = context.stems(column_of(who.line))
    owned = "pet" in column or not (context.ties_freely(None) or _BELONGINGS.isdisjoint(column))
    return not subject.inside and (owned or context.is_kept(who.line))


def is_only_about(s: Sentence, subject: Who, word: Token, last: Token, who: Who) -> bool:
    """Whether what is had is "an issue with" or "a view of" the value, and not the value."""
    if s.after(word) is not last or last.word not in _CONCERNING or who.person:
        return False
    entry = word.entry
    own = s.names_column(word, who.line) or s.axes.is_line(word) or s.context.has_adopted(word)
    if own or entry.base in _TASTES | _HOMES or not _needs_having(s, subject, who):
        return False
    if last.word == "with" and entry.base in _CONTAINERS:
        return False
    if entry.base in _AT_ODDS.get(last.word, ()):
        return True
    named = who.token and who.token.capital  # "a ticket for Oslo", "a book about Rome"
    if named or (last.word == "of" and who.form != "the"):
        return False  # "a bowl of soup"
    if last.word == "about":
        return word.word not in lists.ATTACHED and _SUBJECTS.isdisjoint(
            s.context.stems(column_of(who.line))
        )
    verb = next((t for t in reversed(s.tokens[: word.at]) if "DET" not in t.symbols), word)
    return verb.entry.base in ("have", "take", "keep") and not word.word.endswith(("ed", "ing"))


def _is_idiom(s: Sentence, word: Token, after: Token, who: Who) -> bool:
    """Whether a word with no article starts "short of", "low on", "room for" or "little tea"."""
    entry = word.entry
    if entry.inflected or entry.risky or word.word in lists.ATTACHED or word.word.endswith("ing"):
        return False
    if article(s, word) != "name" or s.names_column(word, who.line) or s.follows(word, "'s"):
        return False
    if entry.base in lists.ADJECTIVES:
        return "PREP" in after.symbols or word.word == "little"
    # After "does not" or "will" it is a verb: "consist of", "work for".
    noun = s.follows(word, "WORD", "PREP", "BE") and not s.follows(word, "to")
    return noun and after.word in ("of", "for")


def _check_column(s: Sentence, subject: Who, gap: Tokens, who: Who) -> None:
    """A column of dislikes has no "likes", and where houses have colours, hair has not."""
    context, column = s.context, column_of(who.line)
    if column is None:
        return
    strays = (
        [t for t in gap if t.entry.base in lists.LIKING] if context.topics[column].contrary else []
    )
    if not context.stems(column).isdisjoint(map(stem, lists.ROLES)):
        strays += [t for t in gap if t.entry.base in _PRETENDING and not context.has_adopted(t)]
    if s.grid.row and not context.stems(column).isdisjoint(("color", "colour")):
        things = who.nouns[:1] or subject.owned[-1:]
        strays += [thing for thing in things if _is_not_coloured(s, thing, column)]
    if strays:
        raise Misfit(f'{s.quote(strays[0])} is not what {context.name(column)} records; write "is"')


def _is_not_coloured(s: Sentence, thing: Token, column: int) -> bool:
    """Whether a thing is not the one that a column of colours describes."""
    entry, context = thing.entry, s.context
    row, named = context.stems(None), context.stems(column)
    if entry.base not in lists.NOUNS or entry.base in _HOMES or entry.stem in row | named:
        return False
    usage = context.usage[column]
    if usage[entry.stem] > 1:
        return False
    of_the_row = not row.isdisjoint(named.union(usage))
    return of_the_row or (s.axes.is_spatial and entry.stem not in context.setting)


def _check_sides(s: Sentence, subject: Who, who: Who) -> None:
    """In "Ida's destination is Jon's origin" two values are the same, and not two lines."""
    if not (subject.owned and who.owned):
        return
    columns = [
        column
        for side in (subject, who)
        for column, topic in zip(s.grid.columns, s.context.topics, strict=True)
        if side.owned[-1].entry.stem in topic.stems
    ]
    two = len(columns) == 2 and columns[0] != columns[1]
    if two and not set(columns[0].values).isdisjoint(columns[1].values):
        raise Veto("it compares the values of two columns; name the value")


def _check_age(s: Sentence, who: Who) -> None:
    """Whoever will be 25 is not 25, unless the whole puzzle looks ahead."""
    before = s.before(who.token) if who.token and who.figure else None
    while before and before.word in ("be", "to", "not", "turn"):
        before = s.before(before)
    if before and before.word in ("will", "going") and not s.context.has_adopted(before):
        axis = s.axes.all.get(column_of(who.line))
        if axis and "age" in axis.kinds:
            raise Misfit(f'{s.quote(before)} gives an age that is still to come; write "is"')
