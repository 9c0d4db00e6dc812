"""The lists of values in a pasted puzzle."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workbench.errors import Unreadable
from workbench.files.grid_tables import repeated_values
from workbench.files.mentions import Mentions
from workbench.files.pasted.enumerations import ANY_ORDER
from workbench.files.pasted.lines import CLAUSE, Passage, is_brief
from workbench.files.pasted.tables import tables
from workbench.files.source import quoted
from workbench.puzzle import limits
from workbench.text import counted, fold, tidy

_LONGEST = 2 * limits.LINES * limits.REMARK_CHARACTERS  # enough of a list to see it pass a limit
_ASIDE = re.compile(
    r"(?:note|source|remember|hint|clue|question|example|warning|reminder|by|also|edit|update|tags)$"
    r"|.*\b(?:answer|format|solution|output|respond|reply|determine)\b"
)
_SPEECH = re.compile(r' ?["“][^"“”]+(?:[.!?]["”]|["”]\.)')
_LIST_MARK = re.compile("[:=]| [-–—] ")
_AND = re.compile("(?i) (?:and|or|&) ")
_SENTENCE = re.compile(rf"(?m){CLAUSE}|\?$|: ")
_OPENING = re.compile(r"\b\w{1,3}")
_ANY_ORDER = r", in (?:no|some|any) [\w ]+,"


class Listing(NamedTuple):
    """A list of values, with the words that lead up to it."""

    lead: str
    values: tuple[str, ...]
    passages: tuple[int, ...]  # the indexes of those that it was found in
    plain: bool = True  # set out as a list; one found in a sentence counts only if it fits

    def cut(self, size: int) -> tuple[str, ...]:
        """The values, a final "b and c" being two of them if the list is otherwise short."""
        values = self.values
        if len(values) < size and " " in values[-1]:
            last = _AND.split(values[-1], maxsplit=1)
            values = (*values[:-1], *last)
        if len([value for value in values if value.startswith(("a ", "an ", "the "))]) * 2 > len(
            values
        ):
            values = tuple(re.sub("^(an?|the) ", "", value) for value in values)
        return values

    @property
    def sizes(self) -> set[int]:
        size = len(self.values)
        return {size, size + bool(_AND.search(self.values[-1]))} - {1}


def find_lists(passages: Sequence[Passage]) -> list[Listing]:
    """The lists that are columns, in order and all of one length. Raises Unreadable."""
    found = [listing for listing in _candidates(passages) if listing.sizes]
    found += _tabled(passages, found)
    plain = _columns([listing for listing in found if listing.plain], passages)
    votes = Counter(size for listing in plain or found for size in listing.sizes)
    size = max(votes, key=lambda length: (length <= limits.LINES, votes[length], length), default=0)
    lists = [*plain, *_fitting(found, size, plain, passages)]
    lists = [listing._replace(values=listing.cut(size)) for listing in lists]
    lists.sort(key=lambda listing: listing.passages)
    if len(lists) > limits.COLUMNS:
        raise Unreadable(f"the lists of values are over the limit of {limits.COLUMNS} columns")
    if faults := [fault for listing in lists for fault in _faults(listing, size, passages)]:
        raise Unreadable(*faults)
    return lists


def _columns(plain: list[Listing], passages: Sequence[Passage]) -> list[Listing]:
    """Less those that only look like lists, as "Ida has neither: fig, lime" does."""
    known = Mentions()
    openings: set[str] = set()  # of the known values' words: a quick way to tell a new value
    kept: list[Listing] = []
    for listing in plain:
        if len(kept) > limits.COLUMNS:
            break
        own = [_OPENING.findall(fold(value)) for value in listing.values[: limits.LINES]]
        if any(map(openings.isdisjoint, own)) or not _is_a_clue(listing, known, passages):
            known.add(listing.cut(limits.LINES)[: limits.LINES])
            openings.update(*own)
            kept.append(listing)
    return kept


def _is_a_clue(listing: Listing, known: Mentions, passages: Sequence[Passage]) -> bool:
    named = [known.within(value) for value in listing.values[: limits.LINES]]
    homes = set.intersection(*({column for column, _ in found} for found in named))
    is_item = passages[listing.passages[0]].number is not None
    about = known.within(listing.lead) or re.search(r"(?i)\b(left|order)\b", listing.lead)
    ties = all(map(known.ties, listing.values[: limits.LINES]))
    return all(named) and bool(is_item or about or ties or not homes)


def _fitting(
    found: list[Listing], size: int, plain: list[Listing], passages: Sequence[Passage]
) -> Iterator[Listing]:
    """The lists within sentences that are the right length and bring new values."""
    if all(listing.plain for listing in found):
        return
    known = Mentions()
    for listing in plain:
        known.add(listing.cut(size))
    words = Counter(word for passage in passages for word in re.findall(r"\w+", fold(passage.text)))
    for listing in found:
        values = listing.cut(size)
        if listing.plain or len(values) != size or len(known.columns) > limits.COLUMNS:
            continue
        # Beside proper lists, one in a sentence is scenery unless the text comes back to it.
        used = len(plain) < 2 or any(words[fold(value).split()[-1]] > 1 for value in values)
        if used and not known.within(", ".join((listing.lead, *values))):
            known.add(values)
            yield listing


def _faults(listing: Listing, size: int, passages: Sequence[Passage]) -> Iterator[str]:
    where = f"line {passages[listing.passages[0]].line}: the list {quoted(listing.lead)}"
    length = counted(len(listing.values), "value")
    if len(listing.values) > limits.LINES:
        yield f"{where} has too many values; the limit is {limits.LINES} lines"
        return
    if len(listing.values) != size:
        yield f"{where} has {length} where another has {size}; each needs one for every line"
    for later, earlier in repeated_values(listing.values):
        if (value := listing.values[later]) != listing.values[earlier]:
            yield f"{where} repeats {quoted(value)} in two spellings; spell them alike"
        elif len(set(listing.values)) == 1:
            yield f"{where} only repeats {quoted(value)}; it needs two different values"
    if max(map(len, listing.values)) > limits.REMARK_CHARACTERS:
        yield f"{where} has a value over the limit of 1,000 characters"


def _candidates(passages: Sequence[Passage]) -> list[Listing]:
    found: list[Listing] = []
    prose: list[int] = []
    numbered = False
    for at, passage in enumerate(passages):
        if passage.cells:
            continue
        if stacked := _stacked(passages, at):
            found.append(stacked)
        elif set_out := _set_out(passage.text, at):
            if not (numbered and not all(listing.plain for listing in set_out)):
                found += set_out
        elif passage.number is not None:
            numbered = True
        elif len(passage.text) <= limits.REMARK_CHARACTERS:
            prose.append(at)
    # A sentence is slow to search, and needs enough commas to hold a list as long as the others.
    shortest = min((len(listing.values) for listing in found if listing.plain), default=0)
    for at in prose:
        if sum(map(passages[at].text.count, ",/|·")) >= shortest - 2:
            found += _in_sentence(passages[at].text, at)
    return sorted(found, key=lambda listing: listing.passages[0])


def _tabled(passages: Sequence[Passage], found: Sequence[Listing]) -> list[Listing]:
    """A table of values that are already listed is a grid to fill in, or the answer."""
    known = {fold(value) for listing in found for value in listing.cut(limits.LINES)}
    listings = []
    for span, rows in tables(passages):
        lists = [
            Listing(name.rstrip(": "), tuple(cells) if cells[1:] else _values(cells[0]), span)
            for name, *cells in rows
        ]
        values = [{fold(value) for value in listing.values} for listing in lists]
        if all(listing.sizes for listing in lists) and not any(each <= known for each in values):
            listings += lists
            known.update(*values)
    return listings


def _stacked(passages: Sequence[Passage], at: int) -> Listing | None:
    """A heading with one bulleted value on each line below it."""
    lead = passages[at].text.removesuffix(":")
    if lead.count(" ") > 2 and lead == passages[at].text:
        return None
    if passages[at].is_item and lead == passages[at].text:
        return None
    end = at + 1
    while end < len(passages) and passages[end].is_item and is_brief(passages[end].text):
        end += 1
    if end < at + 3 or re.search(r"\b(clues?|hints?|facts?|rules?|questions?)\b", fold(lead)):
        return None
    if lead.endswith("?") or re.fullmatch("options|choices|answers", fold(lead)):
        return None
    return Listing(lead, tuple(p.text for p in passages[at + 1 : end]), tuple(range(at, end)))


def _set_out(text: str, at: int) -> list[Listing]:
    """One or more of "name: a, b, c"."""
    if not _LIST_MARK.search(text):
        return []
    found = []
    for part in re.split(r"; (?=[^:;,]{1,40}:(?!\d))", text, maxsplit=limits.COLUMNS + 1):
        shape = re.match(r"([^:]{1,200}?) ?(?:(?<!\d):|:(?!\d\d)|=)(.+)", part) or re.match(
            r"(\S+(?: \S+){0,2}) [-–—] (?!.* - )([^—–]+)$", part
        )
        values = _values(shape[2]) if shape and not _SPEECH.fullmatch(shape[2]) else ()
        if not shape or not values or not fold(shape[1]):
            return []
        aside = _ASIDE.match(fold(shape[1])) or (len(values) == 1 and " " in shape[1])
        is_range = values[-1].isdigit() and not re.search("[,;/|·]", shape[2])  # "Ages: 8-12"
        found.append(Listing(shape[1], values, (at,), plain=not (aside or is_range)))
    return found if all(listing.sizes for listing in found) else []


def _in_sentence(text: str, at: int) -> Iterator[Listing]:
    """As in "their pets are a cat, a dog and a fish" or "three friends (Ida, Jon and Kit)"."""
    shapes = (
        r"(?:^|(?<=[;,] )|(?<=and ))(?:the|their) (?P<lead>[\w' ]{1,40}?)"
        rf"(?:{_ANY_ORDER})? (?:are|is|were|was)(?:{_ANY_ORDER})? "
        r"(?:called |named )?(?P<values>[^;()]+?)"
        r"(?:,? \(?in (?:no|some|any) [\w ]+\)?)?(?=;|,? and (?:the|their) \w+ (?:are|were)|\.?$)",
        r"(?P<lead>(?:\w+ )?\w+) ?(?:\(|— ?|– |-- ?|- )(?P<values>[^;()—–]+?)"
        r" ?(?:\)|—|–|--| - |\.$)",
        r"^they (?!are|were)(?P<lead>\w+) (?P<values>[^;()]+?)\.?$",
        r"(?P<lead>\w+),? (?:named|called) (?P<values>(?-i:(?:[A-Z]\w+,? )+(?:and )[A-Z]\w+))",
        r"^\w+ (?P<lead>\w+), (?P<values>(?-i:(?:[A-Z]\w+, )+[A-Z]\w+,? and [A-Z]\w+)),",
        r"^(?P<lead>)(?P<values>(?-i:(?:[A-Z]\w+, )+[A-Z]\w+,? and [A-Z]\w+))",
    )
    if "," in text or " and " in text:
        matches = (found for shape in shapes for found in re.finditer(shape, text, re.IGNORECASE))
        for found in sorted(matches, key=lambda found: found.start("values")):
            values = _values(found["values"])
            if values and not re.search(r"\b(etc|such as|e\.g|including)\b", found["values"]):
                yield Listing(found["lead"] or "name", values, (at,), plain=False)


def _values(text: str) -> tuple[str, ...]:
    """The items of a list, or none if they read like the clauses of a sentence."""
    text = text[:_LONGEST].strip()
    text = ANY_ORDER.sub("", text).lstrip(", ") if "order" in text else text
    abbreviated = text.count(".,") >= max(1, text.count(", "))  # "10 m., 12 m., 14 m."
    text = text if abbreviated and not text.endswith("..") else text.removesuffix(".").rstrip(",;")
    if span := re.fullmatch(r"(\d{1,4}) ?(?:to|through|[-–]) ?(\d{1,4})", text):
        return tuple(map(str, range(int(span[1]), int(span[2]) + 1)[: limits.LINES + 1]))
    if text[:1] + text[-1:] in ("[]", "{}", "()"):
        text = text[1:-1]
    quotes = r"""`([^`]+)`|"([^"]+)"|“([^“”]+)”|'([^']+)'|‘([^‘’]+)’"""
    if re.fullmatch(r"(?:\0(?:,? (?:and|or) |[,;]? ?))++", re.sub(quotes, "\0", text)):
        items = ["".join(groups) for groups in re.findall(quotes, text)]
    else:
        comma = r"(?<!\d),|,(?!\d{3}(?!\d))"
        stroke = r" [/|·] " if " / " in text or text.count("/") < 2 else r"(?<!\d)/"
        items = re.split(";" if ";" in text else comma if "," in text else stroke, text)
        items[-1] = re.sub(r"(?i)^ (and|or|&) ", "", items[-1])
        if max(map(len, map(str.split, items))) > 7 or _SENTENCE.search("\n".join(items)):
            return ()
    values = tuple(filter(fold, map(tidy, items)))
    days, years = values[::2], values[1::2]
    dated = all(re.fullmatch(r"[A-Za-z.]{3,9} \d\d?\w{0,2}", day) for day in days)
    if dated and len(days) == len(years) and all(re.fullmatch(r"\d{4}", year) for year in years):
        return tuple(map(", ".join, zip(days, years, strict=True)))
    return values
