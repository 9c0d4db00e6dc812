"""A value and the words that cling to it: "the fig owner", "the red Ford", "Ida's bell"."""

from collections.abc import Sequence

from workbench.english import wordlists as lists
from workbench.english.chart import Misfit
from workbench.english.claims import Form, Who
from workbench.english.sentence import Sentence, rule
from workbench.english.ties import article
from workbench.english.tokens import Line, Token, Tokens, column_of, comparing, words_around
from workbench.english.vocabulary import doer_of, stem
from workbench.english.wording import check_words, third_party, unfamiliar
from workbench.english.wordlists import words
from workbench.puzzle.meaning import Const

_DOING = ("er", "or", "ist", "ic", "ant", "ent", "ing", "ed", "phobe")
_MAKES_ADJECTIVES = words("""
    base color colour flavor flavour number pattern power shape size style theme""")
_OTHER_TIMES = words("old future childhood original spare")
_HANDS = lists.CHARGES | words("apprentice assistant employee guest helper")
_AGENTS = ("er", "or", "ist", "ian", "ee", "man")


def is_parted(s: Sentence, noun: Token) -> bool:
    """Whether a noun is for one who lets the thing go: "the seller"."""
    verb = doer_of(noun.word)
    if not verb or verb not in lists.PARTING or s.context.tells_of(noun):
        return False
    return not (s.context.ties_freely(None) and s.context.counts[stem(verb)])


def check_nouns(s: Sentence, nouns: Tokens, line: Line, bare: bool = False) -> None:
    """The words after a value must say what it is, and not start a clause of their own."""
    if len(nouns) > 4:
        raise Misfit
    # "the June heist" is a line, but "a fig abjurer" may have no fig.
    wary = bool(nouns) and (bool(s.grid.row) or article(s, s.tokens[nouns[0].at - 1]) != "the")
    for noun in nouns:
        entry, last = noun.entry, noun is nouns[-1]
        if s.names_column(noun, line) or "ONE" in noun.symbols:
            continue
        if _is_verb(s, noun, first=noun is nouns[0] and not bare, last=last):
            raise Misfit
        if (entry.risky and (wary or not s.excuses(noun))) or (entry.person and is_parted(s, noun)):
            raise unfamiliar(s, noun)
        if entry.base in lists.THIRD_PARTIES and not s.context.tells_of(noun):
            # "has 12 friends" counts them, and "the marketing employee" is a line.
            if isinstance(line, Const) or (
                line.column not in s.axes.all and (wary or s.people(line))
            ):
                raise third_party(s, noun)
        elif (noun.word.endswith(_DOING) and wary) or (entry.inflected and not last):
            check_familiar(s, noun)


def check_familiar(s: Sentence, word: Token) -> None:
    if not s.context.is_familiar(word):
        raise unfamiliar(s, word)


def _is_verb(s: Sentence, word: Token, first: bool, last: bool) -> bool:
    """Whether a word among nouns is a verb, as in "before the Dane arrived"."""
    entry = word.entry
    if not entry.inflected or entry.person or s.text[word.start - 1] == "-":
        return False
    if word.word.endswith("s"):
        return entry.verb and not (first or entry.base in lists.NOUNS or s.context.tells_of(word))
    if word.word in lists.UNCHANGING and not s.grid.row:
        return False  # "the June hit"
    return last and word.word not in lists.NOUNS and entry.base not in _MAKES_ADJECTIVES


def check_line_nouns(s: Sentence, token: Token, nouns: Tokens) -> None:
    """The third house is a line of the row; the third floor and third prize are not."""
    for noun in nouns:
        told = s.context.has_adopted(noun) and not s.axes.named_by([noun])
        if not ("ONE" in noun.symbols or s.axes.is_line(noun) or told):
            raise Misfit(f'{s.quote(token, noun)} is not in the row; write "{s.grid.noun} 1"')


def named(s: Sentence, line: Line, first: Token, nouns: Tokens) -> Who:
    form, people = article(s, first), s.people(line)
    head = nouns[-1] if nouns else None
    if people == "nations":
        person = True
    elif head and not (people and s.names_column(head, line)):
        plural = head.entry.inflected or head.word in lists.IRREGULAR_PLURALS
        person = head.entry.person and not plural
    else:  # Ida and the doctor are people; the Odyssey and nursing are not
        person = bool(people) and (form == "name") == (people == "names")
    return Who(line, form, head, person, first, tuple(nouns))


@rule("named", "{VALUE}+ {WORD|ONE}*")
def value(s: Sentence, values: Tokens, nouns: Tokens) -> Who:
    """Ida; the fig owner; the red Ford."""
    lines = [s.line(token) for token in values]
    first, line = values[0], lines[-1]
    who = named(s, line, first, nouns)
    if nouns:
        after_noun = first.at and s.tokens[first.at - 1].entry.person  # "the man Ida admires"
        bare = s.people(line) == "names" and (who.form == "name" or bool(after_noun))
        check_nouns(s, nouns, line, bare)
        if isinstance(line, Const) and first.figure:
            check_line_nouns(s, first, nouns)
        spelt_out = first.at <= 1 and first.word.isalpha() and "NUMBER" in first.symbols
        if spelt_out and (nouns[-1].entry.inflected or nouns[-1].word == "people"):
            raise Misfit  # "the four teams"
    if who.form != "the" and _is_a_difference(s, values[-1]):
        raise Misfit
    if len(values) == 1:
        return who
    _check_compound(s, values, lines, who.form)
    return who._replace(also=tuple(lines[:-1]))


def _is_a_difference(s: Sentence, figure: Token) -> bool:
    """Whether a number is the amount of "2 carats smaller" or "2 rounds after"."""
    word = comparing(s.tokens, figure.at) if "NUMBER" in figure.symbols else None
    if not word:
        return False
    nouns = s.tokens[figure.at + 1 : word.at]
    named = any(s.names_column(noun, s.line(figure)) for noun in nouns)
    acts = any(noun.finite for noun in nouns[:1])  # "the one from 2005 costs more"
    return named or ("COMPARATIVE" in word.symbols and not acts)


def _check_compound(s: Sentence, values: Tokens, lines: Sequence[Line], form: Form) -> None:
    """Values in a run describe one line, unless the first is a count, a verb or a person."""
    first, columns = values[0], {column_of(line) for line in lines}
    figure = first.figure
    counts = figure and (figure.kind == "ordinal" or not values[-1].exact)
    counts = counts or (figure and not figure.unit and form == "name")
    acts = form == "name" and (first.finite or s.people(lines[0]) == "names")
    if len(columns) < len(lines) or None in columns or counts or acts:
        raise Misfit


@rule("named", "{VALUE} {WORD} &VALUE <named>")
def with_adjective(s: Sentence, token: Token, ending: Token, who: Who) -> Who:
    """The 40-year-old doctor; the red-haired Dane."""
    hyphened = s.text[ending.start - 1] == "-" and ending.word.endswith(("ed", "ing"))
    if article(s, token) == "name" or not (hyphened or ending.word == "old"):
        raise Misfit
    line = s.line(token)
    if column_of(line) in (None, column_of(who.line)) or ending.entry.base in lists.PARTING:
        raise Misfit
    check_words(s, [ending], line)
    return named(s, who.line, token, who.nouns)._replace(also=(line, *who.also))


@rule("core", "<named> 's {WORD|ONE}*")
def owned(s: Sentence, owner: Who, nouns: Tokens) -> Who:
    """Ida's bell is on Ida's line. Her brother need not be."""
    if len(nouns) > 4 or (not nouns and _is_a_role(s, owner) and _is_visited(s, owner)):
        raise Misfit
    for noun in nouns:
        entry, first = noun.entry, noun is nouns[0]
        if (entry.risky and not s.excuses(noun)) or _is_of_another_time(s, noun):
            raise unfamiliar(s, noun)
        if _is_verb(s, noun, first, last=noun is nouns[-1]) and not s.context.tells_of(noun):
            raise Misfit
        if not entry.known and entry.inflected and not first and noun is not nouns[-1]:
            raise Misfit
        agent = not entry.known and noun.word.endswith(_AGENTS) and not s.context.has_adopted(noun)
        if entry.base in lists.THIRD_PARTIES or (owner.person and (entry.person or agent)):
            _check_other_person(s, owner, noun)
        courted = owner.person and noun.word in ("date", "crush") and not _has_dates(s)
        if (entry.base in lists.FOLLOWINGS or courted) and not s.context.has_adopted(noun):
            raise third_party(s, noun)
    head = nouns[-1] if nouns else None
    person = bool(head and head.entry.person)
    return owner._replace(form="the", head=head, person=person, token=None, nouns=tuple(nouns))


def _is_of_another_time(s: Sentence, word: Token) -> bool:
    """Whether this is "Ida's old car", in a puzzle where she may now have another."""
    sold = word.word == "old" and stem("sell") in s.context.lexicon.own_stems
    return word.word in _OTHER_TIMES and not sold


def _is_visited(s: Sentence, who: Who) -> bool:
    """Whether this is "at the doctor's"."""
    return bool(who.token and who.token.at > 1 and s.tokens[who.token.at - 2].word == "at")


def _has_dates(s: Sentence) -> bool:
    return any(axis.kinds & {"moment", "year"} for axis in s.axes.all.values())


def _is_in_their_care(s: Sentence, owner: Who, noun: Token) -> bool:
    """Whether this is "Kerr's client", in a story that lists Kerr as something else."""
    context, entry = s.context, noun.entry
    if s.people(owner.line) == "roles" or context.is_own_name(owner.line):
        return False
    told = entry.base in lists.CHARGES or entry.stem in context.setting
    storied = told and entry.base not in lists.THIRD_PARTIES and context.ties_freely(None)
    return storied or (entry.base in _HANDS and context.is_bystander(owner.line))


def _check_other_person(s: Sentence, owner: Who, noun: Token) -> None:
    """Ida's child shares her line if a column holds children, and so does a child's mother."""
    column = column_of(owner.line)
    homes = {c for c, topic in enumerate(s.context.topics) if noun.entry.stem in topic.stems}
    pairs = ((lists.PARENTS, lists.CHILDREN), (lists.CHILDREN, lists.PARENTS))
    kin = any(
        noun.entry.base in ours and s.context.stems(column) & theirs for ours, theirs in pairs
    )
    # With two columns of people, "Kerr's pupil" is the other on Kerr's line.
    paired = s.context.casts > 1 and not s.grid.row and noun.entry.base not in lists.THIRD_PARTIES
    if not (
        kin or homes - {column} or (not homes and (paired or _is_in_their_care(s, owner, noun)))
    ):
        raise third_party(s, noun)
    # In "Alice is Eric's child", a bare Alice must not be taken for her namesake.
    for token in s.tokens[: noun.at]:
        shared = len(token.lines) > 1 and any(column_of(line) in homes for line in token.lines)
        around = words_around(s.tokens, token.at) if shared else ()
        told = any(
            s.names_column(word, line)
            for word in around
            for line in token.lines
            if word.at < token.at
        )
        if shared and not told and token is not owner.token:
            raise Misfit(f'{s.quote(token)} stands in two columns; write "whose {noun.word} is"')


@rule("core", "<named> 's {WORD}+ 's {WORD}+")
def twice_possessive(s: Sentence, owner: Who, first: Tokens, nouns: Tokens) -> Who:
    """Ida's mother's name."""
    return owned(s, owned(s, owner, first), nouns)


def _is_a_role(s: Sentence, who: Who) -> bool:
    job = not s.context.stems(column_of(who.line)).isdisjoint(map(stem, lists.ROLES))
    return job and not who.nouns and bool(who.token and who.token.entry.person)


@rule("core", "<named> 's <named>")
def possessed_value(s: Sentence, owner: Who, thing: Who) -> Who:
    """Ida's red car."""
    if thing.person or not (thing.token and thing.token.lines) or isinstance(thing.line, Const):
        raise Misfit
    if owner.person and _is_a_role(s, thing):
        raise third_party(s, thing.token)  # "Ida's doctor"
    also = (*owner.also, thing.line, *thing.also)
    return owner._replace(form="the", head=thing.head, person=False, token=None, also=also)
