"""A column's values as a story lists them: "The crops are leeks, beans and kale"."""

import re
from collections.abc import Callable, Sequence

from workbench.text import capitalised

_BETWEEN = r"(?:,? (?:and|or|&) |[,;] ?)"
_SENTENCE_END = re.compile(r"[.!?]\s|\n")
_CONTEXT = 200  # characters of its sentence that are read on each side of a list
_ORDER_MATTERS = re.compile(
    r"\b(respectively|in (\w+ )?order|order of|\w+est (first|to)|left to right)\b", re.IGNORECASE
)
_OF_THE_LAST = re.compile(r"['’]|,? (who|whose|which)\b| [A-Z(]")  # "… and Jon, who is late"


def in_order(story: str, values: Sequence[str]) -> str:
    """The story with each list of all these values in this order, unless its own order matters."""
    item = re.compile(_item(values), re.IGNORECASE)

    def reordered(found: re.Match[str], before: str) -> str:
        items = [(name.lower(), article.lower()) for article, name in item.findall(found[0])]
        articles = [article for _, article in items]
        if any(articles[1:]):  # else the first serves them all
            articles = [dict(items)[value.lower()] for value in values]
        spelt = (article + value for article, value in zip(articles, values, strict=True))
        text = item.sub(lambda _: next(spelt), found[0])
        return text if before.strip() else capitalised(text)

    return _with_rolls(story, values, reordered)


def without_rolls(story: str, values: Sequence[str]) -> str:
    """The story with a blank for each list of all these values, unless its order matters."""
    return _with_rolls(story, values, lambda *_: "_")


def _item(values: Sequence[str]) -> str:
    names = "|".join(map(re.escape, sorted(values, key=len, reverse=True)))
    return rf"(?<!\w)(?<!\d[.,:])((?:an?|the) )?({names})(?!\w|[.,:]\d)"


def _with_rolls(
    story: str, values: Sequence[str], rewritten: Callable[[re.Match[str], str], str]
) -> str:
    """`rewritten` is given each list, and the words before it in its sentence."""
    one = _item(values)

    def changed(found: re.Match[str]) -> str:
        start, end = found.span()
        before = _SENTENCE_END.split(story[max(start - _CONTEXT, 0) : start])[-1]
        after = _SENTENCE_END.split(story[end : end + _CONTEXT])[0]
        names = (name.lower() for _, name in re.findall(one, found[0], re.IGNORECASE))
        whole = sorted(names) == sorted(value.lower() for value in values)
        if not whole or _ORDER_MATTERS.search(f"{before} {after}") or _OF_THE_LAST.match(after):
            return found[0]
        return rewritten(found, before)

    roll = f"{one}(?:{_BETWEEN}{one}){{{len(values) - 1}}}"
    return re.sub(roll, changed, story, flags=re.IGNORECASE)
