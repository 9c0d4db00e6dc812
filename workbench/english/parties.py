"""Whether a verb ties one line to a value, or stands between two lines: "admires the owner"."""

from itertools import pairwise

from workbench.english import wordlists as lists
from workbench.english.chart import LastResort
from workbench.english.claims import SOMEONE, Who
from workbench.english.sentence import Sentence
from workbench.english.tokens import Token, Tokens, column_of
from workbench.english.vocabulary import stem
from workbench.english.wording import stands_for_line
from workbench.english.wordlists import words
from workbench.puzzle.meaning import Const, Pos

_WITHIN = words("in at on inside aboard")
_GIVING = frozenset(map(stem, words("gift giveaway present donor donation giver benefactor")))
_IN_COMPANY = words("""
    argue_with bark_at chat_with crush_on dance_with flirt_with quarrel_with shout_at
    smile_at wave_at wave_to""")
_COMPANY = {(stem(pair.split("_")[0]), pair.split("_")[1]) for pair in _IN_COMPANY}
_TAKING = lists.HOLDING | words("belong dub nickname perform play")


def is_licensed(s: Sentence, verb: Token, who: Who) -> bool:
    """Whether the puzzle itself ties its lines with this verb."""
    giving = verb.entry.base in ("give", "donate") and _GIVING & s.context.lexicon.own_stems
    return bool(giving) or s.context.tells_of(verb) or s.context.is_habit(verb, who.line)


def check_parties(s: Sentence, subject: Who, content: Tokens, who: Who) -> None:
    """Refuse a verb that relates two lines: "Ida admires the owner of the plum"."""
    verbs = [token for token in content if token.entry.verb or not token.entry.known]
    link = content[-1].word if "PREP" in content[-1].symbols else ""
    columns = [column_of(line) for line in (who.line, *who.also)]
    if subject.line is not SOMEONE and column_of(subject.line) in columns:
        related = True
    elif link == "as" or any(s.names_column(t, who.line) for t in content if t.entry.person):
        related = False
    elif _repeats_head(s, subject, content, who) or is_in_company(s, content, who):
        related = True
    elif _is_an_attribute(s, subject, content, who):
        related = False
    elif who.person or (subject.person and any(map(s.people, who.also))):
        related = _relates_people(s, subject, verbs, link, who)
    elif who.head and (who.form == "described" or stands_for_line(s, who.head)):
        related = _relates_things(s, subject, verbs, link, who.head)
    elif (
        subject.inside and subject.head and link in ("", "by") and _is_fellow(s, subject.head, who)
    ):
        related = any(verb.entry.base not in lists.NAMING | lists.CASTING for verb in verbs)
    elif who.head and not (link or subject.person) and _is_alike(s, subject, who.head, who):
        related = bool(verbs) and verbs[0].entry.base not in lists.HOLDING
    elif isinstance(who.line, Const) and who.token and who.token.lines and not who.figure:
        related = _relates_things(s, subject, verbs, link, who.token)  # a line's own name
    else:
        related = False
    if related:
        raise LastResort(
            f"{s.quote(*content)} is no relation of this puzzle; between two descriptions write "
            '"is", "is not" or a comparison such as "is next to"'
        )


def _is_an_attribute(s: Sentence, subject: Who, content: Tokens, who: Who) -> bool:
    """Whether the object is a coach or a composer, in a story whose lines are somebody else."""
    context, head = s.context, subject.head
    if not context.ties_freely(None) or not isinstance(who.line, Pos):
        return False
    if who.figure or who.owned:  # "with a pulse of 80"
        return bool(who.line.column in s.axes.all and who.nouns) and not who.person
    topic = context.topics[who.line.column]
    if who.form == "described" or who.nouns or topic.people != "names" or topic.is_plain_names:
        return False
    if head and s.names_column(head, who.line):
        return False  # "the customer who phoned Ames"
    if any(token.entry.base in lists.LIKING | {"admire"} for token in content):
        return False
    if context.is_bystander(who.line):
        return True
    lead = s.tokens[content[0].at : who.token.at] if who.token else content
    if any(s.names_column(token, who.line) or token.word == "dr" for token in lead):
        return True  # "was handled by" a handler, "trains with Coach Greer"
    if not head:
        return subject.form == "name" and not context.is_own_name(subject.line)
    if any(topic.people and head.entry.stem in topic.stems for topic in context.topics):
        return True  # a guest and a host
    if "WORD" not in head.symbols or head.entry.base in lists.GENDERED | {"person"}:
        return False  # "someone who knows Bell"
    verbs = {token.entry.base for token in content if "WORD" in token.symbols}
    told = context.tells_of(head) and topic.stems.isdisjoint(context.setting)
    return bool(verbs) and (verbs <= _TAKING or (told and verbs.isdisjoint(lists.SOCIAL)))


def is_in_company(s: Sentence, content: Tokens, who: Who) -> bool:
    """Whether the words need somebody else at the far end: "danced with", "a crush on"."""
    if s.people(who.line) == "names" and s.context.casts > 1:
        return False  # the two may well be partners
    pairs = ((a, (a.entry.stem, b.word)) for a, b in pairwise(content))
    company = any(pair in _COMPANY and not is_licensed(s, verb, who) for verb, pair in pairs)
    spelt = " ".join(token.word for token in content)
    return company or spelt.endswith(("get on with", "gets on with", "got on with"))


def _repeats_head(s: Sentence, subject: Who, content: Tokens, who: Who) -> bool:
    """Whether the subject's own noun comes again: "Ida's boat towed the boat from Rye"."""
    head = subject.head
    if not head or "ONE" in head.symbols or subject.inside or who.figure:
        return False
    nouns = [token for token in content if s.follows(token, "the")]
    nouns += [who.head] if who.head and who.form == "the" else []
    acts = content[0].finite or "PREP" in content[0].symbols or not content[0].entry.known
    again = any(noun.word == head.word for noun in nouns)
    return again and acts and content[0].entry.base not in lists.HOLDING


def _is_fellow(s: Sentence, head: Token, who: Who) -> bool:
    """Whether the object is one of what is being described: "the car that hit the Ford"."""
    proper = who.form == "the" and not who.nouns and who.token and who.token.capital
    return bool(proper) and s.names_column(head, who.line)


def _is_alike(s: Sentence, subject: Who, head: Token, who: Who) -> bool:
    """Whether the object is another of the subject's kind: "the Ford towed the red car"."""
    if subject.line is SOMEONE or who.figure or s.names_column(head, who.line):
        return False
    return s.names_column(head, subject.line)


def _relates_things(s: Sentence, subject: Who, verbs: Tokens, link: str, head: Token) -> bool:
    """One may own a line or live in it; a bell does nothing to another bell."""
    if subject.head and subject.head.entry.stem == head.entry.stem and "ONE" not in head.symbols:
        return True
    bases = [verb.entry.base for verb in verbs if not s.follows(verb, "DET")]
    if link in _WITHIN:
        return any(base in lists.PASSING for base in bases)
    if link:
        return link not in ("to", "for", "from") or not set(bases) <= {"belong", "assign", "come"}
    told = any(
        v.entry.stem in s.context.setting or s.context.counts[v.entry.stem] > 2 for v in verbs
    )
    return not (told or (bases and bases[0] in lists.HOLDING))


def _relates_people(s: Sentence, subject: Who, verbs: Tokens, link: str, who: Who) -> bool:
    bases = {verb.entry.base for verb in verbs}
    if subject.inside and not s.people(who.line) and who.nouns and not link:
        return bases.isdisjoint(lists.LIKING | lists.HOLDING)  # "who loves the spaghetti eater"
    social = any(v.entry.base in lists.SOCIAL and not is_licensed(s, v, who) for v in verbs)
    named = s.people(who.line) == "names" and who.form != "described"
    if subject.person:  # only the names of two columns can share a line
        ours = subject.line is SOMEONE or s.people(subject.line) == "names" or not s.grid.row
        return social or not (named and ours and s.context.casts > 1)
    if not link:
        return not (named and bases & lists.CASTING)
    vague = subject.head is not None and "ONE" in subject.head.symbols
    if vague and s.grid.row:
        owned = bases & lists.HOLDING or "belong" in bases
        return social or link not in ("by", "to") or not owned
    after = subject.head and s.after(subject.head)
    fellow = vague and after and after.word == "who" and s.context.casts < 2
    return (vague and social) or (link == "with" and bool(s.grid.row or fellow))
